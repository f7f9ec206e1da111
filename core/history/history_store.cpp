#include "core/history/history_store.h"

#include "core/history/history1.h"
#include "core/history/ledger_tables.h"
#include "core/history/sample_tables.h"
#include "core/storage/whole_file.h"
#include "core/types/utilities/units.h"

#include <QDir>
#include <QRandomGenerator>

namespace headframe {
namespace {

using enum Database::Access;

constexpr qint64 formatVersion = 2;
constexpr qint64 thinningSeconds = 3600;
/// A day of 8 GPUs. Only the plots lose what is older: the ledger takes a row a day.
constexpr size_t mostUnwrittenSamples = 100'000;
/// Enough for the ledger of a full disk's last weeks, and for the index of SQLite's log.
constexpr qsizetype roomBytes = 128 << 10;

QString history1In(const QString& folder) {
    return folder + "/history.dat";
}

QString roomIn(const QString& folder) {
    return folder + "/history.reserve";
}

QString shown(const QString& path) {
    return printable(QDir::toNativeSeparators(path));
}

/// False for a new file.
bool hasTables(Database& database) {
    const qint64 version = database.integer("PRAGMA user_version").value_or(0);
    if (version > formatVersion)
        throw DatabaseError(Text::tr("It was written by a newer Headframe."), false);
    return version > 0;
}

bool hasTakenHistory1(Database& database) {
    return database.integer("SELECT 1 FROM imports").has_value();
}

void noteHistory1(Database& database) {
    database.run("INSERT INTO imports VALUES ('history.dat')");
}

/// Halves the span of days until what is left of it can be read.
void salvage(Database& database, const LedgerQuery& query, Bookings& saved) {
    try {
        Bookings part = ledger_tables::read(database, query);
        if (query.byGpu)
            part.payouts.clear();
        saved.add(part);
    } catch (const DatabaseError&) {
        if (query.from == query.to)
            return;
        const QDate middle = query.from.addDays(query.from.daysTo(query.to) / 2);
        salvage(database, {.byGpu = query.byGpu, .from = query.from, .to = middle}, saved);
        salvage(database, {.byGpu = query.byGpu, .from = middle.addDays(1), .to = query.to}, saved);
    }
}

} // namespace

HistoryStore::HistoryStore(QString folder, Tell tell) : m_folder(std::move(folder)), m_tell(std::move(tell)) {}

HistoryStore::~HistoryStore() {
    if (write() || !QFile::remove(roomIn(m_folder)))
        return;
    m_recording = {};
    write();
}

void HistoryStore::add(const Recording& recording) {
    auto& [samples, marks] = m_recording;
    samples.insert(samples.end(), recording.samples.begin(), recording.samples.end());
    if (samples.size() > mostUnwrittenSamples)
        samples.erase(samples.begin(), samples.begin() + mostUnwrittenSamples / 10);
    marks.append(recording.marks);
    marks.remove(0, std::max<qsizetype>(marks.size() - History::mostMarks, 0));
}

bool HistoryStore::write() {
    if (m_bookings.isEmpty() && m_recording.samples.empty() && m_recording.marks.isEmpty())
        return true;
    const qint64 now = m_recording.samples.empty() ? m_thinnedAt : m_recording.samples.back().sample.start;
    const bool thins = std::abs(now - m_thinnedAt) >= thinningSeconds;
    const Result<> written = use(Write, [&](Database& database) {
        ledger_tables::add(database, m_bookings);
        sample_tables::add(database, m_recording);
        if (thins)
            sample_tables::thin(database, now);
    });
    const bool hadFailed = std::exchange(m_cannotWrite, !written);
    if (!written) {
        if (!hadFailed)
            m_tell(LogLevel::Warning,
                   Text::tr("The history cannot be saved to %1. %2 Check the free space and the permissions there. "
                            "Mining goes on, and its figures are kept in memory meanwhile.")
                       .arg(shown(fileIn(m_folder)), written.error().message));
        return false;
    }
    if (hadFailed)
        m_tell(LogLevel::Info, Text::tr("The history is being saved again."));
    m_bookings = {};
    m_recording = {};
    if (thins) {
        m_thinnedAt = now;
        keepRoom();
    }
    return true;
}

void HistoryStore::keepRoom() {
    if (QFile::exists(roomIn(m_folder)))
        return;
    // Random, or a file system that compresses would keep no room for it.
    QList<quint32> noise(roomBytes / 4);
    QRandomGenerator::global()->fillRange(noise.data(), noise.size());
    std::ignore =
        writeWholeFile(roomIn(m_folder), QByteArrayView(reinterpret_cast<const char*>(noise.data()), roomBytes));
}

bool HistoryStore::hasFiles() const {
    return QFile::exists(fileIn(m_folder)) || QFile::exists(history1In(m_folder));
}

History HistoryStore::samples() {
    History history;
    // A fault that lasts is told when there is something to write.
    if (hasFiles())
        std::ignore = use(Read, [&](Database& database) { history = sample_tables::read(database); });
    return history;
}

Result<Bookings> HistoryStore::read(const LedgerQuery& query) {
    Result<Bookings> found;
    if (!hasFiles() || !use(Read, [&](Database& database) { found = ledger_tables::read(database, query); }))
        found = readOnly(m_folder, query, [this](LogLevel, const Text& problem) { tellOfHistory1(problem); });
    if (found)
        found->add(m_bookings);
    return found;
}

QDate HistoryStore::startOfLatest(const LedgerQuery& query, qint64 rows) {
    QDate start;
    const auto find = [&](Database& database) { start = ledger_tables::startOfLatest(database, query, rows); };
    return hasFiles() && use(Read, find) ? start : QDate();
}

Result<Bookings> HistoryStore::readOnly(const QString& folder, const LedgerQuery& query, const Tell& tell) {
    // It would look empty.
    if (const QFileInfo info(folder); info.exists() && !info.isExecutable())
        return fail(
            Text::tr("The history in %1 cannot be read: that is no folder which you may open.").arg(shown(folder)));
    Bookings found;
    bool hasHistory1 = false;
    try {
        if (QFileInfo(fileIn(folder)).size() > 0) {
            Database database(fileIn(folder), Read);
            database.transaction(Read, [&] {
                if (!hasTables(database))
                    return;
                found = ledger_tables::read(database, query);
                hasHistory1 = hasTakenHistory1(database);
            });
        }
    } catch (const DatabaseError& error) {
        return fail(Text::tr("The history in %1 cannot be read. %2").arg(shown(fileIn(folder)), error.cause));
    }
    if (!hasHistory1 && QFile::exists(history1In(folder))) {
        if (const auto earlier = readHistory1(history1In(folder)))
            found.add(earlier->bookings);
        else if (tell)
            tell(LogLevel::Warning, earlier.error().message);
    }
    return found;
}

Result<> HistoryStore::use(Database::Access access, const std::function<void(Database&)>& work) {
    for (bool isFirstTry = true;; isFirstTry = false) {
        try {
            if (m_database && m_database->hasMoved())
                m_database.reset();
            if (!m_database)
                open();
            Database& database = *m_database;
            database.transaction(access, [&] { work(database); });
            return {};
        } catch (const DatabaseError& error) {
            if (m_database)
                m_database->leaveAsItIs();
            m_database.reset();
            if (!error.isDamage || !isFirstTry)
                return fail(error.cause);
        }
    }
}

void HistoryStore::open() {
    // One program at a time makes the tables, or decides that the file is damaged.
    const Result<> locked = whileLocked(fileIn(m_folder), [this]() -> Result<> {
        try {
            connect();
        } catch (const DatabaseError& error) {
            if (!error.isDamage)
                throw;
            replaceDamaged();
        }
        takeHistory1();
        return {};
    });
    if (!locked)
        throw DatabaseError(Text::tr("Another program is using it."), false);
}

void HistoryStore::connect() {
    const QString path = fileIn(m_folder);
    // The service's group may read its books. SQLite gives its log the same permissions.
    if (QFile fresh(path); fresh.open(QIODevice::NewOnly | QIODevice::WriteOnly))
        fresh.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup);
    Database& database = m_database.emplace(path, Write);
    // With the smallest pages a commit is about one block of the disk. Each commit is synchronised, against power cuts.
    database.run("PRAGMA page_size = 512; PRAGMA synchronous = FULL; PRAGMA secure_delete = OFF;"
                 "PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 4000000");
    const bool isNew = !hasTables(database);
    database.select("PRAGMA quick_check(1)", [](Columns& row) {
        if (const QString verdict = row.text(); verdict != "ok")
            throw DatabaseError::ofSqlite(verdict, true);
    });
    database.run("PRAGMA journal_mode = WAL");
    if (!isNew)
        return;
    database.transaction(Write, [&] {
        ledger_tables::create(database);
        sample_tables::create(database);
        database.run("CREATE TABLE imports (file TEXT)");
        database.run(("PRAGMA user_version = " + std::to_string(formatVersion)).c_str());
    });
}

