// Declared from the NVML API Reference Guide, so that building needs nothing of NVIDIA's.

#include "core/sensors/nvml.h"

#include "core/sensors/nvml_api.h"

namespace headframe {
namespace {

using namespace nvml;

enum Threshold { HardwareSlowdown = 1, MemorySlowdown = 2, SoftwareSlowdown = 3, OwnTarget = 5 };
enum Clock { GraphicsClock = 0, MemoryClock = 2 };
constexpr int coreThermometer = 0;
constexpr unsigned memoryTemperatureField = 82;

struct MemoryInfo {
    quint64 total;
    quint64 free;
    quint64 used;
};

/// From Ada on, a GPU tells how far it is from slowing down, and not where that is.
struct Margin {
    unsigned version = 1U << 24 | sizeof(Margin);
    int celsius = 0;
};

struct FieldValue {
    unsigned field;
    unsigned scope;
    qint64 timestamp;
    qint64 latency;
    int valueType;
    int status;
    /// A union of eight bytes, in which a temperature is a little-endian integer of either width.
    quint32 value[2];
};

const std::pair<quint64, Text> throttleBits[] = {{0x04, throttle_reason::power},
                                                 {0x20 | 0x40, throttle_reason::heat},
                                                 {0x80, throttle_reason::supply},
                                                 {0x08, throttle_reason::hardware}};

class NvmlSensors : public GpuSensors {
public:
    explicit NvmlSensors(const QString& library) : m_api(library) {}

    bool open(const QString& pciAddress) {
        if (m_api.status() != Success ||
            m_api.call("nvmlDeviceGetHandleByPciBusId_v2", qPrintable(pciAddress), &m_device) != Success)
            return false;
        m_coreLimit = coreLimit();
        m_coreTarget = threshold(OwnTarget);
        m_memoryLimit = threshold(MemorySlowdown);
        return true;
    }

    void readVitals(SensorReading& reading, Time) override {
        reading.coreCelsius = number("nvmlDeviceGetTemperature", coreThermometer);
        reading.memoryCelsius = memoryCelsius();
        reading.powerWatts = watts("nvmlDeviceGetPowerUsage");
        if (MemoryInfo memory{}; m_api.call("nvmlDeviceGetMemoryInfo", m_device, &memory) == Success)
            reading.freeMemoryBytes = memory.free;
    }

    void readDetails(SensorReading& reading) override {
        reading.coreLimitCelsius = m_coreLimit;
        reading.coreTargetCelsius = m_coreTarget;
        reading.memoryLimitCelsius = m_memoryLimit;
        reading.powerLimitWatts = watts("nvmlDeviceGetEnforcedPowerLimit");
        reading.fanPercent = number("nvmlDeviceGetFanSpeed");
        reading.coreMegahertz = number("nvmlDeviceGetClockInfo", int(GraphicsClock));
        reading.memoryMegahertz = number("nvmlDeviceGetClockInfo", int(MemoryClock));
        quint64 reasons = 0;
        if (m_api.call("nvmlDeviceGetCurrentClocksThrottleReasons", m_device, &reasons) != Success)
            return;
        for (const auto& [bits, reason] : throttleBits) {
            if (reasons & bits)
                reading.throttleReasons.push_back(reason);
        }
    }

private:
    static std::optional<double> positive(std::optional<double> value) { return value > 0.0 ? value : std::nullopt; }

    template <class... Selectors>
    std::optional<double> number(const char* function, Selectors... selectors) {
        unsigned value = 0;
        if (m_api.call(function, m_device, selectors..., &value) != Success)
            return std::nullopt;
        return value;
    }

    std::optional<double> threshold(Threshold which) {
        const std::optional<double> celsius = number("nvmlDeviceGetTemperatureThreshold", int(which));
        return celsius && isPlausibleLimit(*celsius) ? celsius : std::nullopt;
    }

    std::optional<double> coreLimit() {
        // On laptops, either can be the lower one.
        const std::optional<double> software = threshold(SoftwareSlowdown);
        const std::optional<double> hardware = threshold(HardwareSlowdown);
        if (software)
            return std::min(*software, hardware.value_or(*software));
        const std::optional<double> now = number("nvmlDeviceGetTemperature", coreThermometer);
        if (Margin margin; now && m_api.call("nvmlDeviceGetMarginTemperature", m_device, &margin) == Success &&
                           isPlausibleLimit(*now + margin.celsius))
            return *now + margin.celsius;
        return hardware;
    }

    std::optional<double> watts(const char* function) {
        const std::optional<double> milliwatts = number(function);
        return milliwatts ? std::optional(*milliwatts / 1000) : std::nullopt;
    }

    /// Most GeForce GPUs refuse it, and some answer 0.
    std::optional<double> memoryCelsius() {
        FieldValue field{.field = memoryTemperatureField};
        if (!m_hasMemoryThermometer || m_api.call("nvmlDeviceGetFieldValues", m_device, 1, &field) != Success)
            return std::nullopt;
        m_hasMemoryThermometer = field.status != NotSupported;
        return field.status == Success ? positive(field.value[0]) : std::nullopt;
    }

    Api m_api;
    Device m_device = nullptr;
    std::optional<double> m_coreLimit;
    std::optional<double> m_coreTarget;
    std::optional<double> m_memoryLimit;
    bool m_hasMemoryThermometer = true;
};

} // namespace

std::unique_ptr<GpuSensors> openNvmlSensors(const QString& library, const QString& pciAddress) {
    auto gpu = std::make_unique<NvmlSensors>(library);
    return gpu->open(pciAddress) ? std::move(gpu) : nullptr;
}

} // namespace headframe
