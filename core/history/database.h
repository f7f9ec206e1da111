#pragma once

#include "core/types/utilities/text.h"

#include <QString>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>

struct sqlite3;
struct sqlite3_stmt;

namespace headframe {

struct DatabaseError : std::runtime_error {
    DatabaseError(Text sentence, bool damage)
        : std::runtime_error(sentence.english().toStdString()), cause(std::move(sentence)), isDamage(damage) {}
    static DatabaseError ofSqlite(const QString& words, bool damage) {
        return {Text::tr("SQLite reports: %1.").arg(words), damage};
    }

    Text cause;
    bool isDamage;
};

/// The columns of a result, taken one after the other.
class Columns {
public:
    explicit Columns(sqlite3_stmt* statement) : m_statement(statement) {}

    qint64 integer();
    double real() { return number().value_or(0); }
    std::optional<double> number();
    QString text();

private:
    sqlite3_stmt* m_statement;
    int m_next = 0;
};

/// One connection to an SQLite file, for one thread at a time. Every failure is a `DatabaseError`.
class Database {
public:
    enum class Access { Read, Write };

    /// `Read` changes no file, so it works on a full disk and on another user's books.
    Database(const QString& path, Access access);

    /// One or more statements without values.
    void run(const char* sql);
    /// `sql` must outlive the connection, as a literal does.
    void change(const char* sql, const auto&... values) { select(sql, {}, values...); }
    void select(const char* sql, const std::function<void(Columns&)>& take, const auto&... values) {
        sqlite3_stmt* statement = prepare(sql);
        [[maybe_unused]] int place = 0;
        (bind(statement, ++place, values), ...);
        step(statement, take);
    }
    /// The first column of the last row.
    std::optional<qint64> integer(const char* sql, const auto&... values) {
        std::optional<qint64> found;
        select(sql, [&](Columns& row) { found = row.integer(); }, values...);
        return found;
    }
    /// All of it happens or none, and it sees one state of the file.
    void transaction(Access access, const std::function<void()>& work);

    /// Another program has renamed or deleted the file.
    bool hasMoved();
    /// Closing will then write nothing.
    void leaveAsItIs();

private:
    void check(int code);
    sqlite3_stmt* prepare(const char* sql);
    void step(sqlite3_stmt* statement, const std::function<void(Columns&)>& take);
    void bind(sqlite3_stmt* statement, int place, std::integral auto value) { bindInteger(statement, place, value); }
    void bind(sqlite3_stmt* statement, int place, std::optional<double> value);
    void bind(sqlite3_stmt* statement, int place, const QString& value);
    void bindInteger(sqlite3_stmt* statement, int place, qint64 value);

    std::shared_ptr<sqlite3> m_connection;
    std::map<const char*, std::shared_ptr<sqlite3_stmt>> m_statements;
};

} // namespace headframe
