#include "core/history/sample_tables.h"

namespace headframe::sample_tables {
namespace {

/// The tiers of `History` from this one on are in `older_samples`, and the finer ones in `recent_samples`.
constexpr size_t firstOlderTier = 2;
constexpr qint64 keptSeconds = qint64{62} * 86400;

qint64 seriesOf(Database& database, const SeriesSample& entry) {
    const auto ask = [&](const char* sql) {
        return database.integer(sql, entry.id.key, entry.id.profile, entry.id.algorithm, entry.title);
    };
    if (const auto known = ask("SELECT id FROM series WHERE (key, profile, algorithm, title) = (?, ?, ?, ?)"))
        return *known;
    ask("INSERT INTO series VALUES (NULL, ?, ?, ?, ?)");
    return database.integer("SELECT last_insert_rowid()").value_or(0);
}

/// From when on a tier is still needed, in whole steps of the next.
qint64 reachOf(size_t tier, qint64 now) {
    const qint64 from = now - History::tiers.at(tier).stepSeconds * History::tiers.at(tier).capacity;
    return from - from % History::tiers.at(tier + 1).stepSeconds;
}

} // namespace

// No table of samples has an index, so that adding to one touches only its last pages.
void create(Database& database) {
    database.run(R"(
        CREATE TABLE series (id INTEGER PRIMARY KEY, key TEXT, profile TEXT, algorithm TEXT, title TEXT,
            UNIQUE (key, profile, algorithm, title));
        CREATE TABLE recent_samples (tier INTEGER, series INTEGER, start INTEGER,
            hashrate_sum REAL, hashrate_count INTEGER, celsius_sum REAL, celsius_count INTEGER,
            watts_sum REAL, watts_count INTEGER, joules REAL, accepted INTEGER, lost INTEGER, practice INTEGER);
        CREATE TABLE older_samples AS SELECT * FROM recent_samples;
        CREATE TABLE marks (time INTEGER, is_pause INTEGER, text TEXT))");
}

void add(Database& database, const Recording& recording, size_t tier) {
    const char* sql = tier < firstOlderTier
                          ? "INSERT INTO recent_samples VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
                          : "INSERT INTO older_samples VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    for (const SeriesSample& entry : recording.samples) {
        const Sample& s = entry.sample;
        database.change(sql, tier, seriesOf(database, entry), s.start, s.hashrate.sum, s.hashrate.count, s.celsius.sum,
                        s.celsius.count, s.watts.sum, s.watts.count, s.joules, s.accepted, s.lost, s.practice);
    }
    for (const Mark& mark : recording.marks)
        database.change("INSERT INTO marks VALUES (?, ?, ?)", mark.time, mark.kind == MarkKind::Pause,
                        storedForm(mark.text));
}

void thin(Database& database, qint64 now) {
    for (size_t tier = firstOlderTier; tier < History::tiers.size(); ++tier) {
        const qint64 before = reachOf(tier - 1, now);
        database.change(R"(
            INSERT INTO older_samples
            SELECT ?1, series, start - start % ?2 AS step, sum(hashrate_sum), sum(hashrate_count), sum(celsius_sum),
                sum(celsius_count), sum(watts_sum), sum(watts_count), sum(joules), sum(accepted), sum(lost), max(practice)
            FROM (SELECT * FROM recent_samples UNION ALL SELECT * FROM older_samples)
            WHERE tier < ?1 AND start < ?3 GROUP BY step, series)",
                        tier, History::tiers.at(tier).stepSeconds, before);
        database.change("DELETE FROM recent_samples WHERE start < ?", before);
        database.change("DELETE FROM older_samples WHERE tier < ? AND start < ?", tier, before);
    }
    database.change("DELETE FROM older_samples WHERE start < ?", now - keptSeconds);
    database.change("DELETE FROM marks WHERE time < ? OR rowid <= (SELECT max(rowid) FROM marks) - ?",
                    now - keptSeconds, History::mostMarks);
}

History read(Database& database) {
    std::map<qint64, SeriesSample> series;
    database.select("SELECT * FROM series", [&](Columns& row) {
        SeriesSample& named = series[row.integer()];
        named = {{row.text(), row.text(), row.text()}, row.text()};
    });
    History history;
    database.select("SELECT * FROM older_samples UNION ALL SELECT * FROM recent_samples ORDER BY start",
                    [&](Columns& row) {
                        const auto real = [&] { return static_cast<float>(row.real()); };
                        const auto count = [&] { return static_cast<quint32>(row.integer()); };
                        const size_t tier = count();
                        const SeriesSample& named = series[row.integer()];
                        const Sample sample{row.integer(), {real(), count()}, {real(), count()}, {real(), count()},
                                            real(),        count(),           count(),           count() != 0};
                        history.add(named.id, named.title, sample, tier);
                    });
    database.select("SELECT * FROM marks", [&](Columns& row) {
        history.add(Mark{row.integer(), row.integer() != 0 ? MarkKind::Pause : MarkKind::PoolChange,
                         fromStoredForm(row.text())});
    });
    return history;
}

} // namespace headframe::sample_tables
