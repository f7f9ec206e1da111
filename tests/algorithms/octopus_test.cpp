// What is particular to Octopus.

#include "core/algorithms/octopus/field.h"
#include "core/algorithms/opencl/kernel_stage.h"
#include "core/algorithms/spot_check.h"
#include "tests/algorithms/fixtures.h"

#include <QTest>

using namespace headframe;

namespace {

/// The words 100, 1000, 247896 and 7, for which b² = 4ac.
const QByteArray kSquareHeader = QByteArray::fromHex("6400000000000000e803000000000000"
                                                     "58c80300000000000700000000000000");

/// Each epoch and variant is a program of its own, which takes a CPU runtime half a minute to compile. So it gets one,
/// unless HEADFRAME_EVERY_VARIANT is set.
bool isThorough() {
    return test::firstDevice().type != DeviceType::Cpu || qEnvironmentVariableIsSet("HEADFRAME_EVERY_VARIANT");
}

/// Every combination of the parameters that change the kernel's text, but for the work size.
std::vector<Tuning> variantsOn(const Algorithm& algorithm, const DeviceFacts& device) {
    std::vector<Tuning> variants(1);
    for (const TuningParameter& parameter : algorithm.tuningSpace(device)) {
        if (parameter.name == kQueues || parameter.name == kWorkSize || parameter.name == kRegisterLimit)
            continue;
        for (Tuning variant : std::exchange(variants, {})) {
            for (const int value : parameter.values) {
                variant[parameter.name] = value;
                variants.push_back(variant);
            }
        }
    }
    return variants;
}

std::vector<Candidate> sharesIn(const Batch& batch, const Reference& reference) {
    std::vector<Candidate> shares;
    for (quint32 offset = 0; offset < batch.count; ++offset) {
        const Digest digest = reference.hash(batch.inputs.front(), batch.firstNonce + offset);
        if (batch.target.isMetBy(digest.hash, ByteOrder::BigEndian))
            shares.push_back({batch.inputs.front(), batch.firstNonce + offset, digest});
    }
    return shares;
}

} // namespace

class OctopusTest : public QObject {
    Q_OBJECT

