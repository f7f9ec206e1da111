#include "app/cli/text_table.h"

#include "app/cli/command.h"
#include "core/types/utilities/columns.h"

namespace headframe::cli {

void printTable(const QList<QStringList>& rows) {
    printLine(alignedLines(rows).join(u'\n'));
}

void printFacts(const std::vector<std::pair<Text, Text>>& labelsAndValues) {
    QList<QStringList> rows;
    for (const auto& [label, value] : labelsAndValues)
        rows << QStringList{label.translated(), value.translated()};
    const QStringList lines = alignedLines(rows);
    for (qsizetype row = 0; row < rows.size(); ++row) {
        if (!rows[row].last().isEmpty())
            printLine("  " + lines[row]);
    }
}

} // namespace headframe::cli
