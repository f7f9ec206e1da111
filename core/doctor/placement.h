#pragma once

#include "core/algorithms/registry.h"
#include "core/settings/settings.h"

#include <set>

// What the settings mean for the devices that exist. Pure.

namespace headframe {

/// What the settings make of one device.
struct DevicePlan {
    DeviceSettings settings;
    bool enabled = false;
    QString profile;
    /// Why it does not mine although the owner may expect it to, or empty.
    Text idleBecause;
    /// Null if the profile is missing or names no algorithm.
    AlgorithmPtr algorithm;
    bool storeDag = true;
    /// Where to tune when there is no job.
    ChainPoint sparePoint;
};

/// A GPU that shares the system's memory mines only once its owner has switched it on.
bool isLeftOffAsIntegrated(const DeviceFacts& device, const Settings& settings);
/// Says which, why, and how to switch it on.
Text nameIntegrated(const DeviceFacts& device);

/// Which profile each device mines for, and whether it does, in order. A device that names no profile gets the first
/// that it can mine; if that is not the first of all, it must be switched on.
std::vector<DevicePlan> placeDevices(const Settings& settings, const std::vector<DeviceFacts>& devices,
                                     const Registry& registry);

/// What the profiles' algorithms run on.
std::set<Runtime> runtimesOf(const Settings& settings, const Registry& registry);

} // namespace headframe