    const AlgorithmPtr m_octopus = *Registry::standard(test::cacheFolder()).find("octopus");

private slots:
    // The sizes at which main-net blocks give their published hashes.
    void dagSizes() {
        QCOMPARE(m_octopus->dagBytes({(1 << 19) - 1}), 4'294'966'528ULL);
        QCOMPARE(m_octopus->dagBytes({256 << 19}), 8'589'924'608ULL);
        QCOMPARE(m_octopus->dagBytes({161'619'713}), 9'462'346'496ULL);
        QVERIFY(m_octopus->check({}).error().message.english().contains("needs a block height"));
        QVERIFY(m_octopus->check({2048ULL << 19}).error().message.english().contains("past the last"));
    }

    void theNextDagIsBuiltShortlyBeforeItsHeight() {
        const auto& octopus = dynamic_cast<const KernelAlgorithm&>(*m_octopus);
        constexpr quint64 change = 309 << 19;
        QVERIFY(!octopus.nextPoint({change - 5000}));
        QCOMPARE(octopus.stageKey(octopus.nextPoint({change - 500}).value()), octopus.stageKey({change}));
        QVERIFY(octopus.stageKey({change - 1}) != octopus.stageKey({change}));
        QVERIFY(!octopus.nextPoint({change}));
        QVERIFY(!octopus.nextPoint({(2048ULL << 19) - 1}));
    }

    // One header in a million, so no published hash has it.
    void aPerfectSquareTakesTheNextWord() { QCOMPARE(octopus::Points(kSquareHeader).c.value(), 778'708U); }

    void anyRunOfNoncesOfAnyJob() {
        const AlgorithmPtr algorithm = *test::reducedRegistry().find("octopus");
        const auto searcher = algorithm->createSearcher({test::firstDevice(), test::cacheFolder()});
        const StagePtr stage = searcher->prepare(algorithm->pointAt(0), {{"hashes-at-once", 8}}, {});

        // Each launch changes the job. They lie across three groups, inside one, and at the very end.
        const QByteArray header = randomInput(algorithm->traits());
        for (const Batch& batch :
             {Batch{{header}, Target::fromExpectedHashes(6), 0x1'ffff'fffb, 64},
              Batch{{kSquareHeader}, Target::easiest(), 37, 26}, Batch{{header}, Target::easiest(), ~0ULL - 31, 32}}) {
            QVERIFY2(searchNow(*stage, batch).candidates == sharesIn(batch, *stage->facts().reference),
                     qPrintable(toHex(batch.inputs.front())));
        }
    }

    // The nonces before the first, which its group computes too, are neither searched nor skipped.
    void aCancelledLaunchSaysWhatItSkipped() {
        DeviceFacts device = test::firstDevice();
        if (device.type == DeviceType::Cpu) {
            device.vendor = Vendor::Nvidia;
            device.platformName += " as CUDA";
        }
        const AlgorithmPtr algorithm = *test::reducedRegistry().find("octopus");
        const auto searcher = algorithm->createSearcher({device, test::cacheFolder()});
        const StagePtr stage = searcher->prepare(algorithm->pointAt(0), {{kWorkSize, 32}, {kQueues, 1}}, {});
        if (!stage->facts().cancellable)
            QSKIP("This GPU's launches cannot be cancelled.");

        // The first launch holds the second back until it has been cancelled.
        const quint32 count = device.type == DeviceType::Cpu ? 20'000 : 20'000'000;
        const Batch batch{{randomInput(algorithm->traits())}, Target::fromExpectedHashes(count / 8.0), 17, count};
        const auto first = stage->launch(batch);
        const auto second = stage->launch(batch);
        second->cancel();
        std::optional<BatchResult> whole;
        std::optional<BatchResult> cut;
        QVERIFY(QTest::qWaitFor([&] { return whole || (whole = first->poll()); }, 280'000));
        QVERIFY(QTest::qWaitFor([&] { return cut || (cut = second->poll()); }, 280'000));
        QCOMPARE(whole->skipped, 0U);
        QVERIFY(cut->skipped > 0 || cut->candidates == whole->candidates);
        QVERIFY(cut->skipped < count || cut->candidates.empty());
        // Whole groups are skipped, of which the first has 15 nonces and the last 17.
        QVERIFY(QList<quint32>({0, 15, 17}).contains(cut->skipped % 32));
        for (const Candidate& candidate : cut->candidates)
            QCOMPARE(std::ranges::count(whole->candidates, candidate), 1);
    }

    void publishedVectors_data() {
        QTest::addColumn<Tuning>("variant");
        std::vector<Tuning> variants = variantsOn(*m_octopus, test::firstDevice());
        if (!isThorough())
            variants.resize(1);
        for (const Tuning& variant : variants)
            QTest::newRow(qPrintable(describe(variant))) << variant;
    }

    void publishedVectors() {
        QFETCH(const Tuning, variant);
        std::vector<test::Vector> vectors = test::publicVectors();
        std::erase_if(vectors, [](const test::Vector& vector) {
            return vector.algorithm != "octopus" || (!isThorough() && vector.point.height < 161'000'000);
        });
        if (vectors.empty())
            QSKIP("The public vectors are not beside the checkout.");

        // Without a searcher, whose own checks would take an interpreter hours.
        const auto& octopus = dynamic_cast<const KernelAlgorithm&>(*m_octopus);
        const DeviceFacts device = test::firstDevice();
        const auto context = std::make_shared<DeviceContext>(device, nullptr);
        ProgramCache programs(context, test::cacheFolder());
        Launcher launcher(context);
        const Tuning tuning = withDefaults(variant, octopus.tuningSpace(device));
        for (const test::Vector& vector : vectors) {
            const ReferencePtr reference = *octopus.reference(vector.point);
            const SearchPlan plan = octopus.searchPlan(vector.point, tuning);
            const ProgramText text = searchText(plan, ByteOrder::BigEndian, std::nullopt, tuning, device);
            const cl::Buffer seed = uploadSeed(*context, launcher.sideQueue(), reference->dagSeed());
            KernelStage stage(octopus, *context, launcher, {plan, programs.build(text, [] {}), nullptr, seed},
                              {reference, tuning});
            const SpotCheck check = SpotCheck::of(vector.candidate, ByteOrder::BigEndian);
            QVERIFY2(searchNow(stage, check.batch).candidates == check.expected, qPrintable(vector.id));
        }
    }
};

QTEST_GUILESS_MAIN(OctopusTest)
#include "octopus_test.moc"
