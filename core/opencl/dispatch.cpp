#include "core/opencl/dispatch.h"

#include "core/opencl/driver_list.h"
#include "core/opencl/function_list.h"

#include <QLibrary>

#include <map>
#include <mutex>

namespace headframe {
namespace {

/// How every object of an ICD begins. Only cl_khr_icd 2.0 has the second member.
struct IcdObject {
    const cl_icd_dispatch* table;
    const cl_icd_dispatch* dispatchData;
};

/// CL_ICD2_TAG_KHR, which stands in place of `clGetPlatformIDs`. Headers before 2025 lack it.
constexpr auto kIcd2Tag = static_cast<quintptr>(sizeof(void*) == 8 ? 0x4F50454E434C3331 : 0x434C3331);

bool isIcd2(const IcdObject& object) {
    return object.table && reinterpret_cast<quintptr>(object.table->clGetPlatformIDs) == kIcd2Tag;
}

template <class Resolve>
cl_icd_dispatch tableFrom(Resolve resolve) {
    cl_icd_dispatch table{};
#define RESOLVE(name, count, object) table.name = reinterpret_cast<decltype(table.name)>(resolve(#name));
    HEADFRAME_OPENCL_FUNCTIONS(RESOLVE)
#undef RESOLVE
    return table;
}

struct Records {
    std::mutex mutex;
    std::map<cl_platform_id, cl_icd_dispatch> icd2Tables;
    std::map<const void*, quint64> systemObjects;
};

/// Never destroyed, because threads that call drivers may outlive `main()`.
Records& records() {
    static auto* const all = new Records;
    return *all;
}

} // namespace

Result<> connectPlatform(cl_platform_id platform, FindFunction find) {
    if (!platform || !isIcd2(*reinterpret_cast<const IcdObject*>(platform)))
        return {};
    const auto resolve = reinterpret_cast<void*(CL_API_CALL*)(cl_platform_id, const char*)>(
        find("clIcdGetFunctionAddressForPlatformKHR"));
    const auto setDispatchData =
        reinterpret_cast<cl_int(CL_API_CALL*)(cl_platform_id, void*)>(find("clIcdSetPlatformDispatchDataKHR"));
    if (!resolve || !setDispatchData)
        return fail(Text::tr("The driver claims cl_khr_icd 2.0, but lacks its functions."));

    // The driver is called without the lock, since it may hang.
    const cl_icd_dispatch table = tableFrom([&](const char* name) { return resolve(platform, name); });
    std::unique_lock lock(records().mutex);
    const auto [entry, isNew] = records().icd2Tables.try_emplace(platform, table);
    lock.unlock();
    if (isNew)
        setDispatchData(platform, &entry->second);
    return {};
}

const cl_icd_dispatch& systemLibraryFunctions() {
    static const cl_icd_dispatch table =
        tableFrom([](const char* name) { return QLibrary::resolve(loaderLibrary(), name); });
    return table;
}

void holdSystemObject(const void* object) {
    if (loaderHasAllDrivers())
        return;
    const std::scoped_lock lock(records().mutex);
    ++records().systemObjects[object];
}

void dropSystemObject(const void* object) {
    const std::scoped_lock lock(records().mutex);
    auto& objects = records().systemObjects;
    if (const auto held = objects.find(object); held != objects.end() && --held->second == 0)
        objects.erase(held);
}

bool isSystemObject(const void* object) {
    const std::scoped_lock lock(records().mutex);
    return loaderHasAllDrivers() || records().systemObjects.contains(object);
}

const cl_icd_dispatch* icdFunctions(const void* object) {
    if (!object)
        return nullptr;
    const auto& icd = *static_cast<const IcdObject*>(object);
    return isIcd2(icd) ? icd.dispatchData : icd.table;
}

} // namespace headframe
