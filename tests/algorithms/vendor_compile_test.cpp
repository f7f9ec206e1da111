// Each kernel, with the defaults that a GPU would get, through the compiler for that GPU.

#include "tests/algorithms/offline/compilers.h"

#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>

using namespace headframe;
using namespace headframe::offline;

namespace {

struct Promise {
    /// In the order of `kTargets`: threads on a multiprocessor or Xe-core, and for AMD waves on a SIMD.
    std::vector<int> occupancy;
    int readsInFlight = 0;
};

const QStringList kTargets{"sm_61",  "sm_75",   "sm_86",   "sm_89",   "sm_120",
                           "gfx803", "gfx1030", "gfx1100", "gfx1201", "acm-g10"};

/// By the kernel's last file. `./run kernels` prints the present figures.
const std::map<QString, Promise> kPromises{
    {"autolykos2/build.cl", {{512, 512, 512, 512, 512, 3, 16, 16, 16, 1024}, 0}},
    {"autolykos2/search.cl", {{512, 896, 1024, 1024, 1024, 4, 12, 16, 16, 1024}, 4}},
    {"ethash/build.cl", {{768, 896, 768, 768, 640, 3, 10, 16, 12, 1024}, 4}},
    {"ethash/search.cl", {{640, 768, 768, 768, 512, 2, 10, 16, 16, 1024}, 4}},
    {"octopus/search.cl", {{256, 256, 256, 256, 256, 1, 4, 5, 5, 512}, 8}},
    {"progpow/search.cl", {{1024, 768, 1024, 1024, 1024, 3, 12, 16, 16, 1024}, 1}},
    {"quantus/search.cl", {{512, 512, 512, 512, 512, 4, 12, 16, 16, 1024}, 0}},
    {"scrypt/search.cl", {{512, 384, 576, 576, 512, 1, 5, 5, 5, 512}, 4}},
    {"sha256d/search.cl", {{512, 512, 512, 512, 512, 3, 9, 8, 8, 1024}, 0}},

};

} // namespace

class VendorCompileTest : public QObject {
    Q_OBJECT

    const Registry m_registry = Registry::standard({});

    static const PosedGpu& gpuFor(const QString& target) {
        return *std::ranges::find(posedGpus(), target, &PosedGpu::target);
    }

    Tuning defaultsOn(const QString& target, const QString& algorithm) const {
        return withDefaults({}, (*m_registry.find(algorithm))->tuningSpace(gpuFor(target).facts));
    }

private slots:
    void defaultsFitTheGpu_data() {
        QTest::addColumn<QString>("target");
        for (const QString& target : kTargets)
            QTest::newRow(qPrintable(target)) << target;
    }

    void defaultsFitTheGpu() {
        QFETCH(const QString, target);
        const PosedGpu& gpu = gpuFor(target);
        if (const QString missing = missingCompiler(gpu.facts.vendor); !missing.isEmpty())
            QSKIP(qPrintable("There is no " + missing + "; ./run tests installs what it can."));

        // One algorithm stands for all that share its files.
        std::map<QString, Kernel> kernels;
        for (const Kernel& kernel : kernelsFor(m_registry, gpu.facts))
            kernels.try_emplace(kernel.files.last(), kernel);
        const QTemporaryDir folder;
        std::map<QString, Result<KernelCost>> costs;
        QThreadPool pool;
        for (const auto& each : kernels)
            pool.start([&, cost = &costs[each.first]] { *cost = compile(each.second, gpu, folder.path()); });
        pool.waitForDone();

        QStringList faults;
        for (const auto& [file, cost] : costs) {
            QVERIFY2(cost, qPrintable(file + ": " + (cost ? QString() : cost.error().message.english())));
            qInfo().noquote() << tableRow(kernels.at(file), gpu, *cost);
            QVERIFY2(kPromises.contains(file), qPrintable("State the occupancy of " + file));
            const Promise& promise = kPromises.at(file);
            if (cost->spilledBytes > 0)
                faults << QString("%1 spills %2 bytes.").arg(file).arg(cost->spilledBytes);
            if (cost->occupancy < promise.occupancy.at(kTargets.indexOf(target)))
                faults << QString("%1 has an occupancy of %2.").arg(file).arg(cost->occupancy);
            // Intel's listing does not tell reads of a private array from those of VRAM.
            if (gpu.facts.vendor != Vendor::Intel && cost->loop.readsInFlight < promise.readsInFlight)
                faults << QString("%1 has %2 reads in flight.").arg(file).arg(cost->loop.readsInFlight);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u' ')));
    }

    void pascalLeavesItsMultiplierAlone() {
        QCOMPARE(defaultsOn("sm_61", "sha256d").at(kUseMultiplier), 0);
        QCOMPARE(defaultsOn("sm_75", "sha256d").at(kUseMultiplier), 1);
        for (const Kernel& kernel : kernelsFor(m_registry, gpuFor("sm_61").facts))
            QVERIFY(kernel.text.source.contains("#define USE_MULTIPLIER 0\n"));
    }

    void amdsOlderCompilerGetsPortableKernels() {
        DeviceFacts device = gpuFor("gfx803").facts;
        for (const char* version : {"3584.0 (PAL,HSAIL)", "3224.4"}) {
            device.driverVersion = version;
            QVERIFY(vendorMacro(device).isEmpty());
        }
        for (const char* version : {"3584.0 (PAL,LC)", "3649.0 (HSA1.1,LC)"}) {
            device.driverVersion = version;
            QCOMPARE(vendorMacro(device), "AMD_PRIMITIVES");
        }
    }
};

QTEST_GUILESS_MAIN(VendorCompileTest)
#include "vendor_compile_test.moc"
