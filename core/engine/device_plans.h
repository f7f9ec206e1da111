#pragma once

#include "core/engine/device/device_controller.h"
#include "core/practice/practice_pool.h"

#include <set>

// What the settings mean for the devices that exist. Pure.

namespace headframe {

/// A GPU that shares the system's memory mines only once its owner has switched it on.
bool isLeftOffAsIntegrated(const DeviceFacts& device, const Settings& settings);
/// Says which, why, and how to switch it on.
QString nameIntegrated(const DeviceFacts& device);

/// Which group each device mines for, and whether it does, in order. A device that names no group gets the first that
/// it can mine; if that is not the first of all, it must be switched on.
std::vector<DevicePlan> placeDevices(const Settings& settings, const std::vector<DeviceFacts>& devices,
                                     const Registry& registry);

/// The same, with where each device practises and tunes.
std::vector<DevicePlan> planDevices(const Settings& settings, const std::vector<DeviceFacts>& devices,
                                    const EngineOptions& options);

/// How the practice pool of `group` starts, for the devices that mine on it.
PracticeOptions planPractice(const QString& group, const std::vector<DeviceFacts>& devices,
                             const std::vector<DevicePlan>& plans, const EngineOptions& options);

/// What the groups' algorithms run on.
std::set<Runtime> runtimesOf(const Settings& settings, const Registry& registry);

/// Why no device mines, with the remedy.
QString explainNoDevice(const std::vector<DeviceFacts>& devices, const std::set<Runtime>& runtimes);

} // namespace headframe
