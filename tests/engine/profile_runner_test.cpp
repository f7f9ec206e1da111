// What the engine does with pools: edits while it mines, and jobs that look like another coin's.

#include "core/engine/engine.h"
#include "core/pools/stratum/dialects.h"
#include "tests/coins/known_addresses.h"
#include "tests/engine/simulated.h"
#include "tests/pools/fixtures.h"
#include "tests/pools/scripted_pool.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

#define EVENTUALLY(condition) QTRY_VERIFY2_WITH_TIMEOUT(condition, qPrintable(rig.log.right(2000)), kWaitMs)

namespace {

/// A pool that can hold back its verdicts.
struct SlowPool : ScriptedPool {
    SlowPool() {
        script = [this](const stratum::Message& request) {
            const bool holding = holds && request.method == "mining.submit";
            if (holding)
                held += rules.answer(request);
            return holding;
        };
    }

    void release() {
        holds = false;
        send(std::exchange(held, {}));
    }

    bool holds = false;
    QByteArray held;
};

/// A pretended device that knows a real algorithm's chain and dialects.
class OnChainOf : public Simulated {
public:
    explicit OnChainOf(const QString& name) : m_real(algorithmNamed(name)), m_ownTraits(m_real->traits()) {
        m_ownTraits.runtime = Runtime::OpenCl;
    }

    const AlgorithmTraits& traits() const override { return m_ownTraits; }
    Result<> check(const ChainPoint& point) const override { return m_real->check(point); }
    ChainPoint pointAt(quint64 height) const override { return m_real->pointAt(height); }
    Result<ReferencePtr> reference(const ChainPoint& /*point*/, std::stop_token /*stop*/) const override {
        return std::make_shared<NeverLucky>();
    }

private:
    struct NeverLucky : Reference {
        Digest hash(QByteArrayView /*input*/, quint64 /*nonce*/) const override {
            return {Target::easiest().bigEndian()};
        }
    };

    AlgorithmPtr m_real;
    AlgorithmTraits m_ownTraits;
};

struct Rig {
    explicit Rig(std::vector<PoolSettings> pools, const AlgorithmPtr& algorithm = slowDevice()) {
        EngineOptions options{Registry({algorithm}), folder.path(), folder.path()};
        options.snapshotInterval = 20ms;
        options.poolTimings = patientTimings();
        options.poolTimings.linger = 200ms;
        options.discover = [] { return Discovery{.devices = {{.id = "gpu", .memoryBytes = 16ULL << 30}}}; };
        engine.emplace(options);
        QObject::connect(&*engine, &Engine::snapshotReady, [this](const Snapshot& snapshot) { shown = snapshot; });
        QObject::connect(&*engine, &Engine::logged,
                         [this](const LogEntry& entry) { log += entry.source + u' ' + entry.text.english() + u'\n'; });
        settings.profiles = {{.algorithm = algorithm->traits().name, .practice = false, .pools = std::move(pools)}};
        settings.devices["gpu"].enabled = true;
        apply();
        engine->start();
    }

    static AlgorithmPtr slowDevice() {
        const auto simulated = std::make_shared<Simulated>();
        simulated->hashrate = 200;
        return simulated;
    }

    void apply() {
        engine->applySettings(settings);
        ++applied;
    }
    std::vector<PoolSettings>& pools() { return settings.profiles.front().pools; }
    bool isUpToDate() const { return shown.settingsApplied == applied; }
    int accepted() const { return static_cast<int>(shown.shares().accepted); }

    QTemporaryDir folder;
    Settings settings;
    int applied = 0;
    Snapshot shown;
    QString log;
    std::optional<Engine> engine;
};

void announceOnLogin(ScriptedPool& pool, stratum::PoolSide& side, const stratum::PoolWork& work) {
    pool.script = [&](const stratum::Message& request) {
        if (const auto result = side.greet(request))
            pool.send(stratum::resultLine(request.id, *result) + '\n');
        else if (side.kindOf(request.method) == stratum::RequestKind::Login)
            pool.send(side.welcome(request.id, work).join('\n') + '\n');
        return true;
    };
}

using Edit = std::function<void(Settings&, std::vector<PoolSettings>&, const PoolSettings& spare)>;

void addEdit(const char* name, const Edit& edit) {
    QTest::newRow(name) << edit;
}

} // namespace

class ProfileRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void anEditElsewhereLeavesTheLivePoolAlone_data() {
        QTest::addColumn<Edit>("edit");
        addEdit("backup edited", [](auto&, auto& pools, auto&) { pools[2].worker = "other"; });
        addEdit("backup disabled", [](auto&, auto& pools, auto&) { pools[2].enabled = false; });
        addEdit("backup miswritten", [](auto&, auto& pools, auto&) { pools[2].url = "nowhere"; });
        addEdit("backup added", [](auto&, auto& pools, auto& spare) { pools.push_back(spare); });
        addEdit("backup removed", [](auto&, auto& pools, auto&) { pools.pop_back(); });
        addEdit("backups reordered", [](auto&, auto& pools, auto&) { std::swap(pools[2], pools[3]); });
        addEdit("dead first pool removed", [](auto&, auto& pools, auto&) { pools.erase(pools.begin()); });
        addEdit("dead first pool moved down", [](auto&, auto& pools, auto&) { std::swap(pools[0], pools[1]); });
        addEdit("profile renamed", [](Settings& settings, auto&, auto&) { settings.profiles[0].name = "renamed"; });
        addEdit("profile added", [](Settings& settings, auto&, auto&) { settings.profiles.push_back({.name = "b"}); });
        addEdit("price typed", [](Settings& settings, auto&, auto&) { settings.profiles[0].coinPrice = 2; });
    }

    void anEditElsewhereLeavesTheLivePoolAlone() {
        QFETCH(Edit, edit);
        const ClosedPort dead;
        SlowPool live;
        std::array<ScriptedPool, 3> idle;
        Rig rig({dead.settings(), live.settings(), idle[0].settings(), idle[1].settings()});
        EVENTUALLY(rig.accepted() > 2);
        live.holds = true;
        EVENTUALLY(live.held.count('\n') > 2);
        edit(rig.settings, rig.pools(), idle[2].settings());
        rig.apply();
        EVENTUALLY(rig.isUpToDate());
        live.release();
        const int before = live.rules.accepted;
        EVENTUALLY(rig.accepted() > before);
        QCOMPARE(live.connections, 1);
        QCOMPARE(idle[0].connections + idle[1].connections + idle[2].connections, 0);
        QCOMPARE(rig.shown.shares().stale, 0ULL);
        const size_t place = std::ranges::find(rig.pools(), live.settings()) - rig.pools().begin();
        QCOMPARE(rig.shown.profiles[0].pools.size(), rig.pools().size());
        QVERIFY(rig.shown.profiles[0].pools[place].status.state == PoolState::Active);
        QCOMPARE(rig.shown.profiles[0].pools[place].shares.accepted, rig.shown.shares().accepted);
    }

    void aPoolThatIsLeftStillAnswersItsShares_data() {
        QTest::addColumn<Edit>("edit");
        addEdit("removed", [](auto&, auto& pools, auto&) { pools.erase(pools.begin()); });
        addEdit("disabled", [](auto&, auto& pools, auto&) { pools[0].enabled = false; });
        addEdit("moved down", [](auto&, auto& pools, auto&) { std::swap(pools[0], pools[1]); });
        addEdit("given another URL", [](auto&, auto& pools, auto&) { pools[0].url = pools[1].url; });
        addEdit("profile replaced", [](Settings& settings, auto& pools, auto&) {
            settings.profiles[0].name = "b";
            pools = {pools[1]};
        });
        addEdit("practice chosen", [](Settings& settings, auto&, auto&) { settings.profiles[0].practice = true; });
    }

    void aPoolThatIsLeftStillAnswersItsShares() {
        QFETCH(Edit, edit);
        SlowPool live;
        ScriptedPool next;
        Rig rig({live.settings(), next.settings()});
        EVENTUALLY(rig.accepted() > 2);
        live.holds = true;
        EVENTUALLY(live.held.count('\n') > 2);
        edit(rig.settings, rig.pools(), {});
        rig.apply();
        EVENTUALLY(next.rules.accepted > 0 || (rig.isUpToDate() && rig.settings.profiles[0].practice));
        // Longer than a pool stays connected when it owes nothing.
        QTest::qWait(400);
        live.release();
        EVENTUALLY(!live.isConnected());
        rig.engine->stop();
        EVENTUALLY(!rig.shown.running);
        const QRegularExpression fromLive(QString(":%1 Share accepted").arg(live.port()));
        QCOMPARE(rig.log.count(fromLive), live.rules.accepted);
        QVERIFY(!rig.log.contains("before the pool answered"));
    }

    void stopWaitsForASlowPoolsVerdicts() {
        SlowPool pool;
        pool.holds = true;
        Rig rig({pool.settings()});
        EVENTUALLY(pool.held.count('\n') > 2);
        rig.engine->stop();
        QTest::qWait(1200);
        pool.release();
        EVENTUALLY(!rig.shown.running);
        QCOMPARE(rig.accepted(), pool.rules.accepted);
    }

    void anEditedPoolKeepsItsCounts() {
        ScriptedPool pool;
        Rig rig({pool.settings()});
        EVENTUALLY(rig.accepted() > 2);
        rig.pools()[0].worker = "other";
        rig.apply();
        EVENTUALLY(pool.connections == 2 && rig.isUpToDate());
        QCOMPARE(rig.shown.profiles[0].pools[0].shares.accepted, rig.shown.shares().accepted);
    }

    void aMergeMinedCoinIgnoresTheOtherChainsTarget() {
        const auto algorithm = std::make_shared<OnChainOf>("kawpow");
        const auto side = stratum::practiceDialect(algorithm->traits()).createPoolSide(algorithm->traits());
        const stratum::PoolWork work{.point = algorithm->pointAt(1), .hashesPerShare = 1e12};
        ScriptedPool pool;
        announceOnLogin(pool, *side, work);
        Rig rig({pool.settings()}, algorithm);
        EVENTUALLY(!rig.shown.profiles.empty() && rig.shown.profiles[0].hashesPerBlock);
        rig.settings.profiles[0].coin = "quai";
        rig.pools()[0].user = kQuaiAddress;
        rig.apply();
        EVENTUALLY(rig.isUpToDate() && rig.shown.profiles[0].hashesPerShare);
        QVERIFY(!rig.shown.profiles[0].hashesPerBlock);
    }

    void aSeedThatDoesNotFitItsHeightIsPointedOut_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("seedFollowsHeight");
        for (const AlgorithmPtr& algorithm : standardRegistry().all()) {
            const AlgorithmTraits& traits = algorithm->traits();
            // Conflux's jobs have no seed, and RandomX's is the hash of an earlier block.
            if (!algorithm->pointAt(0).key.isEmpty() && !traits.dialects.contains("conflux"))
                QTest::newRow(qPrintable(traits.name)) << traits.name << (traits.name != "randomx");
        }
    }

    void aSeedThatDoesNotFitItsHeightIsPointedOut() {
        QFETCH(QString, name);
        QFETCH(bool, seedFollowsHeight);
        const auto algorithm = std::make_shared<OnChainOf>(name);
        const stratum::Dialect dialect = stratum::practiceDialect(algorithm->traits());
        const auto side = dialect.createPoolSide(algorithm->traits());
        const quint64 height = algorithm->traits().typicalHeight;
        stratum::PoolWork work{.point = algorithm->pointAt(height), .hashesPerShare = 1e12};
        ScriptedPool pool;
        announceOnLogin(pool, *side, work);
        PoolSettings settings = pool.settings();
        settings.dialect = dialect.name;
        Rig rig({settings}, algorithm);
        const auto shownHeight = [&] {
            return rig.shown.profiles.empty() ? std::nullopt : rig.shown.profiles[0].height;
        };
        EVENTUALLY(shownHeight() == height);
        QVERIFY(!rig.log.contains("seed"));

        for (const quint8 block : {1, 2}) {
            work.header.fill(block);
            work.point = {height + block, algorithm->pointAt(height / 2).key};
            pool.send(side->announce(work).join('\n') + '\n');
            EVENTUALLY(shownHeight() == height + block);
        }
        QCOMPARE(rig.log.count(QRegularExpression("seed .* height .* another coin")), seedFollowsHeight ? 1 : 0);
        QCOMPARE(rig.shown.profiles[0].pools[0].status.detail.english().contains("another coin"), seedFollowsHeight);
    }
};

QTEST_GUILESS_MAIN(ProfileRunnerTest)
#include "profile_runner_test.moc"
