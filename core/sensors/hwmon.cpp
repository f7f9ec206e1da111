// File names and units are those of the Linux documentation: gpu/amdgpu/thermal, and the ABI pages
// sysfs-driver-intel-i915-hwmon and sysfs-driver-intel-xe-hwmon; hwmon/k10temp, hwmon/coretemp and power/powercap.

#include "core/sensors/hwmon.h"

#include "core/system/processor.h"
#include "core/system/system_files.h"

#include <QFileInfo>

#include <array>

namespace headframe {
namespace {

constexpr double milli = 1e-3;
constexpr double micro = 1e-6;

/// A file that holds a number, with the factor that turns it into our unit. With no path, it reads as missing.
struct Gauge {
    QString path;
    double scale = 1;

    std::optional<double> read() const {
        const std::optional<qint64> number = readSystemNumber(path);
        return number ? std::optional(double(*number) * scale) : std::nullopt;
    }
};

Gauge firstPresent(std::initializer_list<Gauge> gauges) {
    for (const Gauge& gauge : gauges) {
        if (QFileInfo::exists(gauge.path))
            return gauge;
    }
    return {};
}

/// Intel's drivers count energy, so the first look gives no power.
struct EnergyMeter {
    Gauge counter;
    std::optional<double> lastJoules;
    GpuSensors::Time lastTime;

    std::optional<double> watts(GpuSensors::Time now) {
        const std::optional<double> joules = counter.read();
        const std::optional<double> before = std::exchange(lastJoules, joules);
        const std::chrono::duration<double> elapsed = now - std::exchange(lastTime, now);
        if (!joules || !before || *joules < *before || elapsed.count() <= 0)
            return std::nullopt;
        return (*joules - *before) / elapsed.count();
    }
};

struct Thermometer {
    Gauge input;
    Gauge limit;

    /// GPUs that lack a sensor may still have its file, which reads 0. The RX 5500's VRAM is one.
    std::optional<double> readIfFitted() const {
        const std::optional<double> celsius = input.read();
        return celsius == 0.0 ? std::nullopt : celsius;
    }
};

/// An empty label finds the first channel of a driver that labels none.
Thermometer findThermometer(const QString& hwmon, const QStringList& labels) {
    for (const QString& input : listSystemFolder(hwmon, "temp*_input")) {
        const QString channel = input.chopped(qsizetype(strlen("input")));
        if (labels.contains(readSystemText(channel + "label")))
            return {{input, milli}, firstPresent({{channel + "crit", milli}})};
    }
    return {};
}

class HwmonSensors : public GpuSensors {
public:
    HwmonSensors(const QString& device, const QString& hwmon)
        : m_core(findThermometer(hwmon, {"edge", "pkg", ""})),
          m_hotspots{findThermometer(hwmon, {"junction", "mctrl"}), findThermometer(hwmon, {"pcie"})},
          m_memory(findThermometer(hwmon, {"mem", "vram"})),
          m_power(firstPresent({{hwmon + "/power1_average", micro}, {hwmon + "/power1_input", micro}})),
          m_energy{firstPresent({{hwmon + "/energy1_input", micro}, {hwmon + "/energy2_input", micro}})},
          m_powerLimit(firstPresent(
              {{hwmon + "/power1_cap", micro}, {hwmon + "/power1_max", micro}, {hwmon + "/power2_max", micro}})),
          m_fanRpm(firstPresent({{hwmon + "/fan1_input"}})),
          m_memoryClock(firstPresent({{hwmon + "/freq2_input", micro}})),
          m_usedBytes(firstPresent({{device + "/mem_info_vram_used"}})),
          m_totalBytes(Gauge{device + "/mem_info_vram_total"}.read()) {
        const double fullFan = std::max(1.0, Gauge{hwmon + "/pwm1_max"}.read().value_or(255));
        m_fanPercent = firstPresent({{hwmon + "/pwm1", 100 / fullFan}});

        const QString i915 = listSystemFolder(device + "/drm", "card*").value(0) + "/gt/gt0/";
        const QString xe = device + "/tile0/gt0/freq0/";
        m_coreClock = firstPresent({{hwmon + "/freq1_input", micro}, {i915 + "rps_act_freq_mhz"}, {xe + "act_freq"}});
        for (const auto& [file, reason] : {std::pair{"pl1", throttle_reason::power},
                                           {"pl2", throttle_reason::power},
                                           {"pl4", throttle_reason::supply},
                                           {"thermal", throttle_reason::heat},
                                           {"prochot", throttle_reason::hardware}}) {
            m_throttles.emplace_back(
                firstPresent({{i915 + "throttle_reason_" + file}, {xe + "throttle/reason_" + file}}), reason);
        }
    }

