// The kernels against the CPU at reduced sizes. CTest runs this on each OpenCL runtime.

#include "core/algorithms/opencl/kernel_algorithm.h"
#include "core/algorithms/spot_check.h"
#include "tests/algorithms/fixtures.h"

#include <QTest>

using namespace headframe;

class KernelTest : public QObject {
    Q_OBJECT

    const Registry m_registry = test::reducedRegistry();

private slots:
    void findExactlyWhatTheCpuFinds_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<Tuning>("tuning");
        QTest::addColumn<int>("largestGroup");
        QTest::addColumn<int>("largestBuffer");

        QTest::newRow("sha256d") << "sha256d" << Tuning{{"versions", 1}} << 16 << 0;
        QTest::newRow("sha256d, rolled, 12 work-items") << "sha256d" << Tuning{{"versions", 4}} << 12 << 0;
        QTest::newRow("scrypt") << "scrypt" << Tuning{{"skip-every", 0}} << 16 << 0;
        QTest::newRow("scrypt, skipping rows") << "scrypt" << Tuning{{"skip-every", 3}} << 24 << 0;
        QTest::newRow("ethash") << "ethash" << Tuning{{"hashes-at-once", 1}} << 16 << 0;
        QTest::newRow("etchash, split") << "etchash" << Tuning{{"hashes-at-once", 4}} << 24 << 13'000;
        QTest::newRow("kawpow") << "kawpow" << Tuning{} << 16 << 0;
        QTest::newRow("kawpow, split") << "kawpow" << Tuning{} << 48 << 13'000;
        QTest::newRow("octopus") << "octopus" << Tuning{{"float-quotients", 0}, {"hashes-at-once", 2}} << 64 << 0;
        QTest::newRow("octopus, floats, split")
            << "octopus" << Tuning{{"float-quotients", 1}, {"hashes-at-once", 1}} << 32 << 24'000;
        QTest::newRow("autolykos2") << "autolykos2" << Tuning{} << 16 << 0;
        QTest::newRow("autolykos2, split") << "autolykos2" << Tuning{{"reads-at-once", 4}} << 6 << 4096;
    }

    void findExactlyWhatTheCpuFinds() {
        QFETCH(const QString, name);
        QFETCH(Tuning, tuning);
        QFETCH(const int, largestGroup);
        QFETCH(const int, largestBuffer);
        const AlgorithmPtr algorithm = *m_registry.find(name);
        const AlgorithmTraits& traits = algorithm->traits();
        DeviceFacts device = test::firstDevice();
        device.largestWorkGroup = tuning[kWorkSize] = largestGroup;
        device.hasInt64 = dynamic_cast<const KernelAlgorithm&>(*algorithm).needs().int64;
        if (largestBuffer > 0)
            device.largestBufferBytes = largestBuffer;

        try {
            const auto searcher = algorithm->createSearcher({device, test::cacheFolder()});
            const StagePtr stage = searcher->prepare(algorithm->pointAt(31'000), tuning, {});
            QCOMPARE(stage->facts().tuning, withDefaults(tuning, algorithm->tuningSpace(device)));

            // More than one group, the last of them partial, across the carry into the nonce's upper half.
            Batch batch{rollVersions(randomInput(traits), 0x6000, stage->facts().versions),
                        Target::fromExpectedHashes(7)};
            batch.count = std::min<quint32>(largestGroup + 3, stage->facts().largestCount);
            batch.firstNonce =
                traits.layout.lastNonce() >> 32 == 0 ? traits.layout.lastNonce() - batch.count + 1 : 0x1'ffff'fffb;
            std::vector<Candidate> expected;
            for (quint32 offset = 0; offset < batch.count; ++offset) {
                for (const QByteArray& input : batch.inputs) {
                    const Digest digest = stage->facts().reference->hash(input, batch.firstNonce + offset);
                    if (batch.target.isMetBy(digest.hash, traits.layout.hashOrder))
                        expected.push_back({input, batch.firstNonce + offset, digest});
                }
            }
            QVERIFY(std::ranges::is_permutation(searchNow(*stage, batch).candidates, expected));
        } catch (const DeviceFailure& failure) {
            QFAIL(qPrintable(failure.message.english() + failure.buildLog));
        }
    }

    void allOfTheTargetCounts() {
        const AlgorithmPtr algorithm = *m_registry.find("sha256d");
        const auto searcher = algorithm->createSearcher({test::firstDevice(), test::cacheFolder()});
        const StagePtr stage = searcher->prepare({}, {{kWorkSize, 16}, {"versions", 1}}, {});
        const QByteArray input = randomInput(algorithm->traits());
        SpotCheck check = SpotCheck::of({input, 5, stage->facts().reference->hash(input, 5)}, ByteOrder::LittleEndian);
        QVERIFY(searchNow(*stage, check.batch).candidates == check.expected);
        check.batch.target = check.batch.target.previous();
        QVERIFY(searchNow(*stage, check.batch).candidates.empty());

        const BatchResult full = searchNow(*stage, {{input}, Target::easiest(), 0, kResultCapacity});
        QVERIFY(!full.overflowed && full.candidates.size() == kResultCapacity);
        QVERIFY(searchNow(*stage, {{input}, Target::easiest(), 0, kResultCapacity + 1}).overflowed);
    }

    void cleanup() { test::verifyOclgrindLog(); }
};

QTEST_GUILESS_MAIN(KernelTest)
#include "kernel_test.moc"
