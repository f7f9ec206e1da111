#pragma once

// What every miner can be asked. A part's own requests stand beside that part.

#include "core/doctor/inspector_node.h"
#include "core/service/request.h"

#include <QCoreApplication>

namespace headframe::request {

/// Also ends the owner's pause, and a measurement.
struct Start {
    static constexpr auto name = "start";
    static constexpr Effect effect = Effect::MayResume;
    using Reply = Done;
    static QString deed() { return QCoreApplication::translate("Miner", "started mining"); }
};

/// The program goes on, idle.
struct Stop {
    static constexpr auto name = "stop";
    static constexpr Effect effect = Effect::Changes;
    using Reply = Done;
    static QString deed() { return QCoreApplication::translate("Miner", "stopped mining"); }
};

/// Until `Start`, or for `duration`. The pools stay connected.
struct Pause {
    static constexpr auto name = "pause";
    static constexpr Effect effect = Effect::MayResume;
    using Reply = Done;
    static QString deed() { return QCoreApplication::translate("Miner", "paused mining"); }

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
    static QString deed() { return QCoreApplication::translate("Miner", "looked for devices again"); }
};

struct ReloadSettings {
    static constexpr auto name = "reloadSettings";
    static constexpr Effect effect = Effect::Changes;
    using Reply = Done;
    static QString deed() { return QCoreApplication::translate("Miner", "loaded the settings file again"); }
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
    QString deed() const { return QCoreApplication::translate("Miner", "had %1 tuned").arg(deviceId); }
};

struct FindBestPower : ForDevice {
    static constexpr auto name = "findBestPower";
    static constexpr Effect effect = Effect::Changes;
    using Reply = Done;
    QString deed() const { return QCoreApplication::translate("Miner", "began a power search on %1").arg(deviceId); }
};

struct CancelPowerSearch : ForDevice {
    static constexpr auto name = "cancelPowerSearch";
    static constexpr Effect effect = Effect::Changes;
    using Reply = Done;
    QString deed() const { return QCoreApplication::translate("Miner", "ended the power search on %1").arg(deviceId); }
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
