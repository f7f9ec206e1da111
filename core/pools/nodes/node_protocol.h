#pragma once

#include "core/pools/transport/http_client.h"
#include "core/types/work/algorithm_traits.h"
#include "core/types/work/job.h"

namespace headframe {

template <class T>
using NodeResult = tl::expected<T, Failure>;

/// A failure that only the owner can fix.
inline tl::unexpected<Failure> refusal(const Text& message) {
    return tl::unexpected(Failure{message, true});
}

/// A node's offer of work.
struct NodeWork {
    /// The same `id` means the same work. `networkTarget`, `nonces` and `origin` are left for the source to fill in.
    Job job;
    /// Jobs with the same parent compete for one place in the chain.
    QString parent;
    /// The request that hands a solution of this job to the node.
    std::function<HttpRequest(const Share&)> submission;
};

/// A node's final word on a block.
struct BlockVerdict {
    Verdict verdict = Verdict::Accepted;
    Text reason;
};

/// One kind of node, as the requests to make and the meaning of its replies. It does no input or output itself.
class NodeProtocol {
public:
    virtual ~NodeProtocol() = default;

    /// Saved blocks are filed under it, so it must not change.
    virtual QString name() const = 0;
    virtual HttpLogin login() const { return HttpLogin::Basic; }
    /// On a private chain every other hash can be a block, and checking them all would swamp the CPU. So blocks are
    /// sought at this cost in hashes at least: a hash that meets a harder target is a block all the same.
    virtual double leastHashesPerBlock() const { return 1024; }

    /// What to ask before the first work.
    virtual std::vector<HttpRequest> openingRequests() const = 0;
    /// Takes one reply for each of those, and gives a sentence saying who is paid.
    virtual NodeResult<Text> readOpening(const std::vector<HttpReply>& replies) = 0;

    /// Never a long poll. That holds one of the node's few threads until the next block, even after hanging up, so a
    /// handful of rigs would leave none to take a found block.
    virtual HttpRequest workRequest() const = 0;
    /// The work can be mined only after `readOpening` has succeeded.
    virtual NodeResult<NodeWork> readWork(const HttpReply& reply) const = 0;
    /// How often to ask for work while no new block is seen.
    virtual std::chrono::milliseconds workLifetime() const { return std::chrono::milliseconds(500); }
    /// Where work is costly for the node to make, a cheap request that shows a new block in between.
    virtual std::optional<HttpRequest> tipRequest() const { return std::nullopt; }
    /// As `NodeWork::parent`, or empty if the node does not tell.
    virtual QString readTip(const HttpReply& /*reply*/) const { return {}; }

    /// False where a block whose place in the chain has been filled does harm, and must not be sent.
    virtual bool takesLateBlocks() const { return true; }
    /// A failure means that the node has not decided, so the block must be sent again.
    virtual NodeResult<BlockVerdict> readVerdict(const HttpReply& reply) const = 0;
};

/// Fails where solo mining is not offered for the profile's coin, or for a custom coin, for any coin of its algorithm.
Result<> checkSoloMining(const ProfileSettings& profile, const AlgorithmTraits& algorithm);

/// Why this node cannot work as written, found without connecting: `checkSoloMining`, or a payout address that is
/// missing or would be ignored.
Result<> checkNode(const PoolSettings& node, const ProfileSettings& profile, const AlgorithmTraits& algorithm);

/// Only where `checkSoloMining` has passed.
std::unique_ptr<NodeProtocol> createNodeProtocol(const PoolSettings& node, const ProfileSettings& profile,
                                                 const AlgorithmTraits& algorithm);

} // namespace headframe
