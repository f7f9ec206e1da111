#pragma once

#include "core/pools/profile_pools.h"
#include "tests/coins/known_addresses.h"
#include "tests/nodes/mock_node.h"
#include "tests/nodes/node_samples.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#define EVENTUALLY(condition) QVERIFY(QTest::qWaitFor([&] { return bool(condition); }, 60000))

namespace headframe::test {

/// A profile that begins with a node, and all that it has said.
struct Solo {
    Solo(const ProfileSettings& profile, const AlgorithmTraits& algorithm, const QTemporaryDir& state)
        : pools(profile, algorithm, state.path()) {
        QObject::connect(&pools, &ProfilePools::jobChanged, [this](const JobPtr& next) { job = next; });
        QObject::connect(&pools, &ProfilePools::logged, [this](const LogEntry& entry) {
            log += entry.text.english() + u'\n';
            if (entry.level >= LogLevel::Warning)
                warnings += entry.text.english() + u'\n';
        });
        QObject::connect(&pools, &ProfilePools::shareAnswered,
                         [this](const Share&, int, Verdict verdict) { verdicts.push_back(verdict); });
    }
    Solo(const PoolSettings& node, const AlgorithmTraits& algorithm, const QTemporaryDir& state)
        : Solo(ProfileSettings{.practice = false, .pools = {node}}, algorithm, state) {}

    Share solution() const {
        return {.job = job,
                .nonce = job->nonces.first + 0xabc,
                .input = job->input(0),
                .digest = {.mix = parseHash(sampleHash(77))}};
    }
    bool isAt(quint64 height) const { return job && job->point.height == height; }
    PoolStatus status() const { return pools.statuses().front(); }

    JobPtr job;
    QString log;
    QString warnings;
    std::vector<Verdict> verdicts;
    ProfilePools pools;
};

inline PoolSettings actAsBitcoinNode(MockNode& node) {
    node.on("getblockchaininfo", MockNode::result(QJsonObject{{"chain", "main"}}));
    node.on("validateaddress", MockNode::result(QJsonObject{{"isvalid", true}, {"scriptPubKey", kBitcoinScript}}));
    node.on("getblocktemplate", MockNode::result(sampleTemplate(100)));
    return {.url = node.url(), .user = "user", .password = "hunter2", .coinbaseAddress = kBitcoinAddress};
}

inline PoolSettings actAsErgoNode(MockNode& node, int height) {
    node.on("/mining/rewardAddress", HttpReply{200, R"({"rewardAddress" : ")" + kErgoAddress.toLatin1() + "\"}"});
    node.on("/mining/candidate", HttpReply{200, sampleErgoCandidate(height)});
    return {.url = node.url()};
}

inline QFileInfoList journalOf(const QTemporaryDir& state) {
    return QDir(state.filePath("found-blocks")).entryInfoList({"*.json"});
}

inline void write(const QString& path, const QByteArray& content) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(content);
}

} // namespace headframe::test
