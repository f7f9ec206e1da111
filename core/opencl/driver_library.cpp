#include "core/opencl/driver_library.h"

#include "core/opencl/dispatch.h"
#include "core/opencl/driver_list.h"
#include "core/opencl/property_query.h"

#include <QFileInfo>
#include <QLibrary>

#include <algorithm>
#include <chrono>
#include <mutex>

namespace headframe {
namespace {

using ListPlatforms = decltype(&clGetPlatformIDs);

struct Driver {
    ListPlatforms listPlatforms = nullptr;
    /// Null for the system's library, which is not called as an ICD.
    FindFunction find = nullptr;
};

// Drivers start up unsafely when two threads ask at once, also two different ones that share a library such as LLVM.
// The wait is bounded, because the holder may be stuck in its driver for good.
std::unique_lock<std::timed_mutex> takeTurn() {
    static std::timed_mutex turn;
    return {turn, std::chrono::seconds(10)};
}

Result<Driver> openDriver(const QString& name) {
    if (QFileInfo(name).isAbsolute() && !QFileInfo::exists(name))
        return fail(Text::tr("%1 does not exist.").arg(name));
    QLibrary library(name);
    if (!library.load())
        return fail(Text::verbatim(library.errorString()));

    Driver driver;
    if (name == loaderLibrary()) {
        driver.listPlatforms = reinterpret_cast<ListPlatforms>(library.resolve("clGetPlatformIDs"));
    } else if (const QFunctionPointer find = library.resolve("clGetExtensionFunctionAddress")) {
        driver.find = reinterpret_cast<FindFunction>(find);
        driver.listPlatforms = reinterpret_cast<ListPlatforms>(driver.find("clIcdGetPlatformIDsKHR"));
    }
    if (!driver.listPlatforms)
        return fail(Text::tr("%1 is not an OpenCL driver.").arg(name));
    return driver;
}

/// Drivers report an empty list as an error, with codes that differ among them.
template <class Handle, class List>
std::vector<Handle> listHandles(List list) {
    cl_uint count = 0;
    if (list(0, nullptr, &count) != CL_SUCCESS || count == 0)
        return {};
    std::vector<Handle> handles(count);
    if (list(count, handles.data(), nullptr) != CL_SUCCESS)
        return {};
    return handles;
}

} // namespace

Result<std::vector<LoadedPlatform>> loadDriver(const QString& library) {
    const auto turn = takeTurn();
    const Result<Driver> driver = openDriver(library);
    if (!driver)
        return tl::unexpected(driver.error());

    std::vector<LoadedPlatform> platforms;
    for (cl_platform_id platform : listHandles<cl_platform_id>(driver->listPlatforms)) {
        if (!driver->find)
            holdSystemObject(platform);
        else if (const Result<> connected = connectPlatform(platform, driver->find); !connected)
            return tl::unexpected(connected.error());
        const auto listDevices = [platform](cl_uint capacity, cl_device_id* devices, cl_uint* count) {
            return clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, capacity, devices, count);
        };
        platforms.push_back({platform, listHandles<cl_device_id>(listDevices)});
        if (!driver->find)
            std::ranges::for_each(platforms.back().devices, holdSystemObject);
    }
    return platforms;
}

DriverReport askDriver(DriverReport driver) {
    const auto platforms = loadDriver(driver.library);
    if (!platforms) {
        driver.state = DriverState::NotLoadable;
        driver.detail = platforms.error().message;
        return driver;
    }
    for (const LoadedPlatform& loaded : *platforms) {
        PlatformReport& report = driver.platforms.emplace_back(PlatformReport{queryProperties(loaded.platform)});
        for (cl_device_id device : loaded.devices)
            report.devices.push_back(queryProperties(device));
    }
    return driver;
}

} // namespace headframe
