#include "core/opencl/device_check.h"

#include "core/opencl/context.h"
#include "core/opencl/open_device.h"

#include <bit>

namespace headframe {
namespace {

/// Only what every device has, down to embedded profiles.
constexpr const char* source = R"(
kernel void check(global uint* results) {
    const uint i = get_global_id(0);
    results[i] = rotate(i * 0x9E3779B9u, 13u) ^ i;
})";

bool computesRightly(const cl::Device& device) {
    std::array<cl_uint, 240> results{};
    const cl::Context context(device);
    const cl::CommandQueue queue(context, device);
    const cl::Buffer buffer(context, CL_MEM_WRITE_ONLY, sizeof results);
    const cl::Program program(context, source);
    program.build(device);
    cl::Kernel kernel(program, "check");
    kernel.setArg(0, buffer);
    queue.enqueueNDRangeKernel(kernel, cl::NullRange, results.size());
    queue.enqueueReadBuffer(buffer, CL_TRUE, 0, sizeof results, results.data());
    for (cl_uint i = 0; i < results.size(); ++i) {
        if (results[i] != (std::rotl(i * 0x9E3779B9U, 13) ^ i))
            return false;
    }
    return true;
}

} // namespace

std::optional<DeviceFault> checkDevice(const DeviceFacts& device) {
    try {
        const auto opened = openDevice(device);
        if (!opened)
            return DeviceFault{device.id, FaultKind::Driver, 0, opened.error().message};
        if (!computesRightly(*opened))
            return DeviceFault{device.id, FaultKind::WrongResults, 0,
                               Text::tr("A small test kernel gave wrong results.")};
        return std::nullopt;
    } catch (const cl::BuildError& error) {
        const cl::BuildLogType logs = error.getBuildLog();
        return DeviceFault{device.id, FaultKind::Build, error.err(), Text::tr("A small test kernel did not build."),
                           logs.empty() ? QString() : QString::fromStdString(logs.front().second)};
    } catch (const cl::Error& error) {
        const DeviceFailure failure = toFailure(error);
        return DeviceFault{device.id, failure.kind, failure.code, failure.message};
    }
}

} // namespace headframe
