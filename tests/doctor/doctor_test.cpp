#include "core/doctor/bug_report.h"
#include "core/doctor/doctor.h"
#include "tests/support/driver_fixtures.h"
#include "tests/support/public_data.h"

#include <QRegularExpression>
#include <QTest>
#include <QTranslator>

using namespace headframe;
using namespace headframe::test;

namespace {

const PciGpu geForce{"0000:01:00.0", 0x10de, 0x2484, "nvidia"};
const PciGpu radeon{"0000:01:00.0", 0x1002, 0x73bf, "amdgpu"};
const PciGpu arc{"0000:01:00.0", 0x8086, 0x56a0, "i915"};
const PciGpu integrated{"0000:00:02.0", 0x8086, 0x3e92, "i915", true};
const PciGpu serverConsole{"0000:05:00.0", 0x1a03, 0x2000, "ast"};

/// A Debian computer, and what befalls its first device.
struct Rig {
    std::vector<PciGpu> gpus;
    std::vector<DriverReport> drivers;
    SystemFacts system;
    std::optional<DeviceFault> fault;
    DeviceCondition condition;
    std::set<Runtime> runtimes{Runtime::OpenCl};

    Computer computer() const {
        Computer computer{system, collectDevices(drivers)};
        computer.system.gpus = gpus;
        if (system.system == OperatingSystem::Linux && system.distributions.isEmpty())
            computer.system.distributions = {"debian"};
        return computer;
    }

    std::vector<Finding> findings() const {
        const Computer examined = computer();
        const QString id = examined.discovery.devices.empty() ? QString() : examined.discovery.devices.front().id;

        Symptoms symptoms{.conditions = {{id, condition}},
                          .runtimes = runtimes,
                          .registry = Registry::standard({}),
                          .today = {2027, 1, 15}};
        if (fault)
            symptoms.faults.emplace_back(*fault).deviceId = id;
        return diagnose(examined, symptoms);
    }
};

SystemFacts windows(SystemFacts facts = {}) {
    facts.system = OperatingSystem::Windows;
    return facts;
}

DriverReport failed(DriverState state, const QString& icdFile = "/etc/OpenCL/vendors/amdocl64.icd") {
    return {.library = "libamdocl64.so", .icdFile = icdFile, .state = state, .detail = Text::verbatim("No such file")};
}

DriverReport appSdk(const QString& build, const QString& chip) {
    return driver("libamdocl64.so", "CL_PLATFORM_VERSION=OpenCL 1.1 AMD-APP (" + build + ')',
                  {"CL_DEVICE_VENDOR_ID=0x1002;CL_DEVICE_NAME=" + chip});
}

Rig failing(DeviceFault fault, const DriverReport& driver = nvidiaDriver(), const SystemFacts& system = {}) {
    return {.drivers = {driver}, .system = system, .fault = std::move(fault)};
}

struct Example {
    QString rule;
    QString words;
    Rig rig;
};

std::vector<Example>& examples() {
    static std::vector<Example> all;
    return all;
}

/// The rule must fire alone, but for those that say that there is no GPU. Its finding must contain `words`.
void expect(const char* rule, const char* words, const Rig& rig) {
    examples().push_back({rule, words, rig});
}

/// Puts every message in brackets, for as long as it lives.
class MarkingTranslator : public QTranslator {
public:
    MarkingTranslator() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*hint*/, int /*count*/) const override {
        return u'«' + QString::fromUtf8(source) + u'»';
    }
};

void addVramRows() {
    const auto mining = [](const char* name, quint64 height, Workload work, const QString& device = {},
                           std::optional<quint64> freeNow = {}) {
        work.algorithm = *Registry::standard({}).find(name);
        work.point = work.algorithm->pointAt(height);
        const SensorReading sensors{.coreCelsius = 60, .freeMemoryBytes = freeNow};
        return Rig{.drivers = {nvidiaDriver(device)}, .condition = {.sensors = sensors, .work = work}};
    };
    expect("too-little-vram", "5,992 MiB DAG", mining("kawpow", 4'660'000, {}, "CL_DEVICE_GLOBAL_MEM_SIZE=6442450944"));
    expect("vram-taken", "5,120 MiB", mining("kawpow", 4'660'000, {.idleFreeBytes = 5ULL << 30}));
    // Ergo's table becomes 7.84 GiB 26,800 blocks of 121 s later, which is 37.5 days.
    expect("dag-outgrows-gpu", "2027-02-22", mining("autolykos2", 1'970'000, {}));
    expect("vram-paging", "fell from 30.00 MH/s",
           mining("kawpow", 4'660'000, {.hashrate = 9e6, .bestHashrate = 30e6}, {}, 40 << 20));
    expect("vram-paging", "PCIe", mining("kawpow", 4'660'000, {.hashrate = 8e5, .bestHashrate = 8e5}));
}

