#include "core/engine/engine.h"
#include "core/pools/profile_pools.h"
#include "tests/coins/known_addresses.h"
#include "tests/nodes/real_node.h"

#include <QStandardPaths>
#include <QTest>

#include <list>

using namespace headframe;
using namespace headframe::test;

namespace {

/// What mining came to, after the engine has stopped.
struct Outcome {
    ShareCounts shares;
    int blocksFound = 0;
    QString log;
};

Registry registry() {
    return Registry::standard(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
}

AlgorithmTraits traitsOf(const QString& algorithm) {
    return (*registry().find(algorithm))->traits();
}

/// Runs the real kernels on the CPU's OpenCL runtime until that many shares are accepted or one has gone wrong.
Outcome mine(const QString& algorithm, const QString& coin, const PoolSettings& pool, quint64 shares) {
    const QTemporaryDir state;
    Outcome outcome;
    Engine engine({.registry = registry(),
                   .cacheFolder = QStandardPaths::writableLocation(QStandardPaths::CacheLocation),
                   .stateFolder = state.path(),
                   .snapshotInterval = std::chrono::milliseconds(20)});
    bool started = false;
    QObject::connect(&engine, &Engine::logged, &engine,
                     [&](const LogEntry& entry) { outcome.log += entry.text.english() + u'\n'; });
    QObject::connect(&engine, &Engine::snapshotReady, &engine, [&](const Snapshot& snapshot) {
        outcome.shares = snapshot.shares();
        outcome.blocksFound = snapshot.profiles.at(0).blocksFound;
        if (snapshot.devices.empty() || std::exchange(started, true))
            return;
        engine.applySettings({.profiles = {{.algorithm = algorithm, .coin = coin, .practice = false, .pools = {pool}}},
                              .devices = {{snapshot.devices.front().facts.id, {.enabled = true}}}});
        engine.start();
    });
    const auto isOver = [&] { return outcome.shares.accepted >= shares || outcome.shares.rejected > 0; };
    if (!QTest::qWaitFor(isOver, kPatienceMs))
        outcome.log += "Out of time.";
    return outcome;
}

} // namespace

/// Blocks that Headframe's kernels mined, judged by other people's nodes.
class RealNodesTest : public QObject {
    Q_OBJECT

    RealNode* node(const QString& algorithm) const { return (algorithm == "scrypt" ? m_litecoin : m_bcoin).get(); }

    /// Mines three blocks, solo or through the test pool, and checks that the node's chain has them, paying us.
    void mineBlocks(const QString& algorithm, bool throughPool) {
        const RealNode& judge = *node(algorithm);
        const int first = judge.height() + 1;
        PoolSettings source = judge.settings();
        std::unique_ptr<Daemon> pool;
        if (throughPool) {
            pool = startRigScript("stratum_pool.js", {source.url, judge.login(), algorithm, judge.payoutScript()});
            QVERIFY(pool && pool->waitForReadyRead(kPatienceMs));
            source = {.url = "127.0.0.1:" + QString::fromLatin1(pool->readLine().trimmed()), .user = "account"};
        }
        const Outcome outcome = mine(algorithm, algorithm == "scrypt" ? "litecoin" : "", source, 3);
        QVERIFY2(outcome.shares.accepted >= 3, qPrintable(outcome.log));
        QVERIFY2(outcome.shares.rejected == 0 && outcome.shares.hardwareErrors == 0, qPrintable(outcome.log));
        QVERIFY(outcome.blocksFound >= 3);
        for (int height = first; height < first + 3; ++height) {
            const QJsonValue block = judge.block(height);
            QCOMPARE(block["tx"][0]["vout"][0]["scriptPubKey"]["hex"].toString(), judge.payoutScript());
        }
        while (pool && pool->canReadLine()) {
            const QByteArray verdict = pool->readLine().trimmed();
            QVERIFY2(verdict == "block" || verdict == "stale", verdict.constData());
        }
    }

    /// As `mineBlocks`, with a wallet transaction to each kind of address waiting for the first block.
    void mineLitecoinTransactions(const QStringList& addressKinds, bool throughPool) {
        QStringList ids;
        for (const QString& kind : addressKinds)
            ids += m_litecoin->call("sendtoaddress", {m_litecoin->call("getnewaddress", {"", kind}), 1}).toString();
        mineBlocks("scrypt", throughPool);
        for (const QString& id : ids) {
            const QJsonValue transaction = m_litecoin->call("gettransaction", {id});
            QVERIFY(transaction["confirmations"].toInt() > 0);
        }
    }

    static void addBothNodes() {
        QTest::addColumn<QString>("algorithm");
        QTest::newRow("litecoind") << "scrypt";
        QTest::newRow("bcoin") << "sha256d";
    }

    std::unique_ptr<RealNode> m_litecoin;
    std::unique_ptr<RealNode> m_bcoin;

private slots:
    void initTestCase() {
        m_litecoin = RealNode::litecoin();
        m_bcoin = RealNode::bcoin();
        if (!m_litecoin || !m_bcoin)
            QSKIP("litecoind or bcoin is not installed. `./run tests` installs both.");
    }

