#pragma once

#include "app/manuals/program.h"

namespace headframe::manuals {

/// Fills in a manual page's @VERSION@, @DATE@, @OPTIONS@ and @COMMANDS@.
QString manPage(const Program& program, QString page, const QString& date);

} // namespace headframe::manuals
