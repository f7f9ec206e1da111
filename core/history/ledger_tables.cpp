#include "core/history/ledger_tables.h"

#include <cmath>
#include <limits>

namespace headframe::ledger_tables {
namespace {

qint64 accountOf(Database& database, const LedgerRow& row) {
    const auto ask = [&](const char* sql) {
        return database.integer(sql, row.profile, row.algorithm, row.coin, row.practice, row.gpu, row.gpuName,
                                row.cost ? row.cost->unit : QString());
    };
    if (const auto known = ask("SELECT id FROM accounts WHERE (profile, algorithm, coin, practice, gpu, gpu_name, "
                               "currency) = (?, ?, ?, ?, ?, ?, ?)"))
        return *known;
    ask("INSERT INTO accounts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)");
    return database.integer("SELECT last_insert_rowid()").value_or(0);
}

std::pair<qint64, qint64> daysOf(const LedgerQuery& query) {
    return {query.from.isValid() ? query.from.toJulianDay() : 0,
            query.to.isValid() ? query.to.toJulianDay() : std::numeric_limits<qint64>::max()};
}

} // namespace

// Days are Julian day numbers. An account without a GPU is the whole profile's. Names stand apart from the figures, and
// times are whole numbers, so that the rows which change all day take few pages.
void create(Database& database) {
    database.run(R"(
        CREATE TABLE accounts (id INTEGER PRIMARY KEY, profile TEXT, algorithm TEXT, coin TEXT, practice INTEGER,
            gpu TEXT, gpu_name TEXT, currency TEXT, UNIQUE (profile, algorithm, coin, practice, gpu, gpu_name, currency));
        CREATE TABLE ledger (day INTEGER, account INTEGER, accepted INTEGER, rejected INTEGER, stale INTEGER,
            hardware_errors INTEGER, blocks INTEGER, milliseconds INTEGER, unmetered_milliseconds INTEGER,
            accepted_hashes REAL, kilowatt_hours REAL, cost REAL, estimated_coins REAL,
            PRIMARY KEY (day, account)) WITHOUT ROWID;
        CREATE TABLE payouts (day INTEGER, profile TEXT, amount REAL, coin TEXT);
        CREATE TABLE prices (day INTEGER, coin TEXT, price REAL, currency TEXT, source TEXT,
            PRIMARY KEY (day, coin)) WITHOUT ROWID)");
}

void add(Database& database, const Bookings& bookings) {
    for (const LedgerRow& row : bookings.days.rows()) {
        database.change(R"(
            INSERT INTO ledger VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
            ON CONFLICT (day, account) DO UPDATE SET
                accepted = accepted + ?3, rejected = rejected + ?4, stale = stale + ?5,
                hardware_errors = hardware_errors + ?6, blocks = blocks + ?7, milliseconds = milliseconds + ?8,
                unmetered_milliseconds = unmetered_milliseconds + ?9,
                accepted_hashes = coalesce(accepted_hashes + ?10, accepted_hashes, ?10),
                kilowatt_hours = coalesce(kilowatt_hours + ?11, kilowatt_hours, ?11),
                cost = coalesce(cost + ?12, cost, ?12),
                estimated_coins = coalesce(estimated_coins + ?13, estimated_coins, ?13))",
                        row.start.toJulianDay(), accountOf(database, row), row.accepted, row.rejected, row.stale,
                        row.hardwareErrors, row.blocks, std::llround(row.seconds * 1000),
                        std::llround(row.unmeteredSeconds * 1000), row.acceptedHashes, row.kilowattHours,
                        row.cost ? std::optional(row.cost->value) : std::nullopt, row.estimatedCoins);
    }
    for (const auto& [day, profile, coins] : bookings.payouts)
        database.change("INSERT INTO payouts VALUES (?, ?, ?, ?)", day.toJulianDay(), profile, coins.value, coins.unit);
    for (const auto& [key, noted] : bookings.prices) {
        database.change("REPLACE INTO prices VALUES (?, ?, ?, ?, ?)", noted.day.toJulianDay(), noted.coin,
                        noted.price.value, noted.price.unit, noted.source);
    }
}

Bookings read(Database& database, const LedgerQuery& query) {
    const auto [from, to] = daysOf(query);
    const auto dayOf = [](Columns& row) { return QDate::fromJulianDay(row.integer()); };

    std::map<qint64, LedgerRow> accounts;
    const auto takeAccount = [&](Columns& row) {
        LedgerRow& account = accounts[row.integer()];
        account = {{}, row.text(), row.text(), row.text(), row.integer() != 0, row.text(), row.text()};
        account.cost = {0, row.text()};
    };
    database.select("SELECT * FROM accounts WHERE (gpu <> '') = ?", takeAccount, query.byGpu);

    Bookings bookings;
    const auto takeDay = [&](Columns& row) {
        const QDate day = dayOf(row);
        const auto account = accounts.find(row.integer());
        if (account == accounts.end())
            return;
        LedgerRow entry = account->second;
        entry.start = day;
        for (quint64* count : {&entry.accepted, &entry.rejected, &entry.stale, &entry.hardwareErrors, &entry.blocks})
            *count = row.integer();
        entry.seconds = row.real() / 1000;
        entry.unmeteredSeconds = row.real() / 1000;
        entry.acceptedHashes = row.number();
        entry.kilowattHours = row.number();
        const std::optional<double> cost = row.number();
        entry.cost = cost && entry.cost ? std::optional<Amount>({*cost, entry.cost->unit}) : std::nullopt;
        entry.estimatedCoins = row.number();
        bookings.days.add(entry);
    };
    database.select("SELECT * FROM ledger WHERE day BETWEEN ? AND ?", takeDay, from, to);
    database.select(
        "SELECT * FROM payouts WHERE day BETWEEN ? AND ?",
        [&](Columns& row) { bookings.payouts.push_back({dayOf(row), row.text(), {row.real(), row.text()}}); }, from,
        to);
    database.select(
        "SELECT * FROM prices WHERE day BETWEEN ? AND ?",
        [&](Columns& row) { bookings.add(DayPrice{dayOf(row), row.text(), {row.real(), row.text()}, row.text()}); },
        from, to);
    return bookings;
}

QDate startOfLatest(Database& database, const LedgerQuery& query, qint64 rows) {
    const auto dayOfLatest = [&](const LedgerQuery& within, qint64 skipped) {
        const auto [from, to] = daysOf(within);
        // The plus keeps SQLite walking back along the days.
        return database.integer("SELECT day FROM ledger WHERE day BETWEEN ? AND ? AND +account IN (SELECT id FROM "
                                "accounts WHERE (gpu <> '') = ?) ORDER BY day DESC LIMIT 1 OFFSET ?",
                                from, to, query.byGpu, skipped);
    };
    const std::optional<qint64> day = dayOfLatest(query, rows - 1);
    if (!day)
        return {};
    const QDate start = startOf(query.by, QDate::fromJulianDay(*day));
    return dayOfLatest({.from = query.from, .to = start.addDays(-1)}, 0) ? start : QDate();
}

} // namespace headframe::ledger_tables
