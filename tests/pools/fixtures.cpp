#include "tests/pools/fixtures.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace headframe::test {

using namespace std::chrono_literals;

const Registry& standardRegistry() {
    static const QTemporaryDir cache;
    static const Registry registry = Registry::standard(cache.path());
    return registry;
}

AlgorithmPtr algorithmNamed(const QString& name) {
    return standardRegistry().find(name).value();
}

AlgorithmTraits traitsOf(const QString& name) {
    return algorithmNamed(name)->traits();
}

QByteArray json(const QString& text) {
    return text.toUtf8().replace('\'', '"');
}

QJsonArray jsonArray(const QString& text) {
    return QJsonDocument::fromJson(json(text)).array();
}

Share shareFor(const JobPtr& job, quint64 nonceOffset, quint64 roll) {
    return {.job = job, .roll = roll, .nonce = job->nonces.first + nonceOffset, .input = job->input(roll)};
}

PoolTimings patientTimings() {
    return {.login = 10min,
            .probe = 10min,
            .shareAnswer = 10min,
            .silence = 10min,
            .patience = 10min,
            .firstRetry = 10ms,
            .longestRetry = 50ms,
            .refusedRetry = 10min,
            .probation = 10min,
            .linger = 10min,
            .keepAlive = 10min,
            .poll = 10min,
            .slowPoll = 10min};
}

Miner::Miner(const std::vector<PoolSettings>& pools, const AlgorithmTraits& algorithm, const PoolTimings& timings)
    : profile({.algorithm = algorithm.name, .practice = false, .pools = pools}, algorithm, {}, nullptr, timings) {
    QObject::connect(&profile, &ProfilePools::jobChanged, [this](const JobPtr& next) {
        job = next;
        if (next)
            jobs.push_back(next);
    });
    QObject::connect(&profile, &ProfilePools::shareAnswered,
                     [this](const Share& share, int pool, Verdict verdict, const Text& reason) {
                         answers.push_back({share, pool, verdict, reason.english()});
                         said += reason.english() + u'\n';
                     });
    QObject::connect(&profile, &ProfilePools::logged,
                     [this](const LogEntry& entry) { said += entry.source + u' ' + entry.text.english() + u'\n'; });
    QObject::connect(&profile, &ProfilePools::statusesChanged, [this] {
        for (const PoolStatus& each : profile.statuses())
            said += each.label + u' ' + each.detail.english() + u'\n';
    });
}

int Miner::count(Verdict verdict) const {
    return static_cast<int>(std::ranges::count(answers, verdict, &Answer::verdict));
}

} // namespace headframe::test
