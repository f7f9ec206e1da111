#pragma once

#include "core/types/utilities/digest.h"
#include "core/types/work/target.h"

#include <any>
#include <functional>
#include <memory>

namespace headframe {

/// Where on its chain a job stands, which selects DAG and program. A dialect gives what it knows.
struct ChainPoint {
    std::optional<quint64> height;
    /// The epoch's seed hash, or empty.
    QByteArray key;
    /// The seed hash of the epoch to come, where the pool or node announces one. Otherwise empty.
    QByteArray nextKey;

    bool operator==(const ChainPoint&) const = default;
};

/// Inclusive at both ends, so that it can hold all 2^64 nonces.
struct NonceRange {
    quint64 first = 0;
    quint64 last = 0;

    bool operator==(const NonceRange&) const = default;
};

/// One piece of work from a pool or node. It never changes, and any thread may read it.
struct Job {
    QString id;
    ChainPoint point;
    Target target;
    std::optional<Target> networkTarget;
    /// The nonces that are ours, the pool's prefix included.
    NonceRange nonces;
    /// How many different inputs the job has (values of extranonce2). Each has all of `nonces`.
    quint64 rollCount = 1;
    /// The bytes to hash for a roll below `rollCount`. The nonce field of a header or blob is zero.
    std::function<QByteArray(quint64 roll)> input;
    /// The bits of a header's version that we may change.
    quint32 versionMask = 0;
    /// Whatever the job's source needs to submit a share for it.
    std::any origin;
};
using JobPtr = std::shared_ptr<const Job>;

/// A solution that the CPU has confirmed.
struct Share {
    JobPtr job;
    quint64 roll = 0;
    /// All of it, prefix included.
    quint64 nonce = 0;
    /// What was hashed: `job->input(roll)`, with the rolled version if there is one. Its nonce field stays zero.
    QByteArray input;
    Digest digest;
    /// The identity of the device that found it.
    QString deviceId;
};

enum class Verdict {
    Accepted,
    Rejected,
    /// Too late: its job was withdrawn, or its connection ended before an answer.
    Stale,
};

} // namespace headframe
