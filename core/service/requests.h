#pragma once

// What every miner can be asked. A part's own requests stand beside that part.

#include "core/doctor/inspector_node.h"
#include "core/service/request.h"

namespace headframe::request {

/// Also ends the owner's pause, and a measurement.
struct Start {
    static constexpr auto name = "start";
    static constexpr Effect effect = Effect::MayResume;
    using Reply = Done;
    static Text logText(const Text& who) { return Text::tr("%1 started mining.").arg(who); }
};

/// The program goes on, idle.
struct Stop {
    static constexpr auto name = "stop";
    static constexpr Effect effect = Effect::Changes;
    using Reply = Done;
    static Text logText(const Text& who) { return Text::tr("%1 stopped mining.").arg(who); }
};

/// Until `Start`, or for `duration`. The pools stay connected.
struct Pause {
    static constexpr auto name = "pause";
    static constexpr Effect effect = Effect::MayResume;
    using Reply = Done;
    static Text logText(const Text& who) { return Text::tr("%1 paused mining.").arg(who); }

    static constexpr std::chrono::days longest{366};

    std::optional<std::chrono::seconds> duration;
};

void describe(Pause& pause, auto& field) {
    field("seconds", pause.duration);
}

/// Looks for devices and faults again.
struct Rescan {
    static constexpr auto name = "rescan";
    static constexpr Effect effect = Effect::Changes;
    using Reply = Done;
    static Text logText(const Text& who) { return Text::tr("%1 looked for devices again.").arg(who); }
};

struct ReloadSettings {
    static constexpr auto name = "reloadSettings";
    static constexpr Effect effect = Effect::Changes;
    using Reply = Done;
    static Text logText(const Text& who) { return Text::tr("%1 loaded the settings file again.").arg(who); }
};

struct ForDevice {
    QString deviceId;
};

void describe(std::derived_from<ForDevice> auto& request, auto& field) {
    field("device", request.deviceId);
}

struct Retune : ForDevice {
    static constexpr auto name = "retune";
    static constexpr Effect effect = Effect::MayResume;
    using Reply = Done;
    Text logText(const Text& who) const { return Text::tr("%1 had %2 tuned.").arg(who, deviceId); }
};

struct FindBestPower : ForDevice {
    static constexpr auto name = "findBestPower";
    static constexpr Effect effect = Effect::Changes;
    using Reply = Done;
    Text logText(const Text& who) const { return Text::tr("%1 began a power search on %2.").arg(who, deviceId); }
};

struct CancelPowerSearch : ForDevice {
    static constexpr auto name = "cancelPowerSearch";
    static constexpr Effect effect = Effect::Changes;
    using Reply = Done;
    Text logText(const Text& who) const { return Text::tr("%1 ended the power search on %2.").arg(who, deviceId); }
};

struct Inspect : ForDevice {
    static constexpr auto name = "inspect";
    static constexpr Effect effect = Effect::Reads;
    using Reply = InspectorNode;
};

struct BugReport {
    static constexpr auto name = "bugReport";
    static constexpr Effect effect = Effect::Reads;
    using Reply = QString;
};

} // namespace headframe::request
