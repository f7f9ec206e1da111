#pragma once

#include "core/pools/transport/http_client.h"
#include "core/types/algorithm_traits.h"
#include "core/types/job.h"

namespace headframe {

template <class T>
using NodeResult = tl::expected<T, Failure>;

/// A failure that only the owner can mend.
inline tl::unexpected<Failure> refusal(const QString& message) {
    return tl::unexpected(Failure{message, true});
}

/// A node's offer of work.
struct NodeWork {
    /// The same `id` means the same work. `networkTarget`, `nonces` and `origin` are left for the source to fill in.
    Job job;
    /// Jobs with the same parent compete for one place in the chain.
    QString parent;
    /// Empty if the node has no long poll.
    QString longPollId;
    /// The request that hands a solution of this job to the node.
    std::function<HttpRequest(const Share&)> submission;
};

/// A node's final word on a block.
struct BlockVerdict {
    Verdict verdict = Verdict::Accepted;
    QString reason;
};

/// One kind of node, as the requests to make and the meaning of its replies. It does no input or output itself.
class NodeProtocol {
public:
    virtual ~NodeProtocol() = default;

    virtual QString name() const = 0;
    virtual HttpLogin login() const { return HttpLogin::Basic; }
    /// On a private chain every other hash can be a block, and checking them all would swamp the CPU. So blocks are
    /// sought at this cost in hashes at least: a hash that meets a harder target is a block all the same.
    virtual double leastHashesPerBlock() const { return 1024; }

    /// What to ask before the first work.
    virtual std::vector<HttpRequest> openingRequests() const = 0;
    /// Takes one reply for each of those, and gives a sentence saying who is paid.
    virtual NodeResult<QString> readOpening(const std::vector<HttpReply>& replies) = 0;

    /// With a `longPollId`, the node holds its reply until that work is outdated.
    virtual HttpRequest workRequest(const QString& longPollId) const = 0;
    /// Only after `readOpening` has succeeded.
    virtual NodeResult<NodeWork> readWork(const HttpReply& reply) const = 0;
    /// How often to ask for work while a long poll is, or is not, under way.
    virtual std::chrono::milliseconds pollInterval(bool /*longPolling*/) const {
        return std::chrono::milliseconds(500);
    }
    /// Where work is costly for the node to make, a cheap request to poll with instead. Work is then asked for only
    /// when it has grown old, or when `readTip` gives anything but its parent.
    virtual std::optional<HttpRequest> tipRequest() const { return std::nullopt; }
    virtual QString readTip(const HttpReply& /*reply*/) const { return {}; }

    /// A failure means that the node has not decided, so the block must be sent again.
    virtual NodeResult<BlockVerdict> readVerdict(const HttpReply& reply) const = 0;
};

/// Why this node cannot work as written, found without connecting: above all, a payout address that is missing or
/// would be ignored.
Result<> checkNode(const PoolSettings& node, const AlgorithmTraits& algorithm);

/// The protocol of the nodes of this algorithm's coins.
std::unique_ptr<NodeProtocol> createNodeProtocol(const PoolSettings& node, const GroupSettings& group,
                                                 const AlgorithmTraits& algorithm);

} // namespace headframe
