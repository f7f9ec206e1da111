#pragma once

#include "core/types/utilities/text.h"

#include <QStringList>

namespace headframe::cli {

/// In aligned columns. The first row is the heading, and all are as long as it.
void printTable(const QList<QStringList>& rows);

/// Indented, with the values under each other. Empty values are left out.
void printFacts(const std::vector<std::pair<Text, Text>>& labelsAndValues);

} // namespace headframe::cli
