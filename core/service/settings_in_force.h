#pragma once

// A program that is restarted after a driver's crash goes on as it was, whatever has become of the settings file.

#include "core/rules/throttle.h"
#include "core/settings/settings.h"

namespace headframe {

/// What the owner last asked for.
struct OwnerWish {
    bool started = false;
    std::optional<OwnerPause> pause;
    /// The pause was made at this computer while it had a window, so no other computer may end it.
    bool pausedAtWindow = false;

    bool isPaused() const { return pause && (!pause->until || QDateTime::currentDateTime() < *pause->until); }
};

struct SettingsInForce {
    Settings settings;
    /// The file has since been read again, and was refused.
    bool reloadRefused = false;
    /// Unset before the first Start.
    std::optional<OwnerWish> wish;
};

/// Leaves them in the supervising parent's memory, and never in a file.
void keepForRestart(const SettingsInForce& inForce);
/// Unset before the first `keepForRestart`, and in a program that is not supervised.
std::optional<SettingsInForce> keptForRestart();

} // namespace headframe
