#include "core/sensors/system_sensors.h"
#include "core/system/display_adapter.h"

namespace headframe {
namespace {

std::optional<double> unlessZero(double value) {
    return value > 0 ? std::optional(value) : std::nullopt;
}

/// For Intel's GPUs, and for others whose maker's library does not answer.
class AdapterSensors : public GpuSensors {
public:
    explicit AdapterSensors(DisplayAdapter adapter) : m_adapter(std::move(adapter)) {}

    void readVitals(SensorReading& reading, Time /*now*/) override {
        reading.coreCelsius = unlessZero(read().celsius);
        reading.freeMemoryBytes = m_adapter.freeMemoryBytes();
    }

    void readDetails(SensorReading& reading) override {
        const DisplayAdapter::Gauges gauges = read();
        reading.fanRpm = unlessZero(gauges.fanRpm);
        reading.memoryMegahertz = unlessZero(gauges.memoryMegahertz);
    }

private:
    DisplayAdapter::Gauges read() const { return m_adapter.readGauges().value_or(DisplayAdapter::Gauges{}); }

    DisplayAdapter m_adapter;
};

} // namespace

std::unique_ptr<GpuSensors> openSystemSensors(const QString& /*sysfsRoot*/, const QString& pciAddress) {
    for (const DisplayAdapter& adapter : DisplayAdapter::list()) {
        if (adapter.pciAddress() == pciAddress && adapter.readGauges())
            return std::make_unique<AdapterSensors>(adapter);
    }
    return nullptr;
}

// Only a kernel driver may read its thermometer.
std::unique_ptr<GpuSensors> openSystemProcessor(const QString& /*sysfsRoot*/) {
    return nullptr;
}

} // namespace headframe
