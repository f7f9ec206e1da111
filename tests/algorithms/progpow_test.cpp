// The ProgPoW family's rules, and how a program for every block is kept ready.

#include "core/algorithms/opencl/program_text.h"
#include "core/algorithms/progpow/progpow.h"
#include "core/engine/tuning/tuning_store.h"
#include "core/engine/worker/launch_pipeline.h"
#include "core/engine/worker/stage_planner.h"
#include "core/storage/whole_file.h"
#include "tests/algorithms/fixtures.h"

#include <QTest>

#include <ranges>
#include <set>

using namespace headframe;

namespace {

constexpr int kPatience = 60'000;

/// Its launches never end.
struct EmptyStage : Stage {
    struct Endless : Launch {
        std::optional<BatchResult> poll() override { return std::nullopt; }
    };

    const StageFacts& facts() const override { return known; }
    std::unique_ptr<Launch> launch(const Batch& /*batch*/) override { return std::make_unique<Endless>(); }

    StageFacts known;
};

/// A planner that follows an algorithm's own points, with stages that take no time and need no device.
class Planning : public Searcher {
public:
    explicit Planning(AlgorithmPtr algorithm)
        : m_algorithm(std::move(algorithm)), m_real(m_algorithm->createSearcher({})) {}

    QString stageKey(const ChainPoint& point) const override { return m_real->stageKey(point); }
    QString dagKey(const ChainPoint& point) const override { return m_real->dagKey(point); }
    std::optional<ChainPoint> nextPoint(const ChainPoint& point) const override { return m_real->nextPoint(point); }
    std::vector<ChainPoint> sparePoints(const ChainPoint& point) const override { return m_real->sparePoints(point); }

    StagePtr prepare(const ChainPoint& point, const Tuning& /*tuning*/, const PrepareControl& control) override {
        ++begun;
        control.progress({});
        cancelled += control.stop.stop_requested() ? 1 : 0;
        urgent += control.isUrgent() ? 1 : 0;
        const std::scoped_lock lock(m_mutex);
        if (control.isUrgent())
            stagesBesideAnUrgentOne =
                std::ranges::count(m_stages | std::views::values, false, &std::weak_ptr<Stage>::expired);
        const auto stage = std::make_shared<EmptyStage>();
        m_stages[*point.height] = stage;
        return stage;
    }

    /// Whether the stage for `height` is ready at once. The planner then prepares nothing before `settlesOn()`.
    bool jumpTo(quint64 height) {
        m_planner.hold(true);
        m_planner.want(m_algorithm->pointAt(height), {});
        return m_planner.ready() != nullptr;
    }

    /// Lets the planner work until it is idle, and holds the stages of just these heights.
    bool settlesOn(const std::set<quint64>& heights) {
        m_planner.hold(false);
        const auto isSettled = [&] {
            const std::scoped_lock lock(m_mutex);
            std::erase_if(m_stages, [](const auto& entry) { return entry.second.expired(); });
            return std::ranges::equal(m_stages | std::views::keys, heights) && m_idle;
        };
        return QTest::qWaitFor(isSettled, kPatience);
    }

    bool isCompilingAhead() const { return m_planner.isCompilingAhead(); }

    /// Preparations.
    std::atomic<int> begun = 0;
    std::atomic<int> cancelled = 0;
    std::atomic<int> urgent = 0;
    std::atomic<qsizetype> stagesBesideAnUrgentOne = 0;

private:
    AlgorithmPtr m_algorithm;
    std::unique_ptr<Searcher> m_real;
    std::mutex m_mutex;
    std::map<quint64, std::weak_ptr<Stage>> m_stages;
    std::atomic<bool> m_idle = false;
    StagePlanner m_planner{*this, "GPU", {[this](const std::optional<Progress>& step) { m_idle = !step; }, [] {}, {}}};
};

DeviceFacts nvidia(const QString& architecture, const QString& driver) {
    DeviceFacts device{.id = "GPU", .driverVersion = driver};
    device.type = DeviceType::Gpu;
    device.architecture = architecture;
    device.extensions = {"cl_nv_compiler_options"};
    device.largestWorkGroup = 1024;
    device.localMemoryBytes = 48 << 10;
    return device;
}

qint64 bytesIn(const QString& folder) {
    qint64 bytes = 0;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
        bytes += file.size();
    return bytes;
}

} // namespace

