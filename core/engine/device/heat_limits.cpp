#include "core/engine/device/heat_limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace headframe {
namespace {

/// A healthy laptop runs at this for hours.
constexpr int kNormalCelsius = 85;
/// Old Radeons report 120 °C, which is no temperature to mine near.
constexpr int kHighestCoreLimit = 100;
constexpr int kHighestOtherLimit = 110;
constexpr int kOwnersMargin = 5;

/// Where GPUs of one kind slow themselves down, in °C: at the low end of what they report.
struct Family {
    Vendor vendor;
    /// Is looked for in the architecture and the name, since not every driver names the architecture.
    QRegularExpression pattern;
    int core;
    int hotspot;
    int memory;
};

const Family* familyOf(const DeviceFacts& device) {
    const auto named = [](const char* pattern) {
        return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
    };
    static const std::vector<Family> families{
        {Vendor::Nvidia, named("Laptop|Max-Q|Mobile"), 87, 100, 105},
        {Vendor::Nvidia, named(R"(GeForce RTX [3-9]0\d0)"), 90, 100, 105},
        {Vendor::Nvidia, named(""), 87, 100, 95},
        {Vendor::Amd, named(R"(RX \d{4}[MS]\b)"), 100, 100, 100},
        {Vendor::Amd, named(R"(gfx101\w|RX 5\d{3})"), 100, 105, 105},
        {Vendor::Amd, named(R"(gfx103\w|RX 6\d{3})"), 100, 110, 100},
        {Vendor::Amd, named(R"(gfx1[1-9]\w\w|RX [7-9]\d{3})"), 100, 110, 105},
        {Vendor::Amd, named(R"(gfx900|RX Vega)"), 85, 105, 95},
        {Vendor::Amd, named(""), 90, 105, 94},
        {Vendor::Intel, named(R"(\bB\d{2,3}\b|0xe2\w\w)"), 100, 100, 105},
        {Vendor::Intel, named(""), 90, 100, 100},
    };
    const auto found = std::ranges::find_if(families, [&](const Family& family) {
        return family.vendor == device.vendor && (device.architecture + u' ' + device.name).contains(family.pattern);
    });
    return found == families.end() || device.type == DeviceType::Cpu ? nullptr : &*found;
}

std::optional<int> limitOf(std::optional<double> reported, const Family* family, int Family::* assumed) {
    if (reported && isPlausibleLimit(*reported))
        return static_cast<int>(*reported);
    return family ? std::optional(family->*assumed) : std::nullopt;
}

TemperatureLimits gpuUnder(int limit, std::optional<double> ownTarget) {
    limit = std::min(limit, kHighestCoreLimit);
    // A GPU that holds a target of its own swings a degree round it, and needs no help there.
    const int normal = std::max({kNormalCelsius, limit - 10, static_cast<int>(ownTarget.value_or(0)) + 1});
    const int target = std::min(normal, limit - 2);
    return {target, limit - (limit - target > 3 ? 2 : 1)};
}

TemperatureLimits processorUnder(int limit) {
    return {std::min(limit - 12, 83), std::min(limit - 2, 95)};
}

/// The hotspot and the VRAM normally run within a few degrees of their limits.
TemperatureLimits justUnder(int limit) {
    limit = std::min(limit, kHighestOtherLimit);
    return {limit - 3, limit - 1};
}

/// The owner's cut-off, unless the GPU would reach its limit first. An import sets one for all GPUs.
std::optional<int> usableCutoff(std::optional<int> cutoff, std::optional<int> limit) {
    return cutoff && limit && *cutoff >= *limit ? std::nullopt : cutoff;
}

} // namespace

HeatLimits HeatLimits::of(const DeviceSettings& settings, const SensorReading& reading, const DeviceFacts& device) {
    const Family* family = familyOf(device);
    HeatLimits limits{.targetWatts = settings.targetWatts};
    const std::optional<int> coreLimit = limitOf(reading.coreLimitCelsius, family, &Family::core);
    const std::optional<int> memoryLimit = limitOf(reading.memoryLimitCelsius, family, &Family::memory);
    if (coreLimit)
        limits.core = device.type == DeviceType::Cpu ? processorUnder(*coreLimit)
                                                     : gpuUnder(*coreLimit, reading.coreTargetCelsius);
    if (const auto limit = limitOf(reading.hotspotLimitCelsius, family, &Family::hotspot))
        limits.hotspot = justUnder(*limit);
    if (memoryLimit)
        limits.memory = justUnder(*memoryLimit);

    // A cut-off that the owner lowered pulls the default target down with it.
    const std::optional<int> coreCutoff = usableCutoff(settings.cutoffCelsius, coreLimit);
    if (coreCutoff)
        limits.core = {std::min(limits.core.target, *coreCutoff - kOwnersMargin), *coreCutoff};
    limits.core.target = std::min(settings.targetCelsius.value_or(limits.core.target), limits.core.cutoff - 1);
    limits.core.throttlesFirst = !coreCutoff && limits.core.cutoff == limits.core.target + 1;
    if (const auto cutoff = usableCutoff(settings.memoryCutoffCelsius, memoryLimit))
        limits.memory = {*cutoff - kOwnersMargin, *cutoff};
    return limits;
}

} // namespace headframe
