#pragma once

#include "app/cli/command.h"
#include "core/settings/settings.h"
#include "core/types/devices/device_facts.h"

namespace headframe::cli {

/// The options that say what to mine, and where to answer monitors.
QList<Option> miningOptions();

/// Reads the settings file afresh. The command line's pools or practice replace its profiles. These three throw a
/// `CommandError`.
Settings settingsWithPools(const Invocation& invocation, const Warn& warn);
Settings withMonitoringOptions(const Invocation& invocation, Settings settings);
/// Both of the above.
Settings settingsToMine(const Invocation& invocation);

/// Throws a `CommandError` unless every profile and every enabled pool can work as written. An owner who is watching
/// sees a faulty backup in the log; an unattended rig must be told before it counts on one. A node where solo
/// mining is not offered only gets a sentence in the result, as long as some other pool can work.
Texts requireValidPools(const Settings& settings, const Registry& registry);

/// A sentence for each device that has settings and is not there, since a mistyped identity would leave a GPU
/// without its limits.
Texts remarksOnMissingDevices(const Settings& settings, const std::vector<DeviceFacts>& devices);

} // namespace headframe::cli
