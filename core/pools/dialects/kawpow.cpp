// Ravencoin's dialect, which the pools of Firo, Evrmore and Quai speak too.

#include "core/pools/dialects/families.h"
#include "core/pools/dialects/prefixed.h"
#include "core/pools/pool_limits.h"

namespace headframe::stratum {
namespace {

bool isJob(const Message& message) {
    return message.method == "mining.notify" && message.hasHash(1) && message.hasHash(2) && message.param(5).isDouble();
}

class KawpowCodec : public PrefixCodec {
public:
    using PrefixCodec::PrefixCodec;

    std::optional<Request> submit(const Share& share) const override { return submitWithMix(share); }

private:
    Work readWork(Fields& fields, const QJsonValue& params) const override {
        Work work{.input = fields.hash(1, "header hash"),
                  .point = {.height = fields.count(5, "height", limits::kHeight)},
                  .target = fields.hexTarget(3),
                  .clean = fields.flag(4)};
        // The height decides the epoch and the share target is in the job, so neither of these is needed.
        if (const auto seed = parseHash(params[2].toString()))
            work.point.key = toBytes(*seed);
        if (const auto bits = parseHexNumber(params[6].toString()))
            work.networkTarget = Target::fromCompact(static_cast<quint32>(*bits));
        return work;
    }
};

class KawpowPoolSide : public PrefixPoolSide {
public:
    using PrefixPoolSide::PrefixPoolSide;

    QByteArrayList announce(const PoolWork& work) const override {
        return {notificationLine("mining.notify", {work.id(), toHex(work.header), work.seedHash(), target(work).toHex(),
                                                   work.clean, work.height(), toHexNumber(kPracticeNetworkBits, 8)})};
    }
};

} // namespace

std::vector<Dialect> kawpowDialects() {
    return {{"kawpow", "Stratum (KawPow)", "KawPow", isJob, makeCodec<KawpowCodec>, makePoolSide<KawpowPoolSide>}};
}

} // namespace headframe::stratum
