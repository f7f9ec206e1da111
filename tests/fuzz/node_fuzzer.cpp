#include "core/pools/nodes/node_protocol.h"
#include "tests/coins/known_addresses.h"
#include "tests/fuzz/fit_to_show.h"
#include "tests/nodes/node_samples.h"

using namespace headframe;
using namespace headframe::test;

namespace {

template <class T>
bool succeeded(const NodeResult<T>& result) {
    if (!result)
        requireFitToShow(result.error().message);
    return result.has_value();
}

} // namespace

// One reply, which every kind of node gives to every kind of request.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    const QByteArray body(data, static_cast<qsizetype>(size));
    const HttpReply reply{body.contains("\"reason\"") ? 500 : 200, body};
    for (const AlgorithmTraits& algorithm : {kSha256d, kKawpow, kEtchash, kAutolykos, kRandomx}) {
        const auto node = createNodeProtocol({.coinbaseAddress = kBitcoinAddress}, {}, algorithm);
        const bool opened = succeeded(node->readOpening({reply, reply}));
        succeeded(node->readVerdict(reply));
        node->readTip(reply);
        const auto work = node->readWork(reply);
        if (!succeeded(work))
            continue;
        const Job& job = work->job;
        const QByteArray input = job.input(job.rollCount - 1);
        if (job.id.isEmpty() || job.target.isZero() || !algorithm.layout.acceptsInputBytes(input.size()))
            qFatal("A job cannot be mined.");
        const QByteArray block = work->submission({.roll = job.rollCount - 1, .input = input}).body;
        if (opened && algorithm.name == kSha256d.name && !block.contains(kBitcoinScript.toLatin1()))
            qFatal("A block does not pay the payout address.");
    }
    return 0;
}
