#pragma once

#include "core/pools/failure.h"
#include "core/types/work/algorithm_traits.h"
#include "core/types/work/job.h"

#include <QJsonValue>

// What Monero's pools and nodes share. A hashing blob and a whole block begin with the same header: two version bytes,
// five of time, the parent's hash and the nonce. The functions here take bytes that hold at least that.
namespace headframe::monero {

constexpr qsizetype kHeaderBytes = 43;

enum class Sender { Pool, Node };

QByteArray parentOf(const QByteArray& blob);
quint32 nonceOf(const QByteArray& blob);
QByteArray withNonce(QByteArray blob, quint32 nonce);

/// Why a job with these members cannot be hashed as rx/0, the one version of RandomX that Headframe has.
///
std::optional<Failure> versionRefusal(const QByteArray& blob, const QJsonValue& members, Sender sender);

/// From `seed_hash`, `next_seed_hash` and `height`, of which only the first is needed.
std::optional<ChainPoint> readPoint(const QJsonValue& members);

} // namespace headframe::monero
