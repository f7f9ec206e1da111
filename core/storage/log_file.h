#pragma once

#include "core/types/utilities/log_entry.h"
#include "core/types/utilities/result.h"

namespace headframe {

/// The log on disk: `headframe.log`, and before it `headframe.1.log` and so on, which only the owner can read.
struct LogFile {
    QString folder;
    qint64 bytesPerFile = 2 << 20;
    int olderFiles = 4;

    QString path(int age = 0) const;
    /// Opens the file for each entry, so that a crash loses nothing and the file may be deleted at any time.
    Result<> append(const LogEntry& entry) const;
};

} // namespace headframe
