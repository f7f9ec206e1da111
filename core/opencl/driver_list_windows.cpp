#include "core/opencl/driver_list.h"

#include "core/system/windows_api.h"

namespace headframe {

// A bare name would also be looked for in the working folder.
QString loaderLibrary() {
    return win::systemFolder() + R"(\OpenCL.dll)";
}

// The objects come from the loader, which alone knows how to call their drivers. Wine's are Linux libraries.
bool loaderHasAllDrivers() {
    return true;
}

// Drivers register with each display adapter and as Store packages, which the loader alone knows how to search.
std::vector<DriverReport> listDrivers() {
    return {{.library = loaderLibrary(), .origin = DriverOrigin::Loader}};
}

} // namespace headframe
