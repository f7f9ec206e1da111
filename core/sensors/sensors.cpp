#include "core/sensors/sensors.h"

#include "core/sensors/adl.h"
#include "core/sensors/nvml.h"
#include "core/sensors/system_sensors.h"
#include "core/system/vendor_libraries.h"

#include <map>

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// Every question to a driver costs processor time, so details are asked for less often than vitals.
constexpr auto detailInterval = 4s;
constexpr auto searchInterval = 5s;

void dropImplausibleLimits(SensorReading& reading) {
    for (std::optional<double>* celsius : {&reading.coreLimitCelsius, &reading.hotspotLimitCelsius,
                                           &reading.memoryLimitCelsius, &reading.coreTargetCelsius}) {
        if (*celsius && !isPlausibleLimit(**celsius))
            celsius->reset();
    }
}

class SystemSensors : public Sensors {
public:
    explicit SystemSensors(SensorSources sources) : m_sources(std::move(sources)) {}

    SensorReading read(const DeviceFacts& device) override {
        if (device.pciAddress.isEmpty() && device.runtime != Runtime::Native)
            return {};
        const GpuSensors::Time now = m_sources.now();
        Gpu& gpu = m_gpus[device.pciAddress];
        if (!gpu.sensors && now >= gpu.nextSearch)
            gpu = {.sensors = find(device), .nextSearch = now + searchInterval};
        if (!gpu.sensors)
            return {};

        if (now >= gpu.nextDetails) {
            gpu.nextDetails = now + detailInterval;
            gpu.details = {};
            gpu.sensors->readDetails(gpu.details);
            dropImplausibleLimits(gpu.details);
        }
        SensorReading reading = gpu.details;
        gpu.sensors->readVitals(reading, now);

        // After a reset or a suspend, a GPU can come back under another handle or folder.
        if (gpu.hadTemperature && !reading.coreCelsius)
            gpu.sensors.reset();
        gpu.hadTemperature = reading.coreCelsius.has_value();
        return reading;
    }

private:
    struct Gpu {
        std::unique_ptr<GpuSensors> sensors;
        GpuSensors::Time nextSearch = GpuSensors::Time::min();
        GpuSensors::Time nextDetails = GpuSensors::Time::min();
        SensorReading details;
        bool hadTemperature = false;
    };

    std::unique_ptr<GpuSensors> find(const DeviceFacts& device) const {
        if (device.runtime == Runtime::Native)
            return openSystemProcessor(m_sources.sysfsRoot);
        if (device.vendor == Vendor::Nvidia) {
            if (auto sensors = openNvmlSensors(m_sources.nvmlLibrary, device.pciAddress))
                return sensors;
        }
        if (device.vendor == Vendor::Amd) {
            if (auto sensors = openAdlSensors(adlLibrary(), device.pciAddress))
                return sensors;
        }
        return openSystemSensors(m_sources.sysfsRoot, device.pciAddress);
    }

    SensorSources m_sources;
    std::map<QString, Gpu> m_gpus;
};

} // namespace

std::unique_ptr<Sensors> openSystemSensors(const SensorSources& sources) {
    return std::make_unique<SystemSensors>(sources);
}

std::unique_ptr<Sensors> openSystemSensors() {
    return openSystemSensors({});
}

} // namespace headframe