    void aNewBlockSwitchesWork_data() { addBothNodes(); }

    void aNewBlockSwitchesWork() {
        QFETCH(QString, algorithm);
        const QTemporaryDir state;
        const ProfilePools profile({.practice = false, .pools = {node(algorithm)->settings()}}, traitsOf(algorithm),
                                   state.path());
        int height = 0;
        connect(&profile, &ProfilePools::jobChanged,
                [&](const JobPtr& job) { height = job ? int(*job->point.height) : 0; });
        const int first = node(algorithm)->height() + 1;
        QVERIFY(QTest::qWaitFor([&] { return height == first; }, kPatienceMs));
        for (int next = first + 1; next <= first + 3; ++next) {
            node(algorithm)->growTo(next - 1);
            // Templates are 30 s apart, so nothing but a look at the tip can bring the job in this time.
            QVERIFY(QTest::qWaitFor([&] { return height == next; }, 20000));
        }
        QCOMPARE(profile.statuses().front().detail.english(),
                 "Blocks pay " + node(algorithm)->settings().coinbaseAddress + ".");
    }

    void addressesThatTheChainCannotPayAreRefused() {
        const QString mweb = m_litecoin->call("getnewaddress", {"", "mweb"}).toString();
        for (const auto& [address, expected] :
             {std::pair(kLitecoinAddress, "(regtest). This is an address of Litecoin"),
              {m_litecoin->settings().coinbaseAddress.chopped(1), "missing character"},
              {mweb, "MWEB"}}) {
            const QTemporaryDir state;
            PoolSettings settings = m_litecoin->settings();
            settings.coinbaseAddress = address;
            const ProfilePools profile({.coin = "litecoin", .pools = {settings}}, traitsOf("scrypt"), state.path());
            QTRY_VERIFY_WITH_TIMEOUT(profile.statuses().front().state == PoolState::Refused, kPatienceMs);
            QVERIFY2(profile.statuses().front().detail.english().contains(expected),
                     qPrintable(profile.statuses().front().detail.english()));
        }
    }

    void aWrongPasswordIsNamed_data() { addBothNodes(); }

    void aWrongPasswordIsNamed() {
        QFETCH(QString, algorithm);
        const QTemporaryDir state;
        const PoolSettings settings{
            .url = node(algorithm)->settings().url, .user = "x", .password = "wrong", .coinbaseAddress = "a"};
        const ProfilePools profile({.pools = {settings}}, traitsOf(algorithm), state.path());
        QTRY_VERIFY_WITH_TIMEOUT(profile.statuses().front().detail.english().contains("refused the login"),
                                 kPatienceMs);
    }

    void litecoinSolo() { mineLitecoinTransactions({"legacy", "p2sh-segwit", "bech32", "bech32"}, false); }

    // More rigs than the node has threads (4) and places in its queue (16).
    void manyRigsShareOneNode() {
        const QTemporaryDir state;
        std::list<ProfilePools> rigs;
        std::array<quint64, 24> heights{};
        for (quint64& height : heights) {
            const ProfilePools& rig =
                rigs.emplace_back(ProfileSettings{.practice = false, .pools = {m_litecoin->settings()}},
                                  traitsOf("scrypt"), state.path());
            connect(&rig, &ProfilePools::jobChanged,
                    [&height](const JobPtr& job) { height = job ? *job->point.height : 0; });
        }
        const auto allFollow = [&] {
            const quint64 next = m_litecoin->height() + 1;
            return QTest::qWaitFor([&] { return std::ranges::min(heights) >= next; }, kPatienceMs);
        };
        QVERIFY(allFollow());
        mineBlocks("scrypt", false);
        QVERIFY(allFollow());
    }

    void litecoinThroughStratum() { mineLitecoinTransactions({"legacy", "bech32"}, true); }

    void litecoinSoloWithMweb() {
        constexpr int mwebHeight = 432;
        QVERIFY(m_litecoin->height() < mwebHeight);
        m_litecoin->growTo(mwebHeight - 1);
        mineLitecoinTransactions({"mweb", "bech32"}, false);
        const QJsonValue block = m_litecoin->block(mwebHeight);
        QVERIFY(block["mweb"].isObject());
    }

    void litecoinThroughStratumWithMweb() { mineLitecoinTransactions({"mweb", "legacy"}, true); }

    void bcoinSolo() { mineBlocks("sha256d", false); }
    void bcoinThroughStratum() { mineBlocks("sha256d", true); }

    void bcoinSoloWithSegwit() {
        m_bcoin->growTo(433);
        const int first = m_bcoin->height() + 1;
        mineBlocks("sha256d", false);
        const QJsonValue block = m_bcoin->block(first);
        QVERIFY(block["size"].toInt() > block["strippedsize"].toInt());
    }
};

QTEST_GUILESS_MAIN(RealNodesTest)
#include "real_nodes_test.moc"
