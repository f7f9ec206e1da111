#pragma once

#include "core/engine/device/device_controller.h"
#include "core/practice/practice_pool.h"

namespace headframe {

/// `placeDevices`, with where each device practises and tunes.
std::vector<DevicePlan> planDevices(const Settings& settings, const std::vector<DeviceFacts>& devices,
                                    const EngineOptions& options);

/// How the practice pool of `profile` starts, for the devices that mine on it.
PracticeOptions planPractice(const QString& profile, const std::vector<DeviceFacts>& devices,
                             const std::vector<DevicePlan>& plans, const EngineOptions& options);

/// Why no device mines, with the remedy.
Text explainNoDevice(const std::vector<DeviceFacts>& devices, const std::set<Runtime>& runtimes);

} // namespace headframe
