#pragma once

#include "core/algorithms/registry.h"
#include "core/settings/paths.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace headframe::cli {

enum ExitCode { kSuccess = 0, kFailure = 1, kBadUsage = 2 };

/// Ends a command with one sentence on standard error, or as `{"error": …}` with --json.
struct CommandError : std::exception {
    CommandError(ExitCode exitCode, QString sentence) : code(exitCode), message(std::move(sentence)) {}
    const char* what() const noexcept override { return "command error"; }

    ExitCode code;
    QString message;
};

/// The value, or a `CommandError` with the result's message.
template <class T>
T require(Result<T> result, ExitCode code) {
    if (!result)
        throw CommandError(code, result.error().message);
    if constexpr (!std::is_void_v<T>)
        return *std::move(result);
}

/// One run of a command.
struct Invocation {
    /// Parsed. Its positional arguments are the command's own.
    const QCommandLineParser& arguments;
    bool json = false;
    Paths paths;
    Registry registry;

    /// These throw a `CommandError` for bad usage.
    AlgorithmPtr algorithm() const;
    std::optional<quint64> wholeNumber(const QString& option) const;
    /// Above 0, and at most a year.
    std::optional<double> seconds(const QString& option) const;
};

/// One entry of the table in commands.cpp. `--help` and `--json` are added to its options.
struct Command {
    QString name;
    QString summary;
    QList<QCommandLineOption> options;
    std::function<int(const Invocation&)> run;
    /// The name of its one positional argument, or empty for none. In `[ ]`, it may be left out or be several words.
    QString operand;
    /// It drives devices, so it runs under the parent that starts it again if a driver crashes.
    bool supervised = false;
};

/// A line each. None of them waits for the reader.
void printLine(const QString& text);
void printJson(const QJsonObject& object);
void printToStderr(const QString& text);
/// Where a command puts a sentence that the owner must see.
using Warn = std::function<void(const QString&)>;

} // namespace headframe::cli
