#include "core/history/database.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QUrl>

#include <sqlite3.h>

namespace headframe {
namespace {

/// For another miner's transaction. It is short enough that a miner which quits is not held up for long.
constexpr int patienceMilliseconds = 3000;
constexpr qint64 logHeaderBytes = 32;

} // namespace

qint64 Columns::integer() {
    return sqlite3_column_int64(m_statement, m_next++);
}

std::optional<double> Columns::number() {
    const int column = m_next++;
    if (sqlite3_column_type(m_statement, column) == SQLITE_NULL)
        return std::nullopt;
    return sqlite3_column_double(m_statement, column);
}

QString Columns::text() {
    const int column = m_next++;
    const void* bytes = sqlite3_column_blob(m_statement, column);
    return QString::fromUtf8(static_cast<const char*>(bytes), sqlite3_column_bytes(m_statement, column));
}

Database::Database(const QString& path, Access access) {
    QByteArray name = path.toUtf8();
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    if (access == Access::Read) {
        // Every writer leaves its log in place, so a file without one is a copy that nobody writes to. A kill can leave
        // a log of just its header, which holds nothing and which SQLite cannot open without writing.
        const QFileInfo log(path + "-wal");
        const bool standsAlone = !log.exists() || log.size() == logHeaderBytes;
        name = "file:" + QUrl::toPercentEncoding(path) + (standsAlone ? "?immutable=1" : "?readonly_shm=1");
        flags = SQLITE_OPEN_READONLY | SQLITE_OPEN_URI;
    }
    sqlite3* connection = nullptr;
    const int opened = sqlite3_open_v2(name.constData(), &connection, flags, nullptr);
    m_connection.reset(connection, sqlite3_close_v2);
    check(opened);
    sqlite3_busy_timeout(connection, patienceMilliseconds);
    // A reader who may not write needs the log's files to be there.
    int persist = 1;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_PERSIST_WAL, &persist);
}

void Database::check(int code) {
    if (code != SQLITE_OK)
        throw DatabaseError::ofSqlite(sqlite3_errmsg(m_connection.get()),
                                      code == SQLITE_CORRUPT || code == SQLITE_NOTADB);
}

void Database::run(const char* sql) {
    check(sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr));
}

void Database::transaction(Access access, const std::function<void()>& work) {
    run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    auto undo = qScopeGuard([this] { sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr); });
    work();
    run("COMMIT");
    undo.dismiss();
}

bool Database::hasMoved() {
    int moved = 0;
    sqlite3_file_control(m_connection.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::leaveAsItIs() {
    sqlite3_db_config(m_connection.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

sqlite3_stmt* Database::prepare(const char* sql) {
    std::shared_ptr<sqlite3_stmt>& known = m_statements[sql];
    if (!known) {
        sqlite3_stmt* statement = nullptr;
        check(sqlite3_prepare_v2(m_connection.get(), sql, -1, &statement, nullptr));
        known.reset(statement, sqlite3_finalize);
    }
    return known.get();
}

void Database::step(sqlite3_stmt* statement, const std::function<void(Columns&)>& take) {
    const auto reset = qScopeGuard([statement] { sqlite3_reset(statement); });
    int code = sqlite3_step(statement);
    for (; code == SQLITE_ROW; code = sqlite3_step(statement)) {
        if (Columns row(statement); take)
            take(row);
    }
    check(code == SQLITE_DONE ? SQLITE_OK : code);
}

void Database::bind(sqlite3_stmt* statement, int place, std::optional<double> value) {
    check(value ? sqlite3_bind_double(statement, place, *value) : sqlite3_bind_null(statement, place));
}

void Database::bind(sqlite3_stmt* statement, int place, const QString& value) {
    const QByteArray text = value.toUtf8();
    check(sqlite3_bind_text(statement, place, text.constData(), static_cast<int>(text.size()), SQLITE_TRANSIENT));
}

void Database::bindInteger(sqlite3_stmt* statement, int place, qint64 value) {
    check(sqlite3_bind_int64(statement, place, value));
}

} // namespace headframe
