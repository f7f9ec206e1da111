#include "core/algorithms/randomx/randomx.h"
#include "core/algorithms/spot_check.h"
#include "core/system/processor.h"

#include <QTest>

using namespace headframe;

namespace {

constexpr quint64 kMebibyte = 1 << 20;
const Tuning kUnhurried{{"low-priority", 0}};

DeviceFacts processor(quint32 threads, quint32 cores, quint64 cacheMebibytes, quint64 memoryMebibytes = 1 << 20) {
    return {.type = DeviceType::Cpu,
            .memoryBytes = memoryMebibytes * kMebibyte,
            .computeUnits = threads,
            .runtime = Runtime::Native,
            .cores = cores,
            .cacheBytes = cacheMebibytes * kMebibyte};
}

} // namespace

class RandomxTest : public QObject {
    Q_OBJECT

    const AlgorithmPtr m_randomx = makeRandomx();
    // Case 1a of tevador/RandomX, src/tests/tests.cpp.
    const ChainPoint m_point{{}, "test key 000"};
    const Candidate m_known{
        "This is a test", 0, {*parseHash(u"639183aae1bf4c9a35884cb46b09cad9175f04efd7684e7262a0ac1c2f0b4e3f")}};
    const ReferencePtr m_reference = m_randomx->reference(m_point).value();

    void requireRightHashes(Stage& stage) const {
        SpotCheck::of(m_known, ByteOrder::LittleEndian).require(stage);
        SpotCheck::draw(*m_reference, m_randomx->traits(), 1).require(stage);
    }

private slots:
    void theReferenceMeetsAKnownAnswer() {
        QVERIFY(m_reference->hash(m_known.input, 0) == m_known.digest);
        QCOMPARE(m_randomx->reference(m_point).value(), m_reference);
    }

    void aKeyIsNeeded() {
        QVERIFY(m_randomx->check({5}).error().message.english().contains("seed hash"));
        QVERIFY(!m_randomx->reference({{}, QByteArray(61, 'k')}));
    }

    void theNextKeyIsKnownForTheLast64Blocks() {
        const auto searcher = m_randomx->createSearcher({processor(1, 1, 8)});
        QVERIFY(!searcher->nextPoint(m_randomx->pointAt(2048)));
        QCOMPARE(searcher->nextPoint(m_randomx->pointAt(2049))->key, m_randomx->pointAt(2113).key);
        QCOMPARE(m_randomx->pointAt(2112).key, m_randomx->pointAt(0).key);
        QVERIFY(!searcher->nextPoint({{}, "same", "same"}));
    }

    void threadsAreFittedToTheCache() {
        const auto threadsOn = [&](const DeviceFacts& device) {
            return withDefaults({}, m_randomx->tuningSpace(device)).at("threads");
        };
        QCOMPARE(threadsOn(processor(16, 8, 32)), 16);
        QCOMPARE(threadsOn(processor(8, 4, 8)), 4);
        QCOMPARE(threadsOn(processor(4, 4, 6)), 3);
        QCOMPARE(threadsOn(processor(2, 2, 96)), 2);
        QCOMPARE(threadsOn(processor(4, 4, 1)), 4);
    }

    void aSmallComputerMinesInLightMode() {
        QStringList warnings;
        const DeviceFacts small = processor(3, 3, 8, 2048);
        QVERIFY(checkDagFits(*m_randomx, m_point, small));
        if (freeSystemMemory().hugePageBytes >= randomx::kDatasetBytes)
            QSKIP("The huge pages that are set aside here would hold the dataset.");
        const auto searcher =
            m_randomx->createSearcher({.device = small, .log = [&](LogLevel level, const Text& text) {
                                           warnings << (level == LogLevel::Warning ? text.english() : QString());
                                       }});
        const StagePtr stage = searcher->prepare(m_point, kUnhurried, {});
        QCOMPARE(stage->facts().tuning.at("light"), 1);
        QCOMPARE(warnings.filter("light mode").size(), 1);
        requireRightHashes(*stage);
    }

    void aCancelledLaunchAccountsForEveryNonce() {
        const auto searcher = m_randomx->createSearcher({.device = processor(2, 2, 8), .storeDag = false});
        const StagePtr stage = searcher->prepare(m_point, kUnhurried, {});
        const Batch batch{{randomInput(m_randomx->traits())}, Target::easiest(), 0xfff00000, 1 << 20};
        const auto launch = stage->launch(batch);
        QTest::qWait(60);
        launch->cancel();
        std::optional<BatchResult> result;
        QVERIFY(QTest::qWaitFor([&] { return result || (result = launch->poll()); }, 60'000));
        QCOMPARE(result->candidates.size() + result->skipped, batch.count);
        for (quint64 nonce = batch.firstNonce; const Candidate& found : result->candidates)
            QVERIFY(found.nonce == nonce++ && found.digest == m_reference->hash(found.input, found.nonce));
        requireRightHashes(*stage);
    }

    void aBuildCanBeStopped() {
        std::stop_source stop;
        const auto searcher = m_randomx->createSearcher({processor(2, 2, 8)});
        const auto stopWhenBuilding = [&](const Progress& progress) {
            if (progress.fraction > 0.0)
                stop.request_stop();
        };
        const StagePtr stage =
            searcher->prepare(m_point, kUnhurried, {.stop = stop.get_token(), .progress = stopWhenBuilding});
        if (!stop.stop_requested())
            QSKIP("There is too little free memory for a dataset.");
        QVERIFY(!stage);
    }

    void aDagBegunAheadIsRightAndOutlastsAChangeOfThreads() {
        double built = 0;
        const auto searcher = m_randomx->createSearcher({processor(2, 2, 8)});
        const PrepareControl control{.isUrgent = [&] { return built > 0.01; },
                                     .progress = [&](const Progress& step) { built = step.fraction.value_or(built); }};
        StagePtr stage = searcher->prepare(m_point, kUnhurried, control);
        if (!stage || stage->facts().tuning.at("light") == 1)
            QSKIP("There is too little free memory for a dataset.");
        requireRightHashes(*stage);

        stage.reset();
        stage = searcher->prepare(m_point, {{"threads", 1}, {"low-priority", 0}}, {});
        QVERIFY(!stage->facts().dagBuildTime && stage->facts().tuning.at("light") == 0);
        requireRightHashes(*stage);
    }
};

QTEST_GUILESS_MAIN(RandomxTest)
#include "randomx_test.moc"
