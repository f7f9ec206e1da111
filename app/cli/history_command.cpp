#include "app/cli/commands.h"
#include "app/cli/date_options.h"
#include "app/cli/running_miner.h"
#include "app/cli/text_table.h"
#include "core/console/output_queue.h"
#include "core/history/history_store.h"
#include "core/service/ledger_columns.h"
#include "core/service/parts/book_keeper_requests.h"
#include "core/status/exports.h"
#include "core/types/utilities/units.h"

#include <QFileInfo>

namespace headframe::cli {
namespace {

using Rows = std::vector<LedgerRow>;

DaySpan daysOf(const QCommandLineParser& arguments, const QString& option) {
    if (!arguments.isSet(option))
        return {};
    const QDate today = QDate::currentDate();
    if (const auto days = parseDays(arguments.value(option), today))
        return *days;
    throw CommandError(kBadUsage, Text::tr("--%1 takes a date such as %2, a month such as %3 or a year, not \"%4\".")
                                      .arg(option, periodName(today, Period::Day), periodName(today, Period::Month),
                                           printable(arguments.value(option), 40)));
}

LedgerQuery queryOf(const Invocation& invocation) {
    const QCommandLineParser& arguments = invocation.arguments;
    const QString by = arguments.isSet("by") ? arguments.value("by").trimmed().toLower() : "day";
    const qsizetype period = QStringList{"day", "month", "year"}.indexOf(by);
    if (period < 0)
        throw CommandError(kBadUsage, Text::tr("--by takes day, month or year, not \"%1\".").arg(printable(by, 40)));
    const LedgerQuery query{static_cast<Period>(period), arguments.isSet("gpus"), daysOf(arguments, "from").first,
                            daysOf(arguments, "to").last};
    if (query.from.isValid() && query.to.isValid() && query.from > query.to)
        throw CommandError(kBadUsage, Text::tr("The date of --from is after that of --to; swap them."));
    if (invocation.json && (arguments.isSet("csv") || arguments.isSet("tax")))
        throw CommandError(kBadUsage, Text::tr("--json and the tables of --csv and --tax exclude each other."));
    if (arguments.isSet("tax") && (query.byGpu || query.by != Period::Day))
        throw CommandError(kBadUsage, Text::tr("--tax lists each day and profile, so leave out --by and --gpus."));
    return query;
}

Result<Rows> ask(Miner& miner, const LedgerQuery& query) {
    std::optional<Result<Rows>> rows;
    QObject context;
    readWholeLedger(miner, query, &context, [&](const Result<Rows>& answer) { rows = answer; });
    RunningMiner::waitUntil([&] { return rows.has_value(); }, std::chrono::minutes(5));
    return rows.value_or(fail(Text::tr("The miner did not send its ledger in five minutes.")));
}

/// The unit's `StateDirectory`.
QString serviceFolder() {
    return qEnvironmentVariable("HEADFRAME_SERVICE_STATE", "/var/lib/headframe");
}

/// The owner's books and the service's are both this computer's.
Rows readThisComputer(const Invocation& invocation, const LedgerQuery& query) {
    HistoryStore own(invocation.paths.stateFolder, [](LogLevel, const Text& text) { printToStderr(text); });
    Bookings books = require(own.read(query), kFailure);
    if (const QFileInfo service(serviceFolder());
        service.isDir() && service != QFileInfo(invocation.paths.stateFolder)) {
        const Result<Bookings> more =
            service.isReadable()
                ? HistoryStore::readOnly(service.filePath(), query)
                : fail(Text::tr("The service's history is left out: only root and the group %1 may read it.")
                           .arg(service.group()));
        if (more)
            books.add(*more);
        else
            printToStderr(more.error().message);
    }
    return books.answer(query);
}

void printRows(const Rows& rows, const LedgerQuery& query) {
    if (rows.empty())
        return printToStderr(Text::tr("Nothing was mined in this time."));
    QList<QStringList> lines(std::ssize(rows) + 1);
    for (const LedgerColumn& column : LedgerColumn::of(rows, query)) {
        lines.first() << column.heading.translated();
        for (qsizetype row = 0; row < std::ssize(rows); ++row) {
            const QString cell = column.cell(rows[row]).translated();
            lines[row + 1] << (cell.isEmpty() ? "-" : cell);
        }
    }
    printTable(lines);
}

int printHistory(const Invocation& invocation) {
    const QCommandLineParser& arguments = invocation.arguments;
    const LedgerQuery query = queryOf(invocation);
    const Rows rows = arguments.isSet("rig") || arguments.isSet("pid")
                          ? require(ask(RunningMiner(invocation).miner(), query), kFailure)
                          : readThisComputer(invocation, query);
    if (invocation.json)
        printJson(ledgerJson(rows, query));
    else if (arguments.isSet("tax") || arguments.isSet("csv"))
        queueOutput(Stream::Output, arguments.isSet("tax") ? taxCsv(rows, {}) : ledgerCsv(rows, query, {}));
    else
        printRows(rows, query);
    return kSuccess;
}

} // namespace

Command historyCommand() {
    const QList<Option> own{
        {"by", Text::tr("A row for each day (the default), month or year."), "PERIOD"},
        {"from", Text::tr("The first day, such as 2027-01-31, or a month or year."), "DATE"},
        {"to", Text::tr("The last day, month or year."), "DATE"},
        {"gpus", Text::tr("A row for each GPU, in place of each profile.")},
        {"csv", Text::tr("Print CSV.")},
        {"tax", Text::tr("Print CSV for a tax return: each day's payouts, estimates, prices and cost.")}};
    return {"history", Text::tr("Show the ledger: shares, hours, energy, cost and earnings."),
            own + runningMinerOptions(), printHistory};
}

} // namespace headframe::cli
