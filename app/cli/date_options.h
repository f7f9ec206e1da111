#pragma once

#include <QDate>

#include <optional>

namespace headframe::cli {

struct DaySpan {
    QDate first;
    QDate last;
};

/// A day, month or year as people type it. Unset for a date that does not exist, and for one like 01/02/2027 that
/// means two different days in two countries.
std::optional<DaySpan> parseDays(const QString& typed, QDate today);

} // namespace headframe::cli
