#pragma once

#include "core/types/utilities/text.h"

#include <QString>

namespace headframe {

enum class Severity { Note, Warning, Problem };

/// Something that the doctor noticed about this computer.
struct Finding {
    /// The stable name of its rule, such as `icd-library-missing`.
    QString rule;
    Severity severity = Severity::Note;
    Text title;
    Text evidence;
    Text cost;
    Text remedy;
    /// For the owner to copy and run, or empty.
    QString command;
    /// The device that it concerns, or empty.
    QString deviceId;

    bool operator==(const Finding&) const = default;
};

/// `note`, `warning` or `problem`, for JSON and metrics.
QString toString(Severity severity);
/// The same for people, with a capital.
Text nameOf(Severity severity);
/// Several lines, for a terminal or a report.
Text toText(const Finding& finding);

} // namespace headframe
