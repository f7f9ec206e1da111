#pragma once

#include "core/api/monitor_state.h"
#include "core/settings/paths.h"
#include "core/types/utilities/text.h"

namespace headframe {

/// The program that a miner runs in.
enum class Face { Window, Command, Service };

/// What a miner shows that changes seldom. The rest is in its `Snapshot`.
struct MinerState {
    Face face = Face::Command;
    QString hostName;
    QString version;
    qint64 processId = 0;
    /// Its `settingsFile` is the one in force, and is empty where edits last only until the program ends.
    Paths paths;
    /// Why the settings file could not be read or written, or empty.
    Text settingsProblem;
    /// There was no settings file.
    bool isFirstStart = false;
    /// It mines on the practice pool to measure itself, in place of what the settings say.
    bool isMeasuring = false;
    bool isRescanning = false;
    /// How often the devices have been looked at. What was derived from an earlier look is out of date.
    int scans = 0;
    api::MonitorState monitoring;
    /// What an editor of its settings should know, such as that edits are not saved, or empty.
    Text settingsRemark;

    bool operator==(const MinerState&) const = default;
};

} // namespace headframe
