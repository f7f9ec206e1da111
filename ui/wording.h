#pragma once

#include "core/algorithms/registry.h"
#include "core/settings/settings.h"
#include "core/status/snapshot.h"
#include "core/types/utilities/units.h"
#include "ui/look/theme.h"

#include <QCoreApplication>
#include <QLocale>

namespace headframe {

struct Status {
    Tone tone = Tone::Plain;
    QString title;
    QString detail;
};

/// How the window and the tray put the engine's figures and states into words. A missing figure is a dash, never 0.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(headframe::Wording)

public:
    static QString missing() { return QStringLiteral("—"); }
    /// For dates, weekdays and lists, which follow the window's language. Numbers follow the system's region.
    static QLocale spoken();
    static QString moment(const QDateTime& time);
    static QString practice();

    static QString hashrate(std::optional<double> hashesPerSecond);
    static QString celsius(std::optional<double> degrees);
    static QString watts(std::optional<double> power);
    static QString percent(std::optional<double> percentage);
    static QString efficiency(std::optional<double> hashesPerSecond, std::optional<double> power);
    static QString money(double value, const Settings& settings);
    static QString duration(Seconds time);
    /// The three ways of losing a share, each apart.
    static QString lostShares(const ShareCounts& shares);
    static QString allShares(const ShareCounts& shares);

    static QString deviceName(const DeviceFacts& device);
    /// Without the maker and brand, for where there is little room.
    static QString shortName(const DeviceFacts& device);
    /// Type, memory and driver.
    static QString deviceSummary(const DeviceFacts& device);
    static QString algorithmTitle(const Registry& registry, const QString& algorithm);
    /// The coin or algorithm, or that it is practice.
    static QString whatIsMined(const Registry& registry, const ProfileSettings& profile);
    static QString profileTitle(const Registry& registry, const ProfileSettings& profile);

    static Status status(const DeviceSnapshot& device);
    static Status status(const PoolStatus& pool);
    /// Of all mining, with the reason when nothing hashes.
    static Status status(const Snapshot& snapshot);
    static Tone tone(Severity severity);
};

} // namespace headframe