void HistoryStore::replaceDamaged() {
    const QString path = fileIn(m_folder);
    Bookings saved;
    bool hadHistory1 = false;
    if (m_database) {
        m_database->leaveAsItIs();
        try {
            // Or a file that was cut short could not be read at all.
            m_database->run("PRAGMA writable_schema = ON");
            hadHistory1 = hasTakenHistory1(*m_database);
            for (const bool byGpu : {false, true})
                salvage(*m_database,
                        {.byGpu = byGpu, .from = QDate(1970, 1, 1), .to = QDate::currentDate().addYears(1)}, saved);
        } catch (const DatabaseError&) {
            hadHistory1 = false;
        }
    }
    m_database.reset();

    QString aside = path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + ".damaged" + QString::number(number);
    if (!QDir().rename(path, aside))
        throw DatabaseError(Text::tr("It is damaged, and cannot be renamed."), false);
    QDir().rename(path + "-wal", aside + "-wal");
    QFile::remove(path + "-shm");
    m_tell(LogLevel::Warning,
           Text::tr("The history was damaged, and is kept as %1. What could be read of its ledger goes into a new one.")
               .arg(shown(aside)));

    connect();
    Database& database = *m_database;
    database.transaction(Write, [&] {
        ledger_tables::add(database, saved);
        if (hadHistory1 && !saved.days.isEmpty())
            noteHistory1(database);
    });
}

void HistoryStore::tellOfHistory1(const Text& problem) {
    if (!std::exchange(m_toldOfHistory1, true))
        m_tell(LogLevel::Warning, problem);
}

void HistoryStore::takeHistory1() {
    Database& database = *m_database;
    if (!QFile::exists(history1In(m_folder)) || hasTakenHistory1(database))
        return;
    const Result<History1> earlier = readHistory1(history1In(m_folder));
    if (!earlier)
        return tellOfHistory1(earlier.error().message);
    database.transaction(Write, [&] {
        // Some file systems take no lock.
        if (hasTakenHistory1(database))
            return;
        ledger_tables::add(database, earlier->bookings);
        for (size_t tier = 0; tier < earlier->samples.size(); ++tier)
            sample_tables::add(database, earlier->samples.at(tier), tier);
        noteHistory1(database);
    });
}

} // namespace headframe
