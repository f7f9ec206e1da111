#pragma once

#include "core/earnings/switching/switch_rules.h"
#include "core/types/utilities/result.h"

#include <map>

namespace headframe {

/// What a restart must not forget of a device.
struct SwitchMemory {
    /// The profile that the owner gave it. When that changes, its course begins anew.
    QString home;
    Course course;
    /// What `course.profile` mined when the course was set.
    QString coin;
    /// Where it came from, and goes back to if the new profile does not work.
    QString previous;
    /// By profile.
    std::map<QString, QDateTime> failedAt;
    /// By algorithm.
    std::map<QString, Seconds> rebuildTimes;

    bool operator==(const SwitchMemory&) const = default;
};

/// By `DeviceFacts::id`.
using SwitchMemories = std::map<QString, SwitchMemory>;

/// A file that is missing or damaged has none.
SwitchMemories loadSwitchMemories(const QString& path);
/// Other devices, which another Headframe may be mining on, keep theirs.
Result<> saveSwitchMemories(const QString& path, const SwitchMemories& memories);

void describe(SwitchMemory& memory, auto& field) {
    field("home", memory.home);
    field("course", memory.course);
    field("coin", memory.coin);
    field("previous", memory.previous);
    field("failedAt", memory.failedAt);
    field("rebuildSeconds", memory.rebuildTimes);
}

} // namespace headframe
