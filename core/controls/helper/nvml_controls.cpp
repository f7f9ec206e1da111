// Declared from the NVML API Reference Guide, so that building needs nothing of NVIDIA's.

#include "core/controls/helper/drivers.h"
#include "core/sensors/nvml_api.h"

#include <array>

namespace headframe {
namespace {

constexpr int noPermission = 4;
constexpr unsigned volta = 5;
/// Among the reasons for the present clocks: they are held by a setting, such as that of `nvidia-smi -lgc`.
constexpr quint64 heldBySetting = 0x2;

struct PciInfo {
    std::array<char, 16> legacyBusId;
    unsigned domain;
    unsigned bus;
    unsigned device;
    unsigned deviceId;
    unsigned subsystemId;
    std::array<char, 32> busId;
};

Result<> outcomeOf(const char* function, int code) {
    switch (code) {
    case nvml::Success:
        return {};
    case nvml::NotSupported:
    case nvml::FunctionNotFound:
        return fail(Text::tr("NVIDIA's driver does not support it here, as on most laptops."));
    case noPermission:
        return fail(Text::tr("NVIDIA's driver refused permission."));
    default:
        return fail(Text::tr("NVIDIA's driver answered %1 with error %2.").arg(function).arg(code));
    }
}

/// It keeps the session open, for without a client a headless driver unloads and forgets its limits.
struct NvmlGpu {
    std::shared_ptr<nvml::Api> api;
    nvml::Device device = nullptr;

    template <class... Arguments>
    int status(const char* function, Arguments... arguments) const {
        return api->call(function, device, arguments...);
    }

    template <class... Arguments>
    Result<> call(const char* function, Arguments... arguments) const {
        return outcomeOf(function, status(function, arguments...));
    }

    /// In megahertz. Empty if the driver does not say.
    template <class... Selectors>
    std::vector<unsigned> clocks(const char* function, Selectors... selectors) const {
        std::vector<unsigned> megahertz(1024);
        auto count = unsigned(megahertz.size());
        const bool known = status(function, selectors..., &count, megahertz.data()) == nvml::Success;
        megahertz.resize(known ? std::min<size_t>(count, megahertz.size()) : 0);
        return megahertz;
    }
};

Result<Control> powerControl(const NvmlGpu& gpu) {
    const auto read = [gpu] {
        unsigned milliwatts = 0;
        return gpu.call("nvmlDeviceGetPowerManagementLimit", &milliwatts).map([&] { return qint64(milliwatts); });
    };
    const auto write = [gpu](qint64 milliwatts) {
        return gpu.call("nvmlDeviceSetPowerManagementLimit", unsigned(milliwatts));
    };
    unsigned lowest = 0;
    unsigned highest = 0;
    unsigned standard = 0;
    return gpu.call("nvmlDeviceGetPowerManagementLimitConstraints", &lowest, &highest)
        .and_then([&] { return gpu.call("nvmlDeviceGetPowerManagementDefaultLimit", &standard); })
        .and_then([&] { return numberControl({read, write, 1000, 1000}, lowest, std::min(standard, highest)); });
}

Result<Control> coreControl(const NvmlGpu& gpu) {
    if (unsigned architecture = 0; gpu.call("nvmlDeviceGetArchitecture", &architecture) && architecture < volta)
        return fail(Text::tr("Before the GTX 16 and RTX series it would need a clock offset."));
    const std::vector<unsigned> memory = gpu.clocks("nvmlDeviceGetSupportedMemoryClocks");
    const std::vector<unsigned> core =
        memory.empty() ? memory : gpu.clocks("nvmlDeviceGetSupportedGraphicsClocks", std::ranges::max(memory));
    if (core.empty())
        return fail(Text::tr("NVIDIA's driver lists no clocks for it."));
    const unsigned lowest = std::ranges::min(core);
    // With the lowest clock as its floor, a lock is a ceiling and raises nothing.
    const auto set = [gpu, lowest](int megahertz) {
        return gpu.call("nvmlDeviceSetGpuLockedClocks", lowest, unsigned(megahertz));
    };
    // NVML has no call that reads a lock, so one of the owner's could not be brought back, and is left alone.
    const auto save = [gpu]() -> Result<QString> {
        quint64 reasons = 0;
        if (gpu.call("nvmlDeviceGetCurrentClocksThrottleReasons", &reasons) && (reasons & heldBySetting) != 0)
            return fail(Text::tr(
                "Another tool has locked its clocks, and Headframe could not put that lock back. Undo it first."));
        return "unlocked";
    };
    const auto restore = [gpu](const QString& /*saved*/) {
        const char* const reset = "nvmlDeviceResetGpuLockedClocks";
        const int code = gpu.status(reset);
        // Where locks are not supported, there is none to undo.
        return code == nvml::NotSupported ? Result<>() : outcomeOf(reset, code);
    };
    return Control{{int(lowest), int(std::ranges::max(core))}, set, save, restore};
}

} // namespace

Gpus findNvmlGpus(const QString& library) {
    const auto api = std::make_shared<nvml::Api>(library);
    unsigned count = 0;
    if (api->status() != nvml::Success || api->call("nvmlDeviceGetCount_v2", &count) != nvml::Success)
        return {};
    Gpus gpus;
    for (unsigned index = 0; index < count; ++index) {
        NvmlGpu gpu{api};
        PciInfo pci{};
        if (api->call("nvmlDeviceGetHandleByIndex_v2", index, &gpu.device) != nvml::Success ||
            !gpu.call("nvmlDeviceGetPciInfo_v3", &pci))
            continue;
        gpus.push_back({QString::asprintf("%04x:%02x:%02x.0", pci.domain, pci.bus, pci.device),
                        QString::asprintf("%08x %08x", pci.deviceId, pci.subsystemId), powerControl(gpu),
                        coreControl(gpu)});
    }
    return gpus;
}

} // namespace headframe
