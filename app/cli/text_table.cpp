#include "app/cli/text_table.h"

#include "app/cli/command.h"

namespace headframe::cli {

void printTable(QList<QStringList> rows) {
    for (qsizetype column = 0; column < rows.first().size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : rows)
            width = std::max(width, row[column].size());
        for (QStringList& row : rows)
            row[column] = row[column].leftJustified(width);
    }
    for (const QStringList& row : rows)
        printLine(row.join("  ").trimmed());
}

} // namespace headframe::cli
