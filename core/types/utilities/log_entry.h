#pragma once

#include "core/types/utilities/text.h"

#include <QDateTime>
#include <QString>

namespace headframe {

enum class LogLevel { Detail, Info, Warning, Error };

struct LogEntry {
    QDateTime time;
    LogLevel level = LogLevel::Info;
    /// The device or pool that it concerns, or empty.
    QString source;
    /// Plain text on one line. It can quote a pool or a driver, so it must never be shown as markup.
    Text text;
};

} // namespace headframe
