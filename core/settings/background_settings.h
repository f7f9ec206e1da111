#pragma once

#include <QStringList>
#include <QTime>

#include <vector>

namespace headframe {

/// What a rule does to mining while it applies.
enum class Reaction { Mine, Slow, Pause };
enum class Weekday { Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday };

/// Hours of local time. They begin on each of `days`, and end on the next day unless `until` is later than `from`.
struct MiningHours {
    std::vector<Weekday> days{Weekday::Monday, Weekday::Tuesday,  Weekday::Wednesday, Weekday::Thursday,
                              Weekday::Friday, Weekday::Saturday, Weekday::Sunday};
    QTime from{0, 0};
    QTime until{0, 0};

    bool operator==(const MiningHours&) const = default;
};

/// When mining gives way. What protects the computer is on by default.
struct RuleSettings {
    Reaction onBattery = Reaction::Pause;
    Reaction whileInUse = Reaction::Mine;
    int idleMinutes = 5;
    /// These two concern only GPUs that drive a display, unless `everyGpu` is set.
    Reaction whileFullScreen = Reaction::Pause;
    Reaction whileGpuLoaded = Reaction::Pause;
    bool everyGpu = false;
    Reaction whileProgramRuns = Reaction::Pause;
    QStringList programs;
    Reaction outsideSchedule = Reaction::Pause;
    /// Empty: every hour.
    std::vector<MiningHours> schedule;
    /// The part of the time that a slowed device hashes.
    int slowPercent = 30;

    /// For measurements, which a rule would spoil.
    static RuleSettings none() {
        return {.onBattery = Reaction::Mine, .whileFullScreen = Reaction::Mine, .whileGpuLoaded = Reaction::Mine};
    }

    bool operator==(const RuleSettings&) const = default;
};

struct BackgroundSettings {
    RuleSettings rules;
    bool keepAwake = false;
    /// These two concern the window alone.
    bool mineWhenOpened = false;
    bool notifications = true;

    bool operator==(const BackgroundSettings&) const = default;
};

} // namespace headframe
