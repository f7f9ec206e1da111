#include "core/pools/monero_work.h"

#include "core/pools/pool_limits.h"

namespace headframe::monero {
namespace {

/// The last in monero-project/monero's src/hardforks/hardforks.cpp. Its pull request 10038 gives the next RandomX 2.
constexpr int kLastBlockVersion = 16;

} // namespace

QByteArray parentOf(const QByteArray& blob) {
    return blob.first(*layouts::kMoneroBlob.nonce.offset).last(sizeof(Hash256));
}

quint32 nonceOf(const QByteArray& blob) {
    return static_cast<quint32>(layouts::kMoneroBlob.countIn(blob));
}

QByteArray withNonce(QByteArray blob, quint32 nonce) {
    return layouts::kMoneroBlob.withNonce(std::move(blob), nonce);
}

std::optional<Failure> versionRefusal(const QByteArray& blob, const QJsonValue& members, Sender sender) {
    // Whatever a pool calls the algorithm: its software may be older than the chain's rules.
    if (const int version = static_cast<quint8>(blob.front()); version > kLastBlockVersion) {
        const Text message = sender == Sender::Pool
                                 ? Text::tr("The pool's work is a block of version %1, and only those up to %2 are "
                                            "known to use RandomX 1 (rx/0), so nothing is hashed. If Monero has moved "
                                            "on to rx/2, update Headframe; otherwise check the pool's coin.")
                                 : Text::tr("The node's work is a block of version %1, and only those up to %2 are "
                                            "known to use RandomX 1 (rx/0), so nothing is hashed. If Monero has moved "
                                            "on to rx/2, update Headframe; otherwise check the node's coin.");
        return Failure{message.arg(version).arg(kLastBlockVersion), true};
    }
    if (members["seed_hash"].toString().isEmpty())
        return Failure{sender == Sender::Pool
                           ? Text::tr("The pool's work has no seed hash, so it is for CryptoNight and not for RandomX, "
                                      "and nothing is hashed. Check the pool's coin.")
                           : Text::tr("The node's work has no seed hash, so it is for CryptoNight and not for RandomX, "
                                      "and nothing is hashed. Check the node's coin."),
                       true};
    return std::nullopt;
}

std::optional<ChainPoint> readPoint(const QJsonValue& members) {
    const auto key = parseHash(members["seed_hash"].toString());
    if (!key)
        return std::nullopt;
    ChainPoint point{.key = toBytes(*key)};
    if (const auto height = static_cast<quint64>(members["height"].toInteger(-1)); height <= limits::kHeight)
        point.height = height;
    // Outside the last blocks of an epoch, some repeat the present key there and some send zeros.
    if (const auto next = parseHash(members["next_seed_hash"].toString()); next && next != key && next != Hash256{})
        point.nextKey = toBytes(*next);
    return point;
}

} // namespace headframe::monero
