// The OpenCL functions that the C++ binding calls. Headframe links no OpenCL library, so that it starts and explains
// itself on a computer that has none. Every OpenCL object begins with a pointer to its driver's table of functions
// (cl_khr_icd), and each call goes to the driver of its first object, unless the system wants it to go through the
// loader.

#include "core/opencl/api.h"
#include "core/opencl/driver_list.h"

#include <CL/cl_icd.h>
#include <QLibrary>
#include <boost/preprocessor/repetition/enum.hpp>
#include <boost/preprocessor/repetition/enum_params.hpp>

#include <tuple>

namespace {

template <class Function>
struct Signature;

template <class Returned, class... Parameters>
struct Signature<Returned(CL_API_CALL*)(Parameters...)> {
    using Result = Returned;
    template <size_t position>
    using Parameter = std::tuple_element_t<position, std::tuple<Parameters...>>;
};

template <class Function, class... Arguments>
auto callDriver(const void* object, Function cl_icd_dispatch::* function, Arguments... arguments) {
    using Result = typename Signature<Function>::Result;
    const auto* table = object ? *static_cast<const cl_icd_dispatch* const*>(object) : nullptr;
    if (table && table->*function)
        return (table->*function)(arguments...);

    const cl_int error = table ? CL_INVALID_OPERATION : CL_INVALID_VALUE;
    if constexpr (std::is_pointer_v<Result>) {
        if (cl_int* errorOutput = std::get<sizeof...(Arguments) - 1>(std::tuple(arguments...)))
            *errorOutput = error;
        return Result{};
    } else {
        return error;
    }
}

} // namespace

#define PARAMETER(unused, position, name) Signature<decltype(&(name))>::Parameter<position> p##position
#define FORWARD_BY(object, name, count)                                                                                \
    Signature<decltype(&(name))>::Result CL_API_CALL name(BOOST_PP_ENUM(count, PARAMETER, name)) {                     \
        static const auto viaLoader = reinterpret_cast<decltype(&(name))>(headframe::loaderFunction(#name));           \
        return viaLoader ? viaLoader(BOOST_PP_ENUM_PARAMS(count, p))                                                   \
                         : callDriver(object, &cl_icd_dispatch::name, BOOST_PP_ENUM_PARAMS(count, p));                 \
    }
#define FORWARD(name, count) FORWARD_BY(p0, name, count)

extern "C" {

// Asks the system's loader, which loads every driver, sound or not. Prefer `discoverDevices()`.
cl_int CL_API_CALL clGetPlatformIDs(cl_uint capacity, cl_platform_id* platforms, cl_uint* count) {
    if (const QFunctionPointer list = QLibrary::resolve(headframe::loaderLibrary(), "clGetPlatformIDs"))
        return reinterpret_cast<decltype(&clGetPlatformIDs)>(list)(capacity, platforms, count);
    if (count)
        *count = 0;
    return CL_PLATFORM_NOT_FOUND_KHR;
}

// clang-format off
FORWARD_BY(p1 > 0 && p2 ? p2[0] : nullptr, clCreateContext, 6)
FORWARD_BY(p0 > 0 && p1 ? p1[0] : nullptr, clWaitForEvents, 2)
FORWARD(clBuildProgram, 6)
FORWARD(clCreateBuffer, 5)
FORWARD(clCreateCommandQueue, 4)
FORWARD(clCreateKernel, 3)
FORWARD(clCreateProgramWithBinary, 7)
FORWARD(clCreateProgramWithSource, 5)
FORWARD(clCreateSubBuffer, 5)
FORWARD(clEnqueueBarrierWithWaitList, 4)
FORWARD(clEnqueueCopyBuffer, 9)
FORWARD(clEnqueueFillBuffer, 9)
FORWARD(clEnqueueMapBuffer, 10)
FORWARD(clEnqueueMarkerWithWaitList, 4)
FORWARD(clEnqueueMigrateMemObjects, 7)
FORWARD(clEnqueueNDRangeKernel, 9)
FORWARD(clEnqueueReadBuffer, 9)
FORWARD(clEnqueueUnmapMemObject, 6)
FORWARD(clEnqueueWriteBuffer, 9)
FORWARD(clFinish, 1)
FORWARD(clFlush, 1)
FORWARD(clGetCommandQueueInfo, 5)
FORWARD(clGetContextInfo, 5)
FORWARD(clGetDeviceIDs, 5)
FORWARD(clGetDeviceInfo, 5)
FORWARD(clGetEventInfo, 5)
FORWARD(clGetEventProfilingInfo, 5)
FORWARD(clGetKernelInfo, 5)
FORWARD(clGetKernelWorkGroupInfo, 6)
FORWARD(clGetMemObjectInfo, 5)
FORWARD(clGetPlatformInfo, 5)
FORWARD(clGetProgramBuildInfo, 6)
FORWARD(clGetProgramInfo, 5)
FORWARD(clReleaseCommandQueue, 1)
FORWARD(clReleaseContext, 1)
FORWARD(clReleaseDevice, 1)
FORWARD(clReleaseEvent, 1)
FORWARD(clReleaseKernel, 1)
FORWARD(clReleaseMemObject, 1)
FORWARD(clReleaseProgram, 1)
FORWARD(clRetainCommandQueue, 1)
FORWARD(clRetainContext, 1)
FORWARD(clRetainDevice, 1)
FORWARD(clRetainEvent, 1)
FORWARD(clRetainKernel, 1)
FORWARD(clRetainMemObject, 1)
FORWARD(clRetainProgram, 1)
FORWARD(clSetKernelArg, 4)
// clang-format on
}
