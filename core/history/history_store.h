#pragma once

#include "core/history/database.h"
#include "core/status/bookings.h"
#include "core/status/recorder.h"
#include "core/types/utilities/log_entry.h"
#include "core/types/utilities/result.h"

namespace headframe {

/// The `history.db` of one folder, which several programs may use at once. It takes over a `history.dat`, sets a
/// damaged file aside, and keeps in memory what it cannot write. Every call may wait for the disk.
class HistoryStore {
public:
    /// Gets what the owner should know. A lasting fault is told once.
    using Tell = std::function<void(LogLevel, const Text&)>;

    HistoryStore(QString folder, Tell tell);
    /// Writes what is left, on a full disk too.
    ~HistoryStore();
    Q_DISABLE_COPY_MOVE(HistoryStore)

    static QString fileIn(const QString& folder) { return folder + "/history.db"; }
    /// Changes nothing in the folder, which may be another user's.
    static Result<Bookings> readOnly(const QString& folder, const LedgerQuery& query, const Tell& tell = {});

    void add(const Bookings& bookings) { m_bookings.add(bookings); }
    void add(const Recording& recording);
    /// Once it has returned true, what was added survives a power cut.
    bool write();

    History samples();
    /// What is needed to answer the query, with what is not written yet. It makes no file where there is no history.
    Result<Bookings> read(const LedgerQuery& query);
    /// Where to begin a read that holds the query's latest `rows` days of a profile or GPU, in whole periods. Not
    /// valid if that would leave nothing out.
    QDate startOfLatest(const LedgerQuery& query, qint64 rows);

private:
    /// Runs `work` in a transaction. After damage it runs again, on a new file.
    Result<> use(Database::Access access, const std::function<void(Database&)>& work);
    void open();
    void connect();
    void replaceDamaged();
    void takeHistory1();
    void tellOfHistory1(const Text& problem);
    bool hasFiles() const;
    void keepRoom();

    QString m_folder;
    Tell m_tell;
    std::optional<Database> m_database;
    Bookings m_bookings;
    Recording m_recording;
    qint64 m_thinnedAt = 0;
    bool m_cannotWrite = false;
    bool m_toldOfHistory1 = false;
};

} // namespace headframe