void addProcessorRows() {
    const auto mining = [](SystemFacts system, quint64 gibibytes, bool transparent = false) {
        system.processor = {.threads = 16, .memoryBytes = gibibytes << 30, .transparentHugePages = transparent};
        return Rig{.system = system, .runtimes = {Runtime::Native}};
    };
    expect("no-huge-pages", "sudo sysctl vm.nr_hugepages=1186", mining({}, 16));
    expect("no-huge-pages", "NOTE: No huge pages are set aside", mining({}, 16, true));
    expect("no-huge-pages", "Lock pages in memory", mining(windows(), 16));
    expect("light-mode", "a tenth of the speed", mining({}, 2));
}

void addSetupRows() {
    const SystemFacts display{.ownerVariables = {{"DISPLAY", ":0"}}};
    DriverReport unregistered = nvidiaDriver();
    unregistered.origin = DriverOrigin::Unregistered;

    expect("no-opencl", "neither an OpenCL loader", {});
    expect("no-opencl", "from NVIDIA, AMD or Intel", {.system = windows()});
    expect("no-device", "No working OpenCL driver", {.system = {.loaderPath = "/usr/lib/libOpenCL.so.1"}});
    expect("no-device", "rusticl (no device)", {.drivers = {withoutDevices(rusticlDriver())}});
    expect("cpu-only", "It can mine Monero", {.drivers = {poclDriver()}});
    expect("icd-library-missing", "amdocl64.icd names libamdocl64.so", {.drivers = {failed(DriverState::NotLoadable)}});
    expect("icd-library-missing", "empty.icd names no library",
           {.drivers = {{.icdFile = "/etc/empty.icd", .state = DriverState::NotLoadable}}});
    expect("icd-unreadable", R"(chmod a+rX '/etc/it'\''s $(x).icd')",
           {.drivers = {failed(DriverState::UnreadableIcdFile, "/etc/it's $(x).icd")}});
    expect("driver-crashes", "libamdocl64.so crashes", {.drivers = {failed(DriverState::Crashed)}});
    expect("driver-hangs", "HEADFRAME_DRIVER_TIMEOUT", {.drivers = {failed(DriverState::Hung)}});
    expect("drivers-redirected", "unset OCL_ICD_VENDORS",
           {{geForce}, {nvidiaDriver()}, {.ownerVariables = {{"OCL_ICD_VENDORS", "/opt/icd"}}}});
    expect("nvidia-icd-missing", "tee /etc/OpenCL/vendors/nvidia.icd", {{geForce}, {poclDriver(), unregistered}});
    expect("cuda-toolkit-loader", "LD_LIBRARY_PATH",
           {{geForce}, {nvidiaDriver()}, {.loaderPath = "/usr/local/cuda-13.0/lib64/libOpenCL.so.1"}});
    expect("duplicate-device", "so does Clover", {{radeon}, {cloverDriver(), rocmDriver()}});
    expect("rusticl-enabled", "RUSTICL_ENABLE=radeonsi",
           {{radeon}, {rusticlDriver()}, {.appliedVariables = {{"RUSTICL_ENABLE", "radeonsi"}}}});
    expect("amd-limits-raised", "GPU_MAX_HEAP_SIZE=100",
           {{radeon}, {rocmDriver()}, {.appliedVariables = {{"GPU_MAX_HEAP_SIZE", "100"}}}});
    expect("amd-small-fragments", "vm_fragment_size=9", {{radeon}, {rocmDriver()}, {.amdFragmentSize = 4}});
    expect("catalyst-needs-display", "DISPLAY=:0", {{radeon}, {appSdk("1445.5", "Hawaii")}});
    expect("small-page-file", "at least 8.00 GiB", {{}, {nvidiaDriver()}, windows({.pageFileBytes = 0})});
    expect("gpu-timeout-changed", "/v TdrLevel", {{}, {nvidiaDriver()}, windows({.tdrLevel = 0})});
    expect("gpu-timeout-changed", "TdrDelay is 1", {{}, {nvidiaDriver()}, windows({.tdrDelaySeconds = 1})});
    expect("wsl", "outside WSL", {.system = {.kernelVersion = "5.15.167.4-microsoft-standard-WSL2"}});
    expect("raspberry-pi-unsupported", "1 to 3", {.system = {.boardModel = "Raspberry Pi 4 Model B Rev 1.4"}});
    expect("raspberry-pi-access", "video group", {.system = {.boardModel = "Raspberry Pi 3 Model B Rev 1.2"}});
    for (const char* build : {"831.4", "844.4", "851.4", "898.1", "923.1", "938.2", "1113.2"})
        expect("amd-app-sdk", build, {{radeon}, {appSdk(build, "Cypress")}, display});
}

