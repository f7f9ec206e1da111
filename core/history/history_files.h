#pragma once

#include "core/status/history.h"
#include "core/types/utilities/result.h"

namespace headframe {

/// A missing file gives an empty history, and one that cannot be read an error. That one is renamed to
/// `path`.unreadable, with a number if that is taken.
Result<History> loadHistory(const QString& path);
Result<> saveHistory(const History& history, const QString& path);

/// One row for each series and step, in UTC, with a decimal point. A missing reading is an empty cell.
QByteArray historyCsv(const History& history, TimeSpan span);

} // namespace headframe
