#pragma once

#include "core/algorithms/registry.h"
#include "core/pools/profile_pools.h"

#include <QJsonArray>
#include <QJsonObject>

/// Waits for a condition in a test that has a `Miner miner`, and shows its log on failure.
#define AWAIT(condition) QTRY_VERIFY2_WITH_TIMEOUT(condition, qPrintable(miner.said), kWaitMs)

namespace headframe::test {

/// Generous, for a loaded machine. Passing tests never wait this long.
constexpr int kWaitMs = 60'000;

const Registry& standardRegistry();
/// The product's own, so that its difficulty 1 is what the tests see.
AlgorithmPtr algorithmNamed(const QString& name);
AlgorithmTraits traitsOf(const QString& name);

/// JSON written with single quotes.
QByteArray json(const QString& text);
QJsonArray jsonArray(const QString& text);

/// A share whose hash is zero, so that it meets any target.
Share shareFor(const JobPtr& job, quint64 nonceOffset = 0, quint64 roll = 0);

struct Answer {
    Share share;
    int pool = 0;
    Verdict verdict = Verdict::Stale;
    QString reason;
};

/// Timings under which nothing times out by itself, and retries come quickly.
PoolTimings patientTimings();

/// A pool profile with everything that it has signalled.
struct Miner {
    Miner(const std::vector<PoolSettings>& pools, const AlgorithmTraits& algorithm,
          const PoolTimings& timings = patientTimings());

    PoolStatus status(size_t pool = 0) const { return profile.statuses().at(pool); }
    int count(Verdict verdict) const;

    JobPtr job;
    /// Without the null ones.
    std::vector<JobPtr> jobs;
    std::vector<Answer> answers;
    /// Every log line and status text so far.
    QString said;
    ProfilePools profile;
};

} // namespace headframe::test