void addMissingGpuRows() {
    const PciGpu pascal{"0000:01:00.0", 0x10de, 0x1b80};
    const PciGpu polaris{"0000:01:00.0", 0x1002, 0x67df, "amdgpu"};
    const DriverReport emptyRocm = withoutDevices(rocmDriver());
    const DriverReport emptyRusticl = withoutDevices(rusticlDriver());

    expect("card-without-opencl", "apt install intel-opencl-icd", {{arc}, {poclDriver()}});
    expect("card-without-opencl", "Intel GPU at 0000:00:02.0", {{integrated}});
    expect("card-without-opencl", "dnf install rocm-opencl", {{radeon, integrated}, {}, {.distributions = {"fedora"}}});
    expect("card-without-opencl", "ubuntu-drivers", {{pascal}, {}, {.distributions = {"pop", "ubuntu", "debian"}}});
    expect("card-not-offered", "0000:02:00.0",
           {{geForce, {"0000:02:00.0", 0x10de, 0x2484, "nvidia"}}, {nvidiaDriver()}});
    const auto onWindows = [](const char* service, quint32 code) {
        return Rig{{{"0000:01:00.0", 0x1002, 0x67df, service, false, false, code}}, {}, windows()};
    };
    expect("basic-display-driver", "Microsoft Basic Display Adapter", onWindows("BasicDisplay", 0));
    expect("basic-display-driver", "from AMD's own site", onWindows("", 28));
    expect("device-manager-problem", "Above 4G", onWindows("amdkmdag", 12));
    expect("device-manager-problem", "is disabled", onWindows("amdkmdag", 22));
    expect("device-manager-problem", "riser", onWindows("amdkmdag", 43));
    expect("device-manager-problem", "code 31", onWindows("BasicDisplay", 31));
    expect("card-without-opencl", "Install AMD's driver", {{polaris}, {emptyRocm}, windows()});
    expect("card-reserved", "vfio-pci", {{{"0000:01:00.0", 0x10de, 0x2484, "vfio-pci"}}});
    expect("card-hidden", "unset CUDA_VISIBLE_DEVICES",
           {{geForce}, {}, {.ownerVariables = {{"CUDA_VISIBLE_DEVICES", ""}}}});
    expect("no-device-access", "usermod -aG render",
           {{radeon}, {emptyRocm}, {.closedNodes = {{"/dev/kfd", "render"}}}});
    expect("no-device-access", "udev rule", {{arc}, {}, {.closedNodes = {{"/dev/dri/renderD128", "root"}}}});
    expect("nouveau", "pacman -S", {{{"0000:01:00.0", 0x10de, 0x2484, "nouveau"}}, {}, {.distributions = {"arch"}}});
    expect("nvidia-version-mismatch", "570.86.16",
           {{geForce}, {}, {.nvidiaModuleVersion = "570.86.16", .nvidiaLibraryVersion = "580.65.06"}});
    expect("nvidia-driver-too-new", "580 branch", {{pascal}, {}, {.nvidiaLibraryVersion = "590.48.01"}});
    expect("nvidia-open-module", "proprietary", {{pascal}, {}, {.nvidiaOpenModule = true}});
    expect("nvidia-module-not-loaded", "Secure Boot", {{pascal}, {}, {.nvidiaLibraryVersion = "580.65.06"}});
    expect("nvidia-opencl-missing", "libnvidia-compute-580",
           {{geForce}, {}, {.distributions = {"ubuntu"}, .nvidiaModuleVersion = "580.65.06"}});
    expect("rocm-dropped-card", "Polaris", {{polaris}, {emptyRocm}});
    expect("rocm-dropped-card", "Vega", {{{"0000:01:00.0", 0x1002, 0x687f, "amdgpu"}}, {emptyRocm}});
    expect("rocm-skips-card", "PCIe atomics", {{radeon}, {emptyRocm}});
    expect("mesa-beside-rocm", "Remove one", {{radeon}, {emptyRocm, emptyRusticl}});
    expect("rusticl-not-enabled", "leaves out radeonsi",
           {{radeon}, {emptyRusticl}, {.ownerVariables = {{"RUSTICL_ENABLE", "llvmpipe"}}}});
    expect("intel-legacy-card", "legacy1", {{integrated}, {withoutDevices(intelDriver())}});
}

