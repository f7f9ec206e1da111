#pragma once

// A program that is restarted after a driver's crash goes on as it was, whatever has become of the settings file.

#include "core/settings/settings.h"

namespace headframe {

struct SettingsInForce {
    Settings settings;
    /// The file has since been read again, and was refused.
    bool reloadRefused = false;
};

/// Leaves them in the supervising parent's memory, and never in a file.
void keepForRestart(const SettingsInForce& inForce);
/// Unset before the first `keepForRestart`, and in a program that is not supervised.
std::optional<SettingsInForce> keptForRestart();

} // namespace headframe
