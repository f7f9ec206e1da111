#pragma once

#include "core/earnings/profit.h"
#include "core/earnings/switching/switch_rules.h"

namespace headframe {

/// A device among the owner's profiles.
struct DeviceStanding {
    QString deviceId;
    QString profile;
    /// Profiles that are faulty, or failed on this device a short while ago.
    QStringList barred;
    /// By algorithm, where a switch has been timed.
    std::map<QString, Seconds> rebuildTimes;
};

/// What the saved profiles would bring the device at `now`. Left out of `others` are practice, barred profiles and
/// coins that do not fit the device. `standing.profile` must be one of the settings' profiles.
Outlook outlookOf(const DeviceStanding& standing, const ProfitBasis& basis, const Settings& settings,
                  const QDateTime& now);

} // namespace headframe
