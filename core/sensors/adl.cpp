// Declared from AMD's ADL SDK (adl_structures.h, adl_defines.h and its reference pages), so that building needs nothing
// of AMD's. Each generation of GPUs answers through its own "Overdrive" calls, so the newest is asked first.

#include "core/sensors/adl.h"

#include "core/sensors/adl_api.h"

#include <array>

namespace headframe {
namespace {

/// Radeon VII, RX 5000 and later. Degrees, watts and megahertz.
struct SensorLog {
    enum Sensor {
        CoreClock = 1,
        MemoryClock = 2,
        Edge = 8,
        Memory = 9,
        FanRpm = 14,
        FanPercent = 15,
        ChipPower = 23,
        Hotspot = 27,
        BoardPower = 73
    };
    struct Entry {
        int supported;
        int value;
    };
    int size = sizeof(SensorLog);
    std::array<Entry, 256> entries{};

    std::optional<double> operator[](Sensor sensor) const {
        return entries[sensor].supported ? std::optional<double>(entries[sensor].value) : std::nullopt;
    }
};

/// Overdrive N, for RX 400, RX 500 and Vega. AMD has deprecated it, so it serves only where the log is empty.
enum Thermometer { EdgeThermometer = 1, MemoryThermometer = 2, HotspotThermometer = 7 };
constexpr int totalPower = 0;

/// Overdrive 5, for what came before.
struct Temperature {
    int size = sizeof(Temperature);
    int milliCelsius = 0;
};

struct FanSpeed {
    enum Unit { Percent = 1, Rpm = 2 };
    int size = sizeof(FanSpeed);
    int unit = 0;
    int speed = 0;
    int flags = 0;
};

struct MemoryInfo {
    qint64 bytes;
    adl::AdapterInfo::Text type;
    qint64 bandwidth;
};

/// Both begin with the core's clock and the memory's, in units of 10 kHz; Overdrive 5's after its size.
using PerformanceStatus = std::array<int, 18>;
using Activity = std::array<int, 10>;

std::optional<double> positive(std::optional<double> value) {
    return value > 0.0 ? value : std::nullopt;
}

/// For a sensor that it lacks, a GPU may answer 0 or a number far out of range.
std::optional<double> plausibleCelsius(std::optional<double> celsius) {
    return celsius < 200.0 ? positive(celsius) : std::nullopt;
}

class AdlSensors : public GpuSensors {
public:
    explicit AdlSensors(const QString& library) : m_api(library) {}

    bool open(const QString& pciAddress) {
        // The first of its listings that answers is taken.
        return std::ranges::any_of(m_api.adapters(), [&](const adl::AdapterInfo& adapter) {
            if (!pciAddress.endsWith(adapter.pciSuffix()))
                return false;
            m_index = adapter.index;
            m_totalBytes = 0;
            SensorReading reading;
            readVitals(reading, {});
            return reading.coreCelsius.has_value();
        });
    }

    void readVitals(SensorReading& reading, Time /*now*/) override {
        reading.freeMemoryBytes = freeBytes();
        if (const std::optional<SensorLog> log = readLog()) {
            reading.coreCelsius = plausibleCelsius((*log)[SensorLog::Edge]);
            reading.hotspotCelsius = plausibleCelsius((*log)[SensorLog::Hotspot]);
            reading.memoryCelsius = plausibleCelsius((*log)[SensorLog::Memory]);
            const std::optional<double> board = positive((*log)[SensorLog::BoardPower]);
            reading.powerWatts = board ? board : positive((*log)[SensorLog::ChipPower]);
            return;
        }
        reading.coreCelsius = celsius(EdgeThermometer);
        reading.hotspotCelsius = celsius(HotspotThermometer);
        reading.memoryCelsius = celsius(MemoryThermometer);
        if (Temperature old; !reading.coreCelsius && ask("ADL2_Overdrive5_Temperature_Get", 0, &old))
            reading.coreCelsius = plausibleCelsius(old.milliCelsius / 1000.0);
        if (int power = 0; ask("ADL2_Overdrive6_CurrentPower_Get", totalPower, &power))
            reading.powerWatts = positive(power / 256.0);
    }

    void readDetails(SensorReading& reading) override {
        if (const std::optional<SensorLog> log = readLog()) {
            reading.fanPercent = (*log)[SensorLog::FanPercent];
            reading.fanRpm = (*log)[SensorLog::FanRpm];
            reading.coreMegahertz = (*log)[SensorLog::CoreClock];
            reading.memoryMegahertz = (*log)[SensorLog::MemoryClock];
            return;
        }
        reading.fanPercent = fanSpeed(FanSpeed::Percent);
        reading.fanRpm = fanSpeed(FanSpeed::Rpm);
        const auto setClocks = [&](int core, int memory) {
            reading.coreMegahertz = positive(core / 100.0);
            reading.memoryMegahertz = positive(memory / 100.0);
        };
        if (PerformanceStatus status{}; ask("ADL2_OverdriveN_PerformanceStatus_Get", status.data()))
            setClocks(status[0], status[1]);
        else if (Activity activity{sizeof(Activity)}; ask("ADL2_Overdrive5_CurrentActivity_Get", activity.data()))
            setClocks(activity[1], activity[2]);
    }

private:
    template <class... Arguments>
    bool ask(const char* name, Arguments... arguments) {
        return m_api.ask(name, m_index, arguments...);
    }

    /// Older GPUs may answer too, with an empty log.
    std::optional<SensorLog> readLog() {
        SensorLog log;
        return ask("ADL2_New_QueryPMLogData_Get", &log) && log[SensorLog::Edge] ? std::optional(log) : std::nullopt;
    }

    std::optional<double> celsius(Thermometer thermometer) {
        // Only the edge comes in thousandths of a degree. A missing sensor answers 54000, which is then no 54 °C.
        const double perDegree = thermometer == EdgeThermometer ? 1000 : 1;
        int value = 0;
        const bool known = ask("ADL2_OverdriveN_Temperature_Get", int(thermometer), &value);
        return known ? plausibleCelsius(value / perDegree) : std::nullopt;
    }

    std::optional<quint64> freeBytes() {
        if (MemoryInfo memory{}; m_totalBytes == 0 && ask("ADL2_Adapter_MemoryInfo_Get", &memory))
            m_totalBytes = memory.bytes;
        int usedMebibytes = 0;
        if (m_totalBytes <= 0 || !ask("ADL2_Adapter_DedicatedVRAMUsage_Get", &usedMebibytes))
            return std::nullopt;
        return std::max<qint64>(0, m_totalBytes - (qint64{usedMebibytes} << 20));
    }

    std::optional<double> fanSpeed(FanSpeed::Unit unit) {
        FanSpeed fan{.unit = unit};
        return ask("ADL2_Overdrive5_FanSpeed_Get", 0, &fan) ? std::optional<double>(fan.speed) : std::nullopt;
    }

    adl::Api m_api;
    int m_index = 0;
    qint64 m_totalBytes = 0;
};

} // namespace

std::unique_ptr<GpuSensors> openAdlSensors(const QString& library, const QString& pciAddress) {
    auto gpu = std::make_unique<AdlSensors>(library);
    return gpu->open(pciAddress) ? std::move(gpu) : nullptr;
}

} // namespace headframe
