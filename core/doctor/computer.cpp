#include "core/doctor/computer.h"

#include "core/types/utilities/units.h"

namespace headframe {

std::vector<DeviceFacts> Computer::devices() const {
    std::vector<DeviceFacts> all = discovery.devices;
    if (const ProcessorFacts& processor = system.processor; processor.threads > 0) {
        all.push_back({.id = "processor",
                       .index = static_cast<int>(all.size()),
                       .name = printable(processor.name),
                       .type = DeviceType::Cpu,
                       .platformName = "Native",
                       .driverVersion = "none",
                       .memoryBytes = processor.memoryBytes,
                       .computeUnits = processor.threads,
                       .runtime = Runtime::Native,
                       .cores = processor.cores,
                       .cacheBytes = processor.cacheBytes});
    }
    return all;
}

} // namespace headframe
