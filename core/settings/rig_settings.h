#pragma once

#include <QString>

namespace headframe {

/// Another of the owner's computers, on the window's Rigs page.
struct RigSettings {
    /// As `ssh` takes it: `garage`, `anna@192.0.2.7` or `ssh://anna@garage:2222`.
    QString host;
    /// Empty: the host stands for it.
    QString name;

    bool operator==(const RigSettings&) const = default;
};

void describe(RigSettings& rig, auto& field) {
    field("host", rig.host);
    field("name", rig.name);
}

} // namespace headframe
