#include "core/opencl/open_device.h"

#include "core/opencl/device_description.h"
#include "core/opencl/driver_library.h"
#include "core/opencl/property_query.h"

#include <algorithm>
#include <functional>

namespace headframe {

tl::expected<cl::Device, DeviceFailure> openDevice(const DeviceFacts& device) {
    const auto platforms = loadDriver(device.driverLibrary);
    if (!platforms) {
        const Text what = Text::tr("The driver of %1 no longer loads.").arg(device.name);
        return tl::unexpected(DeviceFailure(FaultKind::Driver, Text::sentences({what, platforms.error().message}),
                                            Text::tr("Reinstall the driver.")));
    }
    const auto isIt = [&](const LoadedPlatform& loaded, cl_device_id handle) {
        const DeviceFacts found = describeDevice(queryProperties(loaded.platform), queryProperties(handle));
        return found.name == device.name && found.pciAddress == device.pciAddress;
    };
    if (size_t(device.platformPosition) < platforms->size()) {
        const LoadedPlatform& loaded = (*platforms)[device.platformPosition];
        if (const size_t at = device.devicePosition; at < loaded.devices.size() && isIt(loaded, loaded.devices[at]))
            return cl::Device(loaded.devices[at]);
    }
    // A driver keeps its first list in this process, so the positions that a later scan gives may be out.
    std::vector<cl_device_id> alike;
    for (const LoadedPlatform& loaded : *platforms)
        std::ranges::copy_if(loaded.devices, std::back_inserter(alike), std::bind_front(isIt, std::cref(loaded)));
    if (alike.size() == 1)
        return cl::Device(alike.front());
    return tl::unexpected(DeviceFailure(FaultKind::Driver, Text::tr("The driver no longer lists %1.").arg(device.name),
                                        Text::tr("Restart Headframe, or the computer if the GPU stays away.")));
}

} // namespace headframe
