// The kernels against published hashes, at the chains' real sizes.

#include "core/algorithms/ethash/ethash.h"
#include "core/algorithms/opencl/kernel_stage.h"
#include "core/algorithms/progpow/progpow.h"
#include "core/algorithms/spot_check.h"
#include "tests/algorithms/fixtures.h"
#include "tests/algorithms/noting_store.h"

#include <QTest>

using namespace headframe;

namespace {

std::optional<test::Vector> vectorNamed(const QString& id) {
    const auto vectors = test::publicVectors();
    const auto found = std::ranges::find(vectors, id, &test::Vector::id);
    return found == vectors.end() ? std::nullopt : std::optional(*found);
}

} // namespace

class FullSizeTest : public QObject {
    Q_OBJECT

private slots:
    void onComputedItems_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"kawpow", "ethash", "autolykos2", "scrypt", "sha256d"})
            QTest::newRow(name) << name;
    }

    // Preparing a stage includes the known answer. Then come the public vectors that need no further program.
    void onComputedItems() {
        QFETCH(const QString, name);
        const AlgorithmPtr algorithm = *Registry::standard(test::cacheFolder()).find(name);
        const auto& kernels = dynamic_cast<const KernelAlgorithm&>(*algorithm);
        const KnownAnswer known = kernels.knownAnswer().value();
        std::vector<test::Vector> vectors = test::publicVectors();
        std::erase_if(vectors, [&](const test::Vector& vector) {
            return vector.algorithm != name ||
                   (algorithm->dagBytes(known.point) > 0 && vector.id != "autolykos2-erg-1761795");
        });
        vectors.push_back({"known answer", name, known.point, known.candidate});

        const auto searcher = algorithm->createSearcher({test::firstDevice(), test::cacheFolder(), false});
        for (const test::Vector& vector : vectors) {
            const StagePtr stage = searcher->prepare(vector.point, {}, {});
            const SpotCheck check = SpotCheck::of(vector.candidate, algorithm->traits().layout.hashOrder);
            QVERIFY2(searchNow(*stage, check.batch).candidates == check.expected, qPrintable(vector.id));
        }
    }

    void pastFourGibibytes_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<quint64>("largestBuffer");
        QTest::newRow("KawPow in one buffer") << "kawpow-rvn-4415577" << (8ULL << 30);
        QTest::newRow("KawPow in four") << "kawpow-rvn-4415577" << (3ULL << 29);
        QTest::newRow("Etchash in five") << "etchash-etc-share-2026" << 1'000'000'000ULL;
    }

    // The buffers have their real size, but a CPU runtime gives memory only to the pages that are touched.
    void pastFourGibibytes() {
        QFETCH(const QString, id);
        QFETCH(const quint64, largestBuffer);
        const auto vector = vectorNamed(id);
        DeviceFacts device = test::firstDevice();
        if (!vector)
            QSKIP("The public vectors are not beside the checkout.");
        if (device.largestBufferBytes < largestBuffer || device.memoryBytes < 7ULL << 30)
            QSKIP("This computer's memory is too small.");
        device.largestBufferBytes = largestBuffer;

        const auto store = std::make_shared<test::NotingStore>(test::cacheFolder());
        const AlgorithmPtr made =
            vector->algorithm == "kawpow" ? makeProgpow(progpow::kawpow(), store) : makeEtchash(store);
        const auto& algorithm = dynamic_cast<const KernelAlgorithm&>(*made);
        const ReferencePtr reference = *algorithm.reference(vector->point);
        reference->hash(vector->candidate.input, vector->candidate.nonce);
        QVERIFY(std::ranges::max(store->read).first * 64ULL > 1ULL << 32);

        const auto context = std::make_shared<DeviceContext>(device, nullptr);
        ProgramCache programs(context, test::cacheFolder());
        Launcher launcher(context);
        const DagPlan plan = algorithm.dagPlan(vector->point).value();
        const auto dag = std::make_shared<Dag>(context, plan);
        const cl::Program builder = programs.build(buildText(plan, false, device), [] {});
        const cl::Buffer seed = uploadSeed(*context, launcher.sideQueue(), reference->dagSeed());
        double itemsPerSecond = 0;
        for (const auto& [first, end] : store->read)
            QVERIFY(dag->build(launcher.sideQueue(), builder, seed, first, end, {}, itemsPerSecond));

        const Tuning tuning = withDefaults({}, algorithm.tuningSpace(device));
        const SearchPlan search = algorithm.searchPlan(vector->point, tuning);
        const ProgramText text = searchText(search, ByteOrder::BigEndian, dag->layout(), tuning, device);
        KernelStage stage(algorithm, *context, launcher, {search, programs.build(text, [] {}), dag},
                          {reference, tuning});
        const SpotCheck check = SpotCheck::of(vector->candidate, ByteOrder::BigEndian);
        QVERIFY(searchNow(stage, check.batch).candidates == check.expected);
    }

    void aDagLargerThanTheGpuIsExplained() {
        DeviceFacts device = test::firstDevice();
        device.memoryBytes = 4ULL << 30;
        const AlgorithmPtr kawpow = *Registry::standard({}).find("kawpow");
        try {
            kawpow->createSearcher({device})->prepare({4'660'000}, {}, {});
            QFAIL("It was not refused.");
        } catch (const DeviceFailure& failure) {
            QCOMPARE(failure.kind, FaultKind::Unsuitable);
            QCOMPARE(failure.message.english(), "KawPow needs 6,214 MiB of VRAM, and 4,096 MiB is free.");
        }
    }

    void theNextDagIsBuiltAheadOnlyWithMemoryToSpare() {
        const AlgorithmPtr algorithm = *test::reducedRegistry().find("autolykos2");
        const auto searcher = algorithm->createSearcher({test::firstDevice(), test::cacheFolder()});
        const auto ahead = [](quint64 freeBytes) {
            return PrepareControl{.isUrgent = [] { return false; },
                                  .freeMemoryBytes = [freeBytes] { return freeBytes; }};
        };
        StagePtr current = searcher->prepare({1}, {}, {});
        QVERIFY(current->facts().dagBuildTime);
        QVERIFY(!searcher->prepare({2}, {}, ahead(1ULL << 30)));
        const StagePtr next = searcher->prepare({2}, {}, ahead(1ULL << 40));
        for (const StagePtr& stage : {current, next})
            SpotCheck::draw(*stage->facts().reference, algorithm->traits(), 1).require(*stage);

        // The first table's buffers now take the third, and the second is untouched.
        current.reset();
        QVERIFY(searcher->prepare({3}, {}, {}));
        SpotCheck::draw(*next->facts().reference, algorithm->traits(), 1).require(*next);
    }

    void programsAreCachedByDriver() {
        const QTemporaryDir folder;
        const auto compiles = [&](const QString& driverVersion, const QByteArray& options) {
            DeviceFacts device = test::firstDevice();
            device.platformVersion = driverVersion;
            bool compiled = false;
            ProgramCache(std::make_shared<DeviceContext>(device, nullptr), folder.path())
                .build({"__kernel void k(__global int* a) { *a = 1; }", options}, [&] { compiled = true; });
            return compiled;
        };
        const QString version = test::firstDevice().platformVersion;
        QVERIFY(compiles(version, "-w"));
        QVERIFY(!compiles(version, "-w"));
        QVERIFY(compiles(version, "-w -DOTHER"));
        QVERIFY(compiles(version + " updated", "-w"));
    }
};

QTEST_GUILESS_MAIN(FullSizeTest)
#include "full_size_test.moc"