class ProgpowTest : public QObject {
    Q_OBJECT

    const Registry m_registry = Registry::standard(test::cacheFolder());

    AlgorithmPtr algorithm(const QString& name) const { return *m_registry.find(name); }

private slots:
    // Computed by the library in each coin's node, for the bytes 0 to 31 and the nonce 0x0102030405060708.
    void agreesWithTheNodes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("height");
        QTest::addColumn<qint64>("dagBytes");
        QTest::addColumn<QString>("hash");
        QTest::newRow("Firo as its epoch is fixed")
            << "firopow" << 1'205'100 << 7'063'207'808LL
            << "90055a9767b4ff65eec042c8483a48097299293ee66b34a6c8dde85eeb179d02";
        QTest::newRow("Firo") << "firopow" << 1'400'000 << 7'063'207'808LL
                              << "3f314245361a8c641223c1a32b3d9ba2d61e7d53e14a4a7181591fa1c25ce8aa";
        QTest::newRow("Evrmore") << "evrprogpow" << 1'940'000 << 4'571'790'208LL
                                 << "76fe36b2762c1cb8b9dae7fd7514116ec87671a43be862d8a5f0ba83701dca68";
        QTest::newRow("Zano in its first period") << "progpowz" << 49 << 1'073'739'904LL
                                                  << "438e081f0f9d9e8edb0d4746943658b703cb244a0202937a5e9232ea7569cb82";
        QTest::newRow("Zano") << "progpowz" << 3'780'000 << 2'130'700'672LL
                              << "49e2781e4fba859537c639832b927bfd5d709ea989822017cd32eab005693cad";
    }

    void agreesWithTheNodes() {
        QFETCH(const QString, name);
        QFETCH(const int, height);
        const ChainPoint point = algorithm(name)->pointAt(height);
        QTEST(static_cast<qint64>(algorithm(name)->dagBytes(point)), "dagBytes");
        const QByteArray input = *parseHex(u"000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f");
        QTEST(toHex(algorithm(name)->reference(point).value()->hash(input, 0x0102030405060708).hash), "hash");
    }

    void firosEpochIsFixed() {
        const AlgorithmPtr firo = algorithm("firopow");
        QCOMPARE(firo->dagBytes({1'205'099}), 9'378'463'616ULL);
        // As WoolyPooly sent it at this height.
        QCOMPARE(toHex(firo->pointAt(1'319'805).key),
                 "969685223d756d0d2c314efcb880b13fd979b38e23cfc77bbf3d66e69949566e");
        // A pool that goes on counting epochs changes nothing.
        QCOMPARE(firo->dagBytes({1'319'805, toBytes(epochSeed(1015))}), 7'063'207'808ULL);
        QCOMPARE(firo->dagBytes({3'000'000}), 7'063'207'808ULL);
        QVERIFY(firo->check({1ULL << 31}).error().message.english().contains("past the last"));
        QVERIFY(firo->check({}).error().message.english().contains("FiroPow needs a block height"));
    }

    void firoNeverWaitsForAProgram() {
        Planning planning(algorithm("firopow"));
        quint64 height = 1'400'000;
        QVERIFY(!planning.jumpTo(height));
        for (const int jump : {1, 1, 2, -1, 3, -1, 1}) {
            QVERIFY(planning.settlesOn({height - 1, height, height + 1, height + 2, height + 3}));
            height += jump;
            QVERIFY2(planning.jumpTo(height), qPrintable(QString::number(jump)));
        }
        QVERIFY(planning.settlesOn({height - 1, height, height + 1, height + 2, height + 3}));
        for (int block = 0; block < 3; ++block)
            QVERIFY(planning.jumpTo(++height));
    }

    void cancellableLaunchesAreQueuedThroughACompile() {
        Planning planning(algorithm("kawpow"));
        planning.jumpTo(1);
        QVERIFY(planning.settlesOn({1, 3}));
        QVERIFY(!planning.isCompilingAhead() && planning.jumpTo(4));
        QTRY_VERIFY_WITH_TIMEOUT(planning.isCompilingAhead(), kPatience);

        const auto stage = std::make_shared<EmptyStage>();
        LaunchPipeline pipeline;
        const auto launches = [&] {
            int given = 0;
            for (; pipeline.wantsLaunch(); ++given)
                pipeline.launch(stage, {});
            return given;
        };
        pipeline.setCompiling(true);
        QCOMPARE(launches(), 2);
        stage->known.cancellable = true;
        QCOMPARE(launches(), 2);
        pipeline.setCompiling(false);
        pipeline.cancel();
        QCOMPARE(launches(), 1);
    }

    void aNewBlockLetsTheFirstDagBeFinished() {
        Planning planning(algorithm("firopow"));
        planning.jumpTo(1'400'000);
        QTRY_COMPARE_WITH_TIMEOUT(planning.begun.load(), 1, kPatience);
        planning.jumpTo(1'400'005);
        QVERIFY(planning.settlesOn({1'400'004, 1'400'005, 1'400'006, 1'400'007, 1'400'008}));
        QCOMPARE(planning.cancelled.load(), 0);
        QCOMPARE(planning.urgent.load(), 2);
    }

    void aStepBackIntoTheLastEpochFreesTheNewDagFirst() {
        Planning planning(algorithm("kawpow"));
        planning.jumpTo(7500);
        QVERIFY(planning.settlesOn({7500, 7503}));
        QVERIFY(!planning.jumpTo(7499));
        QVERIFY(planning.settlesOn({7499, 7500}));
        QCOMPARE(planning.stagesBesideAnUrgentOne.load(), 0);
    }

    void programsOfBlocksPushOnlyEachOtherOutOfTheCache() {
        const QTemporaryDir folder;
        const QString shortLived = folder.path() + "/programs/short-lived";
        QVERIFY(writeWholeFile(shortLived + "/earlier-blocks.bin", QByteArray(4 << 20, 'x')));
        const AlgorithmPtr firo = makeProgpow(progpow::firopow(), std::make_shared<LightCacheStore>(QString()),
                                              {{.cacheItems = 128, .rows = 256, .fewerParents = 16}});
        const auto searcher = firo->createSearcher({test::firstDevice(), folder.path()});
        QVERIFY(searcher->prepare({1}, {}, {}));
        const qint64 lasting = bytesIn(folder.path() + "/programs");
        QVERIFY(searcher->prepare({2}, {}, {}));
        QCOMPARE(bytesIn(folder.path() + "/programs"), lasting);
        QVERIFY(bytesIn(shortLived) > 0 && bytesIn(shortLived) <= 4 << 20);
    }

    void aGroupTakesAtMost18KibOfLocalMemory() {
        const DeviceFacts device = test::firstDevice();
        const auto& kawpow = dynamic_cast<const KernelAlgorithm&>(*algorithm("kawpow"));
        const Tuning tuning = withDefaults({{kWorkSize, 256}}, kawpow.tuningSpace(device));
        const auto context = std::make_shared<DeviceContext>(device, nullptr);
        const ProgramText text = searchText(kawpow.searchPlan({0}, tuning), ByteOrder::BigEndian, {}, tuning, device);
        const cl::Kernel kernel(ProgramCache(context, test::cacheFolder()).build(text, [] {}), "search");
        const cl_ulong bytes = kernel.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(context->device());
        QVERIFY2(bytes >= 16 << 10 && bytes <= 18 << 10, qPrintable(QString::number(bytes)));
    }

    void onlyHopperGetsCopiesOfTheCache() {
        const auto hasCopies = [&](const DeviceFacts& device) {
            return offers(algorithm("kawpow")->tuningSpace(device), "cache-copies", 8);
        };
        QVERIFY(hasCopies(nvidia("sm_90", "580.178.04")));
        QVERIFY(!hasCopies(nvidia("sm_90", "535.54.03")));
        QVERIFY(!hasCopies(nvidia("sm_89", "580.178.04")));
        QVERIFY(!hasCopies(nvidia("sm_120", "591.44")));
    }

    void earlierTuningResultsStillHold() {
        const QTemporaryDir folder;
        QVERIFY(writeWholeFile(folder.filePath("tuning.json"), R"({"GPU |  | 580.97 | kawpow": {"values":
            {"cache-on-multiplier": 1, "queues": 1, "register-limit": 48, "vendor-primitives": 1, "work-size": 128}}})"));
        QCOMPARE(
            describe(TuningStore(folder.path()).choose(nvidia("sm_86", "580.97"), *algorithm("kawpow"), {}).values),
            "cache-on-multiplier=1 queues=1 register-limit=48 vendor-primitives=1 work-size=128");
    }
};

QTEST_GUILESS_MAIN(ProgpowTest)
#include "progpow_test.moc"
