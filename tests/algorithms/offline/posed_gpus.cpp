#include "tests/algorithms/offline/posed_gpus.h"

namespace headframe::offline {
namespace {

constexpr quint64 kGibibyte = 1 << 30;

// The limits are from the CUDA Programming Guide's table of compute capabilities.
PosedGpu nvidia(const QString& target, const QString& name, quint64 gibibytes, int threads, int groups, int local) {
    return {target,
            {.name = name,
             .vendor = Vendor::Nvidia,
             .platformName = "NVIDIA CUDA",
             .driverVersion = "580.95",
             .extensions = {"cl_nv_compiler_options"},
             .memoryBytes = gibibytes * kGibibyte,
             .largestBufferBytes = gibibytes * kGibibyte / 4,
             .localMemoryBytes = 48 << 10,
             .largestWorkGroup = 1024,
             .architecture = target},
            threads,
            groups,
            local};
}

PosedGpu amd(const QString& target, const QString& name, quint64 gibibytes) {
    return {target,
            {.name = name,
             .vendor = Vendor::Amd,
             .driverVersion = "3649.0 (HSA1.1,LC)",
             .extensions = {"cl_amd_media_ops"},
             .memoryBytes = gibibytes * kGibibyte,
             .largestBufferBytes = gibibytes * kGibibyte / 100 * 85,
             .localMemoryBytes = 64 << 10,
             .largestWorkGroup = 256,
             .architecture = target}};
}

// An Xe-core has 128 hardware threads, each of 16 work-items here.
PosedGpu arc() {
    return {"acm-g10",
            {.name = "Arc A770",
             .vendor = Vendor::Intel,
             .extensions = {"cl_intel_subgroups", "cl_intel_required_subgroup_size",
                            "cl_intel_subgroup_split_matrix_multiply_accumulate"},
             .memoryBytes = 16 * kGibibyte,
             .largestBufferBytes = 4 * kGibibyte - 8192,
             .localMemoryBytes = 64 << 10,
             .largestWorkGroup = 1024},
            2048,
            32,
            128};
}

} // namespace

const std::vector<PosedGpu>& posedGpus() {
    static const std::vector gpus{nvidia("sm_61", "GTX 1070", 8, 2048, 32, 96),
                                  nvidia("sm_75", "RTX 2070", 8, 1024, 16, 64),
                                  nvidia("sm_86", "RTX 3060", 12, 1536, 16, 100),
                                  nvidia("sm_89", "RTX 4070", 12, 1536, 24, 100),
                                  nvidia("sm_120", "RTX 5070", 12, 1536, 24, 100),
                                  nvidia("sm_90", "H100", 80, 2048, 32, 228),
                                  amd("gfx803", "RX 580", 8),
                                  amd("gfx1030", "RX 6800", 16),
                                  amd("gfx1100", "RX 7900 XT", 20),
                                  amd("gfx1201", "RX 9070", 16),
                                  arc()};
    return gpus;
}

std::vector<Kernel> kernelsFor(const Registry& registry, const DeviceFacts& device, const Tuning& chosen) {
    std::vector<Kernel> kernels;
    for (const AlgorithmPtr& each : registry.all()) {
        const auto* algorithm = dynamic_cast<const KernelAlgorithm*>(each.get());
        if (!algorithm)
            continue;
        const AlgorithmTraits& traits = algorithm->traits();
        const ChainPoint point = algorithm->pointAt(traits.typicalHeight);
        const Tuning tuning = withDefaults(chosen, algorithm->tuningSpace(device));
        const SearchPlan plan = algorithm->searchPlan(point, tuning);
        const auto dag = algorithm->dagPlan(point);
        const auto layout = dag ? std::optional(DagLayout::of(*dag, device)) : std::nullopt;
        kernels.push_back({traits.name, "search", plan.program.files,
                           searchText(plan, traits.layout.hashOrder, layout, tuning, device),
                           plan.inEffect(tuning).at(kWorkSize)});
        if (dag) {
            kernels.push_back({traits.name, "build", dag->program.files,
                               buildText(*dag, tuning.at(kVendorPrimitives) != 0, device),
                               static_cast<int>(buildWorkSize(*dag, device))});
        }
    }
    return kernels;
}

} // namespace headframe::offline
