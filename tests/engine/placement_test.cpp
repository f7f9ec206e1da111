// Which device mines for which profile, and what the doctor and the sensors say of the processor.

#include "core/doctor/doctor.h"
#include "core/engine/device_plans.h"
#include "tests/support/file_tree.h"

#include <QTest>

using namespace headframe;

namespace {

constexpr quint64 kGibibyte = quint64{1} << 30;
const DeviceFacts kGpu{.id = "gpu"};
const DeviceFacts kCpuRuntime{.id = "pocl", .type = DeviceType::Cpu};
const DeviceFacts kProcessor{.id = "processor", .type = DeviceType::Cpu, .runtime = Runtime::Native};
const ProfileSettings kRaven{.name = "raven", .algorithm = "kawpow"};
const ProfileSettings kMonero{.name = "monero", .algorithm = "randomx"};

/// Such as `GPU:raven`, for each device that mines.
QStringList placed(const Settings& settings, const std::vector<DeviceFacts>& devices) {
    const std::vector<DevicePlan> plans = placeDevices(settings, devices, Registry::standard({}));
    QStringList mining;
    for (size_t i = 0; i < plans.size(); ++i) {
        if (plans[i].enabled)
            mining << devices[i].id + u':' + plans[i].profile;
    }
    return mining;
}

std::optional<Finding> findingOf(const SystemFacts& system, const std::set<Runtime>& runtimes, const QString& rule) {
    const std::vector<Finding> findings = diagnose({system, {}}, {.runtimes = runtimes});
    const auto found = std::ranges::find(findings, rule, &Finding::rule);
    return found == findings.end() ? std::nullopt : std::optional(*found);
}

} // namespace

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    void theProcessorIsOffUntilAProfileIsForIt() {
        QCOMPARE(placed({{kRaven}}, {kGpu, kCpuRuntime, kProcessor}), {"gpu:raven"});
        QCOMPARE(placed({{kRaven}}, {kCpuRuntime, kProcessor}), {"pocl:raven"});
        QCOMPARE(placed({{kMonero}}, {kGpu, kCpuRuntime, kProcessor}), {"processor:monero"});
        QCOMPARE(placed({{kMonero}, {{"processor", {.enabled = false}}}}, {kProcessor}), {});
    }

    void aLaterProfileTakesNoDeviceUnasked() {
        QCOMPARE(placed({{kRaven, kMonero}}, {kGpu, kCpuRuntime, kProcessor}), {"gpu:raven"});
        QCOMPARE(placed({{kMonero, kRaven}}, {kGpu, kCpuRuntime, kProcessor}), {"processor:monero"});
    }

    void itMinesBesideTheGpusWhicheverProfileIsFirst() {
        const QStringList both{"gpu:raven", "processor:monero"};
        const std::vector all{kGpu, kCpuRuntime, kProcessor};
        QCOMPARE(placed({{kRaven, kMonero}, {{"processor", {.enabled = true}}}}, all), both);
        QCOMPARE(placed({{kRaven, kMonero}, {{"processor", {.profile = "monero"}}}}, all), both);
        QCOMPARE(placed({{kMonero, kRaven}, {{"gpu", {.enabled = true}}}}, all), both);
    }

    void aDeviceWithNothingToMineSaysSo() {
        const Settings settings{{kRaven}, {{"processor", {.enabled = true, .profile = "raven"}}}};
        const DevicePlan plan = placeDevices(settings, {kProcessor}, Registry::standard({})).front();
        QVERIFY(!plan.enabled && !plan.algorithm && plan.idleBecause.english().contains("RandomX"));
        QVERIFY(
            placeDevices({{kMonero}}, {kGpu}, Registry::standard({})).front().idleBecause.english().contains("KawPow"));
    }

    void hugePagesAreAskedForOnlyWhereTheyLack() {
        SystemFacts system{.processor = {.threads = 16, .memoryBytes = 16 * kGibibyte}};
        QVERIFY(findingOf(system, {Runtime::Native}, "no-huge-pages"));
        QVERIFY(!findingOf(system, {Runtime::OpenCl}, "no-huge-pages"));
        system.processor.hugePageBytes = 1186 * (quint64{2} << 20);
        QVERIFY(!findingOf(system, {Runtime::Native}, "no-huge-pages"));
    }

    void aMissingDriverIsNoProblemForMoneroAlone() {
        QVERIFY(findingOf({}, {Runtime::OpenCl, Runtime::Native}, "no-opencl")->severity == Severity::Problem);
        QVERIFY(findingOf({}, {Runtime::Native}, "no-opencl")->severity == Severity::Note);
    }

    void theProcessorsTemperatureAndPowerAreRead() {
        const FileTree sysfs;
        sysfs.write("class/hwmon/hwmon0", {{"name", "nvme"}, {"temp1_input", "99000"}});
        sysfs.write("class/hwmon/hwmon1", {{"name", "k10temp"},
                                           {"temp1_label", "Tctl"},
                                           {"temp1_input", "81500"},
                                           {"temp2_label", "Tdie"},
                                           {"temp2_input", "61500"}});
        sysfs.write("class/powercap/intel-rapl:0", {{"name", "package-0"}, {"energy_uj", "1000000"}});
        std::chrono::steady_clock::time_point now;
        const auto sensors = openSystemSensors({.sysfsRoot = sysfs.path(), .now = [&] { return now; }});
        QCOMPARE(sensors->read(kProcessor).coreCelsius, 61.5);
        QCOMPARE(HeatLimits::of({}, sensors->read(kProcessor), kProcessor).core.cutoff, 95);
        sysfs.write("class/powercap/intel-rapl:0", {{"energy_uj", "131000000"}});
        now += std::chrono::seconds(2);
        QCOMPARE(sensors->read(kProcessor).powerWatts, 65.0);
        QVERIFY(!sensors->read(kCpuRuntime).coreCelsius);
    }

    void coresCacheAndMemoryAreReadWithinAContainersLimits() {
        const FileTree root;
        qputenv("HWLOC_SYNTHETIC", "l3:1(size=8388608) l2:4(size=262144) core:1 pu:2");
        const auto restore = qScopeGuard([] { qunsetenv("HWLOC_SYNTHETIC"); });
        root.write("proc", {{"cpuinfo", "model\t\t: 60\nmodel name\t: Core  i7-4770"},
                            {"meminfo", "MemTotal:  16777216 kB\nMemAvailable:  8388608 kB\nHugePages_Total:  512\n"
                                        "HugePages_Free:  0\nHugepagesize:  2048 kB"}});
        root.write("sys/kernel/mm/transparent_hugepage", {{"enabled", "always madvise [never]"}});
        ProcessorFacts facts = gatherProcessorFacts(root.path());
        QCOMPARE(facts.name, "Core i7-4770");
        QVERIFY(facts.threads == 8 && facts.cores == 4 && facts.cacheBytes == 8 << 20);
        QVERIFY(facts.memoryBytes == 16 * kGibibyte && facts.hugePageBytes == kGibibyte && !facts.transparentHugePages);
        QCOMPARE(freeSystemMemory(root.path()).bytes, 8 * kGibibyte);

        root.write("proc/self", {{"cgroup", "0::/system.slice/miner.service"}});
        root.write("sys/fs/cgroup/system.slice",
                   {{"cpu.max", "150000 100000"},
                    {"miner.service/cpu.max", "max 100000"},
                    {"miner.service/memory.max", "2147483648"},
                    {"miner.service/memory.current", "2147483648"},
                    {"miner.service/memory.stat", "anon 1073741824\nfile 1073741824\nfile_mapped 5"}});
        facts = gatherProcessorFacts(root.path());
        QVERIFY(facts.threads == 2 && facts.cores == 2 && facts.memoryBytes == 2 * kGibibyte);
        QCOMPARE(freeSystemMemory(root.path()).bytes, kGibibyte);

        qputenv("HWLOC_SYNTHETIC", "l3:2(size=33554432) l2:8(size=1048576) core:1 pu:2");
        QCOMPARE(gatherProcessorFacts(root.path()).cacheBytes, 80 << 20);
    }
};

QTEST_GUILESS_MAIN(PlacementTest)
#include "placement_test.moc"
