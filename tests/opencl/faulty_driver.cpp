// An OpenCL driver for tests: one device that PoCL runs, behind other names, limits and faults.
//
//   FAULTY_PROPERTIES  NAME=value;NAME=value, with the names of the property tables. Stated limits are enforced.
//   FAULTY_BEHAVIOUR   list-crash, list-hang, no-device, build-failure, no-memory, wrong-results, lost, hang, crash or
//                      crash-on-own-thread
//   FAULTY_AFTER       launches that go well first
//   FAULTY_ONCE        if set, a second context works
//   FAULTY_BUILD_LOG   what a failed build says

#include "core/opencl/api.h"
#include "core/opencl/property_table.h"
#include "tests/support/pocl_library.h"

#include <CL/cl_icd.h>
#include <QLibrary>
#include <QMap>
#include <QStringList>

#include <atomic>
#include <csignal>
#include <cstring>
#include <thread>

namespace {

using headframe::PropertyKind;
using headframe::test::poclLibrary;

struct Handle {
    const cl_icd_dispatch* table;
};

cl_icd_dispatch ours;
const cl_icd_dispatch* pocl = nullptr;
Handle platformHandle{&ours};
Handle deviceHandle{&ours};
cl_platform_id realPlatform = nullptr;
cl_device_id realDevice = nullptr;
std::atomic<int> launches;
std::atomic<int> contexts;

bool behaves(const char* behaviour) {
    const bool over = contexts > 1 && qEnvironmentVariableIsSet("FAULTY_ONCE");
    return qgetenv("FAULTY_BEHAVIOUR") == behaviour && launches >= qEnvironmentVariableIntValue("FAULTY_AFTER") &&
           !over;
}

[[noreturn]] void hang() {
    while (true)
        std::this_thread::sleep_for(std::chrono::hours(1));
}

void crash() {
    std::raise(SIGSEGV);
    std::abort();
}

QMap<QString, QString> properties() {
    QMap<QString, QString> all{{"CL_PLATFORM_NAME", "Faulty platform"}, {"CL_DEVICE_NAME", "Faulty device"}};
    for (const QString& pair : qEnvironmentVariable("FAULTY_PROPERTIES").split(';', Qt::SkipEmptyParts))
        all[pair.section('=', 0, 0)] = pair.section('=', 1);
    // A posed GPU has VRAM of its own unless it is said not to.
    if (all.contains("CL_DEVICE_TYPE") && !all.contains("CL_DEVICE_HOST_UNIFIED_MEMORY"))
        all["CL_DEVICE_HOST_UNIFIED_MEMORY"] = "0";
    return all;
}

bool exceeds(size_t value, const char* limit) {
    static const QMap<QString, QString> stated = properties();
    return stated.contains(limit) && value > stated[limit].toULongLong();
}

cl_int answer(const QByteArray& bytes, size_t capacity, void* value, size_t* size) {
    if (size)
        *size = bytes.size();
    if (value && capacity < size_t(bytes.size()))
        return CL_INVALID_VALUE;
    if (value)
        std::memcpy(value, bytes.constData(), bytes.size());
    return CL_SUCCESS;
}

template <class Object, class GetInfo>
cl_int describe(std::span<const headframe::PropertyDefinition> table, GetInfo real, Object object, cl_uint code,
                size_t capacity, void* value, size_t* size) {
    const QMap<QString, QString> stated = properties();
    for (const auto& property : table) {
        if (property.code != code || !stated.contains(property.name))
            continue;
        const QString text = stated[property.name];
        if (property.kind == PropertyKind::String || property.kind == PropertyKind::Words)
            return answer(text.toUtf8() + '\0', capacity, value, size);
        size_t width = sizeof(cl_uint);
        real(object, code, 0, nullptr, &width);
        const quint64 number = text.toULongLong(nullptr, 0);
        return answer({reinterpret_cast<const char*>(&number), qsizetype(width)}, capacity, value, size);
    }
    return real(object, code, capacity, value, size);
}

/// PoCL's objects are handed out as they are, but with our table, so that calls on them come here first.
template <class Object>
Object adopted(Object object) {
    if (object)
        reinterpret_cast<Handle*>(object)->table = &ours;
    return object;
}

void interceptListing() {
    ours.clGetPlatformInfo = [](cl_platform_id, cl_uint code, auto... rest) {
        return describe(headframe::platformPropertyTable(), pocl->clGetPlatformInfo, realPlatform, code, rest...);
    };
    ours.clGetDeviceInfo = [](cl_device_id, cl_uint code, auto... rest) {
        return describe(headframe::devicePropertyTable(), pocl->clGetDeviceInfo, realDevice, code, rest...);
    };
    ours.clGetDeviceIDs = [](cl_platform_id, cl_device_type, cl_uint, cl_device_id* devices, cl_uint* count) -> cl_int {
        if (behaves("list-crash")) {
            std::fputs("faulty driver: assertion failed\n", stderr);
            crash();
        }
        if (behaves("list-hang"))
            hang();
        if (behaves("no-device"))
            return CL_DEVICE_NOT_FOUND;
        if (devices)
            *devices = reinterpret_cast<cl_device_id>(&deviceHandle);
        if (count)
            *count = 1;
        return CL_SUCCESS;
    };
    ours.clRetainDevice = ours.clReleaseDevice = [](cl_device_id) -> cl_int { return CL_SUCCESS; };
}

void interceptCreation() {
    ours.clCreateContext = [](const cl_context_properties*, cl_uint, const cl_device_id*, auto... rest) {
        ++contexts;
        return adopted(pocl->clCreateContext(nullptr, 1, &realDevice, rest...));
    };
    ours.clCreateCommandQueue = [](cl_context context, cl_device_id, auto... rest) {
        return adopted(pocl->clCreateCommandQueue(context, realDevice, rest...));
    };
    ours.clCreateBuffer = [](cl_context context, cl_mem_flags flags, size_t size, void* host, cl_int* error) -> cl_mem {
        if (!exceeds(size, "CL_DEVICE_MAX_MEM_ALLOC_SIZE"))
            return pocl->clCreateBuffer(context, flags, size, host, error);
        *error = CL_INVALID_BUFFER_SIZE;
        return nullptr;
    };
    ours.clCreateKernel = [](cl_program program, auto... rest) {
        return adopted(pocl->clCreateKernel(program, rest...));
    };
    ours.clGetKernelWorkGroupInfo = [](cl_kernel kernel, cl_device_id, auto... rest) {
        return pocl->clGetKernelWorkGroupInfo(kernel, realDevice, rest...);
    };
}

void interceptBuilding() {
    ours.clCreateProgramWithSource = [](cl_context context, cl_uint, const char** texts, const size_t*, cl_int* error) {
        const bool embedded = properties().value("CL_DEVICE_PROFILE") == "EMBEDDED_PROFILE";
        const char* poison = "#define long no_64_bit_integers\n#define ulong no_64_bit_integers\n";
        const char* parts[] = {embedded ? poison : "\n", texts[0]};
        return adopted(pocl->clCreateProgramWithSource(context, 2, parts, nullptr, error));
    };
    ours.clCreateProgramWithBinary = [](cl_context context, cl_uint, const cl_device_id*, auto... rest) {
        return adopted(pocl->clCreateProgramWithBinary(context, 1, &realDevice, rest...));
    };
    ours.clBuildProgram = [](cl_program program, cl_uint, const cl_device_id*, auto... rest) -> cl_int {
        return behaves("build-failure") ? CL_BUILD_PROGRAM_FAILURE : pocl->clBuildProgram(program, 0, nullptr, rest...);
    };
    ours.clGetProgramBuildInfo = [](cl_program program, cl_device_id, cl_uint code, auto... rest) {
        if (code == CL_PROGRAM_BUILD_LOG && behaves("build-failure"))
            return answer(qgetenv("FAULTY_BUILD_LOG") + '\0', rest...);
        return pocl->clGetProgramBuildInfo(program, realDevice, code, rest...);
    };
}

void interceptWork() {
    ours.clEnqueueNDRangeKernel = [](cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                                     const size_t* global, const size_t* local, auto... rest) -> cl_int {
        if (local && exceeds(*local, "CL_DEVICE_MAX_WORK_GROUP_SIZE"))
            return CL_INVALID_WORK_GROUP_SIZE;
        if (behaves("no-memory"))
            return CL_MEM_OBJECT_ALLOCATION_FAILURE;
        if (behaves("lost"))
            return CL_OUT_OF_RESOURCES;
        if (behaves("hang"))
            hang();
        if (behaves("crash"))
            crash();
        if (behaves("crash-on-own-thread"))
            std::thread(crash).join();
        ++launches;
        return pocl->clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, rest...);
    };
    // The fourth word of a search's results is its first nonce, so this makes shares that look valid and are not.
    ours.clEnqueueReadBuffer = [](cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset, size_t size,
                                  void* host, auto... rest) {
        const bool corrupt = behaves("wrong-results") && size >= 4 * sizeof(cl_uint);
        const cl_int status =
            pocl->clEnqueueReadBuffer(queue, buffer, blocking || corrupt, offset, size, host, rest...);
        if (corrupt)
            static_cast<cl_uint*>(host)[3] ^= 1;
        return status;
    };
}

bool start() {
    const auto find =
        reinterpret_cast<void* (*)(const char*)>(QLibrary::resolve(poclLibrary(), "clGetExtensionFunctionAddress"));
    if (!find || reinterpret_cast<clIcdGetPlatformIDsKHR_fn>(find("clIcdGetPlatformIDsKHR"))(1, &realPlatform, nullptr))
        return false;
    pocl = reinterpret_cast<Handle*>(realPlatform)->table;
    ours = *pocl;
    interceptListing();
    interceptCreation();
    interceptBuilding();
    interceptWork();
    return pocl->clGetDeviceIDs(realPlatform, CL_DEVICE_TYPE_ALL, 1, &realDevice, nullptr) == CL_SUCCESS;
}

cl_int listPlatforms(cl_uint, cl_platform_id* platforms, cl_uint* count) {
    static const bool started = start();
    if (platforms)
        *platforms = reinterpret_cast<cl_platform_id>(&platformHandle);
    if (count)
        *count = 1;
    return started ? CL_SUCCESS : CL_PLATFORM_NOT_FOUND_KHR;
}

} // namespace

extern "C" void* clGetExtensionFunctionAddress(const char* name) {
    return qstrcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? reinterpret_cast<void*>(listPlatforms) : nullptr;
}
