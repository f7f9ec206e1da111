#pragma once

#include "core/earnings/currency.h"
#include "core/settings/switching_settings.h"
#include "core/types/utilities/timing.h"

#include <QDateTime>

// When a device changes its profile, and when it pauses at a loss. Pure: all facts and the time are given.

namespace headframe {

/// From a switch to the first hash, until one has been timed: connecting, compiling and building a DAG.
constexpr Seconds kUsualRebuildTime{60};

/// What one profile would bring one device.
struct Prospect {
    QString profile;
    /// A day, after the pool's fee. Unset where the figures are missing, stale or flagged, and `doubt` then says which.
    std::optional<double> income;
    Text doubt;
    std::optional<double> watts;
    /// When the feed gave the figures. Invalid for typed ones.
    QDateTime pricedAt;
    Seconds rebuildTime = kUsualRebuildTime;
};

struct Outlook {
    QDateTime now;
    Prospect present;
    /// Only profiles that the device may be switched to.
    std::vector<Prospect> others;
    std::optional<double> electricityPrice;
    Currency currency;
};

/// A profile that earns enough more than the present one, but has yet to do so for long enough.
struct Lead {
    QString profile;
    QDateTime since;
    QDateTime firstPricedAt;
    QDateTime seenAt;

    bool operator==(const Lead&) const = default;
};

/// What the rules remember of a device.
struct Course {
    QString profile;
    QDateTime switchedAt;
    std::vector<Lead> leads;
    bool paused = false;
    /// When it last paused or resumed, and what electricity cost then.
    QDateTime toggledAt;
    std::optional<double> toggledAtPrice;

    bool operator==(const Course&) const = default;
};

struct Decision {
    enum class Kind {
        Stay,
        /// `better` will be switched to if it stays ahead.
        Wait,
        Switch,
        Pause,
        StayPaused,
        Resume,
        /// The figures allow no decision, so the last one holds.
        Keep,
    };

    Kind kind = Kind::Stay;
    /// Whole sentences.
    Text reason;
    QString better;
};

/// Moves `course` on. `outlook.present` is that of `course.profile`, which is paused only if the settings allow it.
Decision decide(Course& course, const Outlook& outlook, const SwitchingSettings& settings);

void describe(Lead& lead, auto& field) {
    field("profile", lead.profile);
    field("since", lead.since);
    field("firstPricedAt", lead.firstPricedAt);
    field("seenAt", lead.seenAt);
}

void describe(Course& course, auto& field) {
    field("profile", course.profile);
    field("switchedAt", course.switchedAt);
    field("leads", course.leads);
    field("paused", course.paused);
    field("toggledAt", course.toggledAt);
    field("toggledAtPrice", course.toggledAtPrice);
}

} // namespace headframe