void addDeviceRows() {
    const PciGpu polarisForGraphics{.vendorId = 0x1002, .deviceId = 0x67df, .computeModeOff = true};
    const SensorReading hot{.coreCelsius = 55, .memoryCelsius = 106, .powerLimitWatts = 300};
    const SensorReading cool{.coreCelsius = 55, .powerLimitWatts = 220};

    expect("device-unusable", "unavailable", {{geForce}, {nvidiaDriver("CL_DEVICE_AVAILABLE=CL_FALSE")}});
    expect("device-unusable", "no OpenCL compiler",
           {{geForce}, {nvidiaDriver("CL_DEVICE_COMPILER_AVAILABLE=CL_FALSE")}});
    expect("device-unusable", "big-endian", {{geForce}, {nvidiaDriver("CL_DEVICE_ENDIAN_LITTLE=CL_FALSE")}});
    expect("amd-compute-mode-off", "Workload",
           {{polarisForGraphics}, {rocmDriver("CL_DEVICE_NAME=Ellesmere")}, windows()});
    expect("clover", "rusticl", {{radeon}, {cloverDriver()}});
    expect("beignet", "intel-opencl-icd", {{arc}, {intelDriver("CL_DEVICE_VERSION=OpenCL 1.2 beignet 1.3")}});
    expect("opencl-on-12", "Compatibility Pack",
           {{}, {driver("OpenCL.dll", "CL_PLATFORM_NAME=OpenCLOn12", {""})}, windows()});
    expect("apple-opencl", "2.00 GiB", {{}, {driver("OpenCL", "CL_PLATFORM_NAME=Apple", {""})}});
    expect("no-64-bit-integers", "work-groups of 12",
           {{}, {driver("libVC4CL.so", "", {"CL_DEVICE_PROFILE=EMBEDDED_PROFILE;CL_DEVICE_MAX_WORK_GROUP_SIZE=12"})}});
    expect("no-temperature", "nvidia-smi", {.drivers = {nvidiaDriver()}, .condition = {SensorReading{}}});
    expect("remote-session", "Remote Desktop",
           {.drivers = {rocmDriver()}, .system = windows({.remoteSession = true}), .condition = {SensorReading{}}});
    expect("hot-memory", "nvidia-smi -i 0000:01:00.0 -pl 240", {.drivers = {nvidiaDriver()}, .condition = {hot}});
    expect("power-limit", "echo 150000000 | sudo tee /sys/bus/pci/devices/0000:01:00.0/hwmon/hwmon*/power1_cap",
           {.drivers = {rocmDriver()}, .condition = {cool, 150}});
    expect(
        "power-limit", "0000:01:00.0/hwmon/hwmon*/power1_cap",
        {.drivers = {rocmDriver("CL_DEVICE_VENDOR_ID=0x8086;CL_DEVICE_BOARD_NAME_AMD=Intel Arc B580")},
         .condition = {SensorReading{.coreCelsius = 60, .powerLimitWatts = 190, .powerLimitFile = "power1_cap"}, 120}});
}

void addFaultRows() {
    const auto build = [](const char* log) {
        return failing({.kind = FaultKind::Build, .code = -11, .buildLog = log});
    };
    const DeviceFault reset{.code = -5};

    expect("libclc-missing", "gfx1012", build("fatal error: cannot open '/usr/lib/clc/gfx1012-amdgcn-mesa-mesa3d.bc'"));
    expect("libclc-missing", "clc.h", build("fatal error: 'clc/clc.h' file not found"));
    expect("amd-built-ins-missing", "amd_bitalign", build("error: implicit declaration of function 'amd_bitalign'"));
    expect("build-failed", "says: 9: error: [2Jno", build("1: warning: unused\n9: error: \x1b[2Jno\n"));
    expect("nvidia-after-suspend", "nvidia_uvm", failing({.code = -5, .afterSuspend = true}));
    expect("buffer-refused", "GPU_MAX_ALLOC_PERCENT", failing({.code = -61}, rocmDriver()));
    expect("out-of-memory", "8.00 GiB", failing({.code = -4}));
    expect("out-of-memory", "page file", failing({.kind = FaultKind::OutOfMemory}, nvidiaDriver(), windows()));
    expect("wrong-results", "overclock", failing({.kind = FaultKind::WrongResults}));
    expect("windows-reset", "Tdr", failing(reset, nvidiaDriver(), windows()));
    expect("display-watchdog", "display", failing(reset, nvidiaDriver("CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV=CL_TRUE")));
    expect("intel-hang-check", "dmesg", failing(reset, intelDriver()));
    expect("device-lost", "riser", failing(reset));
    expect("device-stalled", "stopped answering", failing({.kind = FaultKind::Stall}));
    expect("device-crashed", "RTX 3070 crashed", failing({.kind = FaultKind::Crash}));
    expect("device-unsuitable", "It has 8 GiB; it needs 9.",
           failing({.kind = FaultKind::Unsuitable, .detail = Text::verbatim("It has 8 GiB; it needs 9.")}));
    expect("device-failed", "clFlush failed", failing({.code = -30, .detail = Text::verbatim("clFlush failed.")}));
}

} // namespace

class DoctorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        addSetupRows();
        addMissingGpuRows();
        addDeviceRows();
        addVramRows();
        addProcessorRows();
        addFaultRows();
    }

    void theManualListsEveryRule() {
        QFile page(HEADFRAME_FINDINGS_PAGE);
        QVERIFY(page.open(QIODevice::ReadOnly | QIODevice::Text));
        QStringList listed;
        const QRegularExpression row(R"(^\| `([^`]+)` \| \S)", QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch& match : row.globalMatch(QString::fromUtf8(page.readAll())))
            listed << match.captured(1);
        QStringList known;
        for (const Example& example : examples())
            known << example.rule;
        known.removeDuplicates();
        known.sort();
        listed.sort();
        QCOMPARE(listed, known);
    }

    void recognises_data() {
        QTest::addColumn<Rig>("rig");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("words");
        for (const Example& example : examples())
            QTest::newRow(qPrintable(example.rule + ": " + example.words))
                << example.rig << example.rule << example.words;
    }

    void recognises() {
        QFETCH(Rig, rig);
        QFETCH(QString, rule);
        QFETCH(QString, words);
        std::vector<Finding> findings = rig.findings();
        std::erase_if(findings, [&](const Finding& finding) {
            return finding.rule != rule && QStringList{"no-opencl", "no-device", "cpu-only"}.contains(finding.rule);
        });
        QCOMPARE(findings.size(), 1U);
        const Finding& finding = findings.front();
        QCOMPARE(finding.rule, rule);
        QVERIFY2(toText(finding).english().contains(words), qPrintable(toText(finding).english()));
        QVERIFY(!finding.title.isEmpty() && !finding.cost.isEmpty() && !finding.remedy.isEmpty());
        QVERIFY(rig.fault || !finding.evidence.isEmpty());
    }

    void findingsAreTranslatedButTheReportIsNot_data() { recognises_data(); }

    void findingsAreTranslatedButTheReportIsNot() {
        QFETCH(Rig, rig);
        const QString english = bugReport(rig.computer(), rig.findings());
        const MarkingTranslator translator;
        const std::vector<Finding> findings = rig.findings();
        QVERIFY(!findings.empty());
        for (const Finding& finding : findings) {
            for (const Text& text : {finding.title, finding.cost, finding.remedy})
                QVERIFY2(text.translated().startsWith(u'«') && text.translated().endsWith(u'»'),
                         qPrintable(text.translated()));
        }
        QCOMPARE(bugReport(rig.computer(), findings), english);
    }

    void isSilentOnAHealthyComputer_data() {
        QTest::addColumn<Rig>("rig");
        const SystemFacts ordinary{.loaderPath = "/usr/lib/libOpenCL.so.1",
                                   .ownerVariables = {{"DISPLAY", ":0"}},
                                   .appliedVariables = {{"GPU_MAX_HEAP_SIZE", "100"}, {"RUSTICL_ENABLE", "iris"}},
                                   .nvidiaModuleVersion = "590.48.01",
                                   .nvidiaLibraryVersion = "590.48.01",
                                   .nvidiaOpenModule = true};
        const DeviceCondition warm{SensorReading{.coreCelsius = 70, .memoryCelsius = 88, .powerLimitWatts = 220}};
        const DriverReport desktopGpu = nvidiaDriver("CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV=CL_TRUE");
        const PciGpu rdnaOnWindows{.vendorId = 0x1002, .deviceId = 0x73bf, .computeModeOff = true};

        QTest::newRow("NVIDIA desktop with Mesa and PoCL") << Rig{
            {integrated, geForce}, {withoutDevices(cloverDriver()), desktopGpu, poclDriver()}, ordinary, {}, warm};
        QTest::newRow("AMD server") << Rig{{radeon, serverConsole}, {rocmDriver()}, {.amdFragmentSize = -1}, {}, warm};
        // Slowed by a game, but with VRAM to spare.
        const Workload shared{*Registry::standard({}).find("kawpow"), {4'660'000}, {}, 9e6, 30e6};
        const SensorReading spare{.coreCelsius = 70, .freeMemoryBytes = 1 << 30};
        QTest::newRow("beside a game") << Rig{.drivers = {desktopGpu}, .condition = {.sensors = spare, .work = shared}};
        QTest::newRow("Intel") << Rig{{arc}, {intelDriver()}, ordinary};
        QTest::newRow("rusticl") << Rig{{radeon}, {rusticlDriver()}};
        QTest::newRow("Windows") << Rig{{rdnaOnWindows}, {rocmDriver()}, windows({.pageFileBytes = 1 << 30})};
        QTest::newRow("APP SDK 2.5") << Rig{
            {radeon}, {appSdk("793.1", "Cypress")}, {.ownerVariables = {{"DISPLAY", ":0"}}}};
        QTest::newRow("patient Windows") << Rig{{}, {nvidiaDriver()}, windows({.tdrLevel = 3, .tdrDelaySeconds = 60})};
        QTest::newRow("Tahiti on 2.7") << Rig{{}, {appSdk("938.2", "Tahiti")}, windows()};
        QTest::newRow("embedded with 64-bit integers") << Rig{
            {}, {driver("libmali.so", "", {"CL_DEVICE_PROFILE=EMBEDDED_PROFILE;CL_DEVICE_EXTENSIONS=cles_khr_int64"})}};
    }

    void isSilentOnAHealthyComputer() {
        QFETCH(Rig, rig);
        for (const Finding& finding : rig.findings())
            QFAIL(qPrintable(toText(finding).english()));
    }

    void isSilentOnARecordedH100() {
        const auto recorded = publicFile("fixtures/clinfo-raw-nvidia-h100.txt");
        if (!recorded)
            QSKIP("The recording of the H100 is not beside the checkout.");
        const Rig rig{{{"0000:00:06.0", 0x10de, 0x2330, "nvidia"}}, {{.platforms = {parseClinfo(*recorded)}}}};
        for (const Finding& finding : rig.findings())
            QFAIL(qPrintable(toText(finding).english()));
    }

    void aVariableIsNoIcdFile() {
        DriverReport named = nvidiaDriver();
        named.icdFile.clear();
        const Rig rig{{geForce}, {named}, {.ownerVariables = {{"OCL_ICD_FILENAMES", named.library}}}};
        QCOMPARE(std::ranges::count(rig.findings(), "nvidia-icd-missing", &Finding::rule), 1);
    }

    void putsTheGravestFirst() {
        const std::vector<Finding> findings =
            Rig{{}, {poclDriver(), failed(DriverState::Crashed)}, {.loaderPath = "/opt/cuda/libOpenCL.so.1"}}
                .findings();
        QCOMPARE(findings.size(), 3U);
        QVERIFY(std::ranges::is_sorted(findings, std::greater(), &Finding::severity));
    }

    void reportsWithoutTheOwnersName() {
        Rig rig{{geForce}, {nvidiaDriver(), failed(DriverState::NotLoadable, "/srv/Zoë K/icd/amd.icd")}};
        rig.system.loaderPath = "/home/other-account/cuda/libOpenCL.so.1";
        rig.system.ownerVariables = {{"OCL_ICD_VENDORS", "/tmp/zoek-icd"}, {"DISPLAY", "private-host:0"}};
        rig.fault = {.kind = FaultKind::Build, .buildLog = R"(C:\Users\Zoë K\Temp\k.cl: error: no)"};
        const QString report = bugReport(rig.computer(), rig.findings(), {"/srv/Zoë K", "zoek"});
        for (const char* secret : {"Zoë", "zoek", "other-account", "private-host"})
            QVERIFY2(!report.contains(secret), qPrintable(report));
        for (const char* fact : {"RTX 3070", "10de:2484", "~/icd/amd.icd", "build-failed", HEADFRAME_VERSION})
            QVERIFY2(report.contains(fact), fact);
    }
};

QTEST_GUILESS_MAIN(DoctorTest)
#include "doctor_test.moc"
