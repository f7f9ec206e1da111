#pragma once

#include <QString>

namespace headframe {

/// Where Headframe keeps things. The folders may not exist yet.
struct Paths {
    QString settingsFile;
    /// Safe to delete: compiled programs and light caches.
    QString cacheFolder;
    /// Worth keeping: tuning results, found blocks, history and logs.
    QString stateFolder;

    /// The platform's usual places, the same for the window and the command line.
    static Paths standard();

    bool operator==(const Paths&) const = default;
};

} // namespace headframe
