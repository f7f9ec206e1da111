// The form of each kernel that NVIDIA's GPUs run where there is no watchdog, on a runtime that poses as one.
// OpenCL allows barriers under a condition that a group decides as one. PoCL 3.1 miscompiles them, so this is rusticl.

#include "core/algorithms/opencl/kernel_algorithm.h"
#include "core/algorithms/spot_check.h"
#include "tests/algorithms/fixtures.h"

#include <QTest>

#include <thread>

// moc cannot parse <chrono> when that comes first.
#ifndef Q_MOC_RUN
#include "core/algorithms/opencl/display_watch.h"
#endif

using namespace headframe;

class CancelTest : public QObject {
    Q_OBJECT

    const Registry m_registry = everyKernel();

    /// ProgPoW's other variants have KawPow's kernel.
    static Registry everyKernel() {
        const Registry reduced = test::reducedRegistry();
        const Registry standard = Registry::standard({});
        std::vector<AlgorithmPtr> algorithms = reduced.all();
        for (const AlgorithmPtr& algorithm : standard.all()) {
            const auto* kernel = dynamic_cast<const KernelAlgorithm*>(algorithm.get());
            if (kernel && !kernel->dagPlan(kernel->pointAt(0)) && !reduced.find(kernel->traits().name))
                algorithms.push_back(algorithm);
        }
        return Registry(algorithms);
    }

    static DeviceFacts posedDevice() {
        DeviceFacts device = test::firstDevice();
        device.vendor = Vendor::Nvidia;
        device.platformName += " as CUDA";
        return device;
    }

    static BatchResult resultOf(Launch& launch) {
        for (;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
            if (const auto result = launch.poll())
                return *result;
        }
    }

private slots:
    void aCancelledLaunchSkipsItsNonces_data() {
        QTest::addColumn<QString>("name");
        for (const AlgorithmPtr& algorithm : m_registry.all())
            QTest::newRow(qPrintable(algorithm->traits().name)) << algorithm->traits().name;
    }

    void aCancelledLaunchSkipsItsNonces() {
        QFETCH(const QString, name);
        const AlgorithmPtr algorithm = *m_registry.find(name);
        const auto searcher = algorithm->createSearcher({posedDevice(), test::cacheFolder()});
        StagePtr stage;
        try {
            stage = searcher->prepare(algorithm->pointAt(31'000), {}, {});
        } catch (const DeviceFailure& failure) {
            QFAIL(qPrintable(failure.message.english() + failure.buildLog));
        }
        QVERIFY(stage->facts().cancellable);

        // The flag races with the kernel, so the launch waits behind another, which grows until the flag wins.
        // The last group is partial, and the first nonce is not aligned.
        const Batch batch{{randomInput(algorithm->traits())}, Target::fromExpectedHashes(6), 5, 67};
        const BatchResult whole = searchNow(*stage, batch);
        quint32 skipped = 0;
        for (quint32 ahead = 64; ahead <= 1 << 16 && skipped < batch.count; ahead *= 2) {
            const auto first = stage->launch({batch.inputs, Target::fromExpectedHashes(1e9), 0, ahead});
            const auto second = stage->launch(batch);
            second->cancel();
            QCOMPARE(resultOf(*first).skipped, 0U);
            const BatchResult cancelled = resultOf(*second);
            skipped = cancelled.skipped;
            QVERIFY(skipped > 0 || cancelled.candidates == whole.candidates);
            QVERIFY(skipped < batch.count || cancelled.candidates.empty());
        }
        QCOMPARE(skipped, batch.count);
    }

    void aDesktopWithNoWatchdogGetsShortLaunches() {
        const auto hasLongLaunches = [&](const QString& pciAddress) {
            DeviceFacts device = posedDevice();
            device.pciAddress = pciAddress;
            return DisplayWatch(device).allowsLongLaunches();
        };
        // The stand-in for NVML has a GeForce that drives a display, and a server's GPU.
        QVERIFY(!hasLongLaunches("0000:41:00.0"));
        QVERIFY(hasLongLaunches("0000:00:06.0"));
    }
};

QTEST_GUILESS_MAIN(CancelTest)
#include "cancel_test.moc"
