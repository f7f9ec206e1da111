#pragma once

#include "core/system/system_facts.h"
#include "core/types/devices/device_facts.h"
#include "core/types/devices/sensor_reading.h"

namespace headframe::rules {

enum class Software { NvidiaDriver, NvidiaOpenCl, AmdOpenCl, MesaOpenCl, IntelOpenCl, Libclc };

/// The command that installs it on this system, or nothing where none is known.
QString installCommand(const SystemFacts& system, Software software);
/// One word for a POSIX shell, whatever `text` holds.
QString shellWord(const QString& text);
/// The maker's command that sets a GPU's power limit, or nothing where none is known.
QString powerLimitCommand(const SystemFacts& system, const DeviceFacts& device, const SensorReading& sensors,
                          int watts);

/// Empty for `Vendor::Other`.
QString vendorName(Vendor vendor);

} // namespace headframe::rules
