#pragma once

#include "core/types/utilities/text.h"

#include <QDateTime>
#include <QString>

namespace headframe {

enum class LogLevel { Detail, Info, Warning, Error };

// Sources that are words. They stay as they are in JSON and in the log file. The second is also the pool's label.
inline const QString kDoctorSource = "Doctor";
inline const QString kPracticeLabel = "Practice pool (earns nothing)";
inline const QString kHttpSource = "HTTP endpoint";
inline const QString kCgminerSource = "cgminer API";

/// For people: a log entry's source, or a pool's label.
Text nameOfSource(const QString& source);

struct LogEntry {
    QDateTime time;
    LogLevel level = LogLevel::Info;
    /// The device or pool that it concerns, or empty.
    QString source;
    /// Plain text on one line. It can quote a pool or a driver, so it must never be shown as markup.
    Text text;
};

} // namespace headframe
