#pragma once

#include <QStringList>

namespace headframe::cli {

/// In aligned columns. The first row is the heading, and all are as long as it.
void printTable(QList<QStringList> rows);

} // namespace headframe::cli
