#include "core/system/driver_variables.h"

namespace headframe {
namespace {

/// Lists the variables that are ours, so that they are not taken for the owner's.
constexpr const char* appliedList = "HEADFRAME_APPLIED_VARIABLES";

constexpr const char* relevantVariables[] = {"CUDA_VISIBLE_DEVICES", "DISPLAY",
                                             "GPU_DEVICE_ORDINAL",   "GPU_MAX_ALLOC_PERCENT",
                                             "GPU_MAX_HEAP_SIZE",    "GPU_SINGLE_ALLOC_PERCENT",
                                             "GPU_USE_SYNC_OBJECTS", "OCL_ICD_FILENAMES",
                                             "OCL_ICD_VENDORS",      "OPENCL_VENDOR_PATH",
                                             "ROCR_VISIBLE_DEVICES", "RUSTICL_ENABLE"};

QStringList mesaDriversFor(const std::vector<PciGpu>& gpus) {
    const QMap<QString, QString> byKernelDriver{
        {"amdgpu", "radeonsi"}, {"i915", "iris"}, {"xe", "iris"}, {"nouveau", "nouveau"}};
    QStringList drivers;
    for (const PciGpu& gpu : gpus) {
        if (byKernelDriver.contains(gpu.kernelDriver))
            drivers << byKernelDriver[gpu.kernelDriver];
    }
    drivers.removeDuplicates();
    return drivers;
}

} // namespace

void applyDriverVariables(const std::vector<PciGpu>& gpus) {
    const std::pair<const char*, QString> wanted[] = {{"GPU_MAX_ALLOC_PERCENT", "100"},
                                                      {"GPU_MAX_HEAP_SIZE", "100"},
                                                      {"GPU_SINGLE_ALLOC_PERCENT", "100"},
                                                      {"GPU_USE_SYNC_OBJECTS", "1"},
                                                      {"RUSTICL_ENABLE", mesaDriversFor(gpus).join(',')}};
    QByteArray applied = qgetenv(appliedList);
    for (const auto& [name, value] : wanted) {
        if (!value.isEmpty() && !qEnvironmentVariableIsSet(name) && qputenv(name, value.toLatin1()))
            applied.append(name).append(' ');
    }
    qputenv(appliedList, applied);
}

void readDriverVariables(SystemFacts& facts) {
    const QStringList applied = qEnvironmentVariable(appliedList).split(' ');
    for (const char* name : relevantVariables) {
        if (qEnvironmentVariableIsSet(name))
            (applied.contains(name) ? facts.appliedVariables : facts.ownerVariables)[name] = qEnvironmentVariable(name);
    }
}

} // namespace headframe
