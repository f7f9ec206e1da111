#pragma once

#include "core/history/database.h"
#include "core/status/bookings.h"

/// The daily ledger in the database. Each of these is called within a transaction.
namespace headframe::ledger_tables {

void create(Database& database);
/// Adds to what is there, so that several miners can book the same day.
void add(Database& database, const Bookings& bookings);
/// What is needed to answer the query.
Bookings read(Database& database, const LedgerQuery& query);
/// The first day of the period that holds the query's `rows`-th latest stored row. Not valid if no row is earlier.
QDate startOfLatest(Database& database, const LedgerQuery& query, qint64 rows);

} // namespace headframe::ledger_tables
