#pragma once

// In each of these tables a share, a watt-hour or a coin appears once, so that a column can be summed.

#include "core/status/csv_writer.h"
#include "core/status/history.h"
#include "core/status/ledger.h"

#include <QJsonObject>

namespace headframe {

/// A row for each device, algorithm and step.
QByteArray samplesCsv(const History& history, TimeSpan span, CsvWriter csv);

/// Such as `2027-01-04`, `2027-01` or `2027`.
QString periodName(QDate start, Period period);
/// `rows` are the answer to `query`.
QJsonObject ledgerJson(const std::vector<LedgerRow>& rows, const LedgerQuery& query);
QByteArray ledgerCsv(const std::vector<LedgerRow>& rows, const LedgerQuery& query, CsvWriter csv);
/// From rows by day and profile: a row for each payout's coin and each coin that was mined. Practice is left out.
QByteArray taxCsv(const std::vector<LedgerRow>& days, CsvWriter csv);

} // namespace headframe