    void readVitals(SensorReading& reading, Time now) override {
        reading.coreCelsius = m_core.input.read();
        reading.hotspotCelsius = std::max(m_hotspots[0].readIfFitted(), m_hotspots[1].readIfFitted());
        reading.memoryCelsius = m_memory.readIfFitted();
        reading.powerWatts = m_power.path.isEmpty() ? m_energy.watts(now) : m_power.read();
        if (const auto used = m_usedBytes.read(); used && m_totalBytes)
            reading.freeMemoryBytes = quint64(std::max(0.0, *m_totalBytes - *used));
    }

    void readDetails(SensorReading& reading) override {
        reading.coreLimitCelsius = m_core.limit.read();
        reading.hotspotLimitCelsius = m_hotspots[0].limit.read();
        reading.memoryLimitCelsius = m_memory.limit.read();
        reading.powerLimitFile = QFileInfo(m_powerLimit.path).fileName();
        if (const auto watts = m_powerLimit.read(); watts > 0.0)
            reading.powerLimitWatts = watts;
        reading.fanPercent = m_fanPercent.read();
        reading.fanRpm = m_fanRpm.read();
        reading.coreMegahertz = m_coreClock.read();
        reading.memoryMegahertz = m_memoryClock.read();
        for (const auto& [gauge, reason] : m_throttles) {
            if (gauge.read() == 1.0 && std::ranges::count(reading.throttleReasons, reason) == 0)
                reading.throttleReasons.push_back(reason);
        }
    }

private:
    Thermometer m_core;
    /// An Arc has no junction sensor. Its memory controller and PCIe link run hottest, and share one limit.
    std::array<Thermometer, 2> m_hotspots;
    Thermometer m_memory;
    Gauge m_power;
    EnergyMeter m_energy;
    Gauge m_powerLimit;
    Gauge m_fanPercent;
    Gauge m_fanRpm;
    Gauge m_coreClock;
    Gauge m_memoryClock;
    Gauge m_usedBytes;
    std::optional<double> m_totalBytes;
    std::vector<std::pair<Gauge, Text>> m_throttles;
};

class HwmonProcessor : public GpuSensors {
public:
    explicit HwmonProcessor(const QString& sysfsRoot) {
        static const QStringList drivers{"k10temp", "zenpower", "coretemp", "cpu_thermal"};
        for (const QString& hwmon : listSystemFolder(sysfsRoot + "/class/hwmon", "hwmon*")) {
            const QString driver = readSystemText(hwmon + "/name");
            if (!drivers.contains(driver))
                continue;
            // Ryzens report no limit, and are built to run at up to 95 °C, where they hold themselves.
            if (driver == "k10temp" || driver == "zenpower")
                m_assumedLimit = 97;
            // Where there is a Tdie, Tctl is the same with an offset for the fan.
            const Thermometer die = findThermometer(hwmon, {"Tdie"});
            m_packages.push_back(
                !die.input.path.isEmpty() ? die : findThermometer(hwmon, {"Tctl", "Package id 0", "Package id 1", ""}));
        }
        for (const QString& zone : listSystemFolder(sysfsRoot + "/class/powercap", "intel-rapl:?")) {
            if (readSystemText(zone + "/name").startsWith("package"))
                m_energy.push_back({{zone + "/energy_uj", micro}});
        }
    }

    void readVitals(SensorReading& reading, Time now) override {
        for (const Thermometer& package : m_packages)
            reading.coreCelsius = std::max(reading.coreCelsius, package.input.read());
        for (EnergyMeter& package : m_energy) {
            if (const auto watts = package.watts(now))
                reading.powerWatts = reading.powerWatts.value_or(0) + *watts;
        }
        const FreeMemory free = freeSystemMemory();
        reading.freeMemoryBytes = free.bytes + free.hugePageBytes;
    }

    void readDetails(SensorReading& reading) override {
        const std::optional<double> own = m_packages.empty() ? std::nullopt : m_packages.front().limit.read();
        reading.coreLimitCelsius = own ? own : m_assumedLimit;
    }

private:
    std::vector<Thermometer> m_packages;
    std::vector<EnergyMeter> m_energy;
    std::optional<double> m_assumedLimit;
};

} // namespace

std::unique_ptr<GpuSensors> openHwmonSensors(const QString& sysfsRoot, const QString& pciAddress) {
    const QString device = sysfsRoot + "/bus/pci/devices/" + pciAddress;
    for (const QString& hwmon : listSystemFolder(device + "/hwmon", "hwmon*")) {
        // i915 adds a folder for each tile, which holds only that tile's energy.
        if (!readSystemText(hwmon + "/name").startsWith("i915_gt"))
            return std::make_unique<HwmonSensors>(device, hwmon);
    }
    return nullptr;
}

std::unique_ptr<GpuSensors> openHwmonProcessor(const QString& sysfsRoot) {
    return std::make_unique<HwmonProcessor>(sysfsRoot);
}

} // namespace headframe
