#pragma once

// The facts, readings and limits of a device, for `toWire`.

#include "core/status/power_status.h"
#include "core/types/devices/device_facts.h"
#include "core/types/devices/sensor_reading.h"
#include "core/types/utilities/wire.h"

namespace headframe {

constexpr DeviceType lastOf(DeviceType) {
    return DeviceType::Accelerator;
}

constexpr Runtime lastOf(Runtime) {
    return Runtime::Native;
}

constexpr Vendor lastOf(Vendor) {
    return Vendor::Other;
}

void describe(DeviceFacts& facts, auto& field) {
    field("id", facts.id);
    field("index", facts.index);
    field("name", facts.name);
    field("type", facts.type);
    field("vendor", facts.vendor);
    field("platformName", facts.platformName);
    field("platformVersion", facts.platformVersion);
    field("deviceVersion", facts.deviceVersion);
    field("driverVersion", facts.driverVersion);
    field("languageVersion", facts.languageVersion);
    field("extensions", facts.extensions);
    field("pciAddress", facts.pciAddress);
    field("memoryBytes", facts.memoryBytes);
    field("largestBufferBytes", facts.largestBufferBytes);
    field("localMemoryBytes", facts.localMemoryBytes);
    field("computeUnits", facts.computeUnits);
    field("largestWorkGroup", facts.largestWorkGroup);
    field("hasInt64", facts.hasInt64);
    field("unusableBecause", facts.unusableBecause);
    field("architecture", facts.architecture);
    field("slowSha256Compiler", facts.slowSha256Compiler);
    field("hasWatchdog", facts.hasWatchdog);
    field("driverLibrary", facts.driverLibrary);
    field("platformPosition", facts.platformPosition);
    field("devicePosition", facts.devicePosition);
    field("runtime", facts.runtime);
    field("cores", facts.cores);
    field("cacheBytes", facts.cacheBytes);
    field("integrated", facts.integrated);
    field("hardwareKeys", facts.hardwareKeys);
}

void describe(SensorReading& reading, auto& field) {
    field("coreCelsius", reading.coreCelsius);
    field("hotspotCelsius", reading.hotspotCelsius);
    field("memoryCelsius", reading.memoryCelsius);
    field("fanPercent", reading.fanPercent);
    field("fanRpm", reading.fanRpm);
    field("powerWatts", reading.powerWatts);
    field("powerLimitWatts", reading.powerLimitWatts);
    field("coreMegahertz", reading.coreMegahertz);
    field("memoryMegahertz", reading.memoryMegahertz);
    field("freeMemoryBytes", reading.freeMemoryBytes);
    field("throttleReasons", reading.throttleReasons);
    field("coreLimitCelsius", reading.coreLimitCelsius);
    field("memoryLimitCelsius", reading.memoryLimitCelsius);
    field("hotspotLimitCelsius", reading.hotspotLimitCelsius);
    field("coreTargetCelsius", reading.coreTargetCelsius);
    field("powerLimitFile", reading.powerLimitFile);
}

/// Not through `describe`, which the settings file has for this type.
template <>
struct Wire<PowerLimits> {
    using Numbers = std::map<QString, std::optional<int>>;

    static QJsonValue write(const PowerLimits& limits) {
        return toWire(
            Numbers{{"watts", limits.watts}, {"percent", limits.percent}, {"coreMegahertz", limits.coreMegahertz}});
    }
    static void read(const QJsonValue& json, PowerLimits& limits) {
        auto numbers = fromWire<Numbers>(json);
        limits = {numbers["watts"], numbers["percent"], numbers["coreMegahertz"]};
    }
};

void describe(ControlRange& range, auto& field) {
    field("lowest", range.lowest);
    field("highest", range.highest);
}

void describe(PowerRanges& ranges, auto& field) {
    field("watts", ranges.watts);
    field("percent", ranges.percent);
    field("coreMegahertz", ranges.coreMegahertz);
    field("noPowerBecause", ranges.noPowerBecause);
    field("noCoreBecause", ranges.noCoreBecause);
}

void describe(PowerPoint& point, auto& field) {
    field("limits", point.limits);
    field("watts", point.watts);
    field("hashrate", point.hashrate);
}

void describe(PowerPrices& prices, auto& field) {
    field("perHash", prices.perHash);
    field("perKilowattHour", prices.perKilowattHour);
}

void describe(PowerSearchStatus& search, auto& field) {
    field("progress", search.progress);
    field("runs", search.runs);
    field("error", search.error);
    field("algorithm", search.algorithm);
    field("points", search.points);
    field("prices", search.prices);
}

void describe(PowerStatus& power, auto& field) {
    field("unavailableBecause", power.unavailableBecause);
    field("algorithm", power.algorithm);
    field("ranges", power.ranges);
    field("inForce", power.inForce);
    field("problem", power.problem);
    field("search", power.search);
}

} // namespace headframe
