#pragma once

#include "core/algorithms/registry.h"
#include "core/settings/paths.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace headframe::cli {

enum ExitCode { kSuccess = 0, kFailure = 1, kBadUsage = 2 };

/// Ends a command with one sentence on standard error, or as `{"error": …}` with --json.
struct CommandError : std::exception {
    CommandError(ExitCode exitCode, Text sentence) : code(exitCode), message(std::move(sentence)) {}
    const char* what() const noexcept override { return "command error"; }

    ExitCode code;
    Text message;
};

/// The value, or a `CommandError` with the result's message.
template <class T>
T require(Result<T> result, ExitCode code) {
    if (!result)
        throw CommandError(code, result.error().message);
    if constexpr (!std::is_void_v<T>)
        return *std::move(result);
}

/// Declared before the language is known, so its description is a `Text`.
struct Option {
    Option(QStringList shortAndLong, Text help, QString value = {})
        : names(std::move(shortAndLong)), description(std::move(help)), valueName(std::move(value)) {}
    Option(const char* name, Text help, QString value = {})
        : Option(QStringList{QString(name)}, std::move(help), std::move(value)) {}

    QStringList names;
    Text description;
    /// Empty unless it takes a value.
    QString valueName;
};

/// With their descriptions in the language of this process.
QList<QCommandLineOption> forParser(const QList<Option>& options);

/// One run of a command.
struct Invocation {
    /// Parsed. Its positional arguments are the command's own.
    const QCommandLineParser& arguments;
    bool json = false;
    Paths paths;
    Registry registry;

    /// The file that `--config` names, or the usual one.
    QString settingsFile() const;

    /// These throw a `CommandError` for bad usage.
    AlgorithmPtr algorithm() const;
    std::optional<quint64> wholeNumber(const QString& option) const;
    /// Above 0, and at most a year.
    std::optional<double> seconds(const QString& option) const;
};

/// One entry of the table in commands.cpp. `--help` and `--json` are added to its options.
struct Command {
    QString name;
    Text summary;
    QList<Option> options;
    std::function<int(const Invocation&)> run;
    /// The name of its one positional argument, or empty for none. In `[ ]`, it may be left out or be several words.
    QString operand;
    /// It drives devices, so it runs under the parent that starts it again if a driver crashes.
    bool supervised = false;
};

/// `null` for an empty one, and otherwise English.
QJsonValue jsonOrNull(const Text& text);

/// A line each. None of them waits for the reader.
void printLine(const QString& text);
void printLine(const Text& text);
void printJson(const QJsonObject& object);
void printToStderr(const Text& text);
/// Where a command puts a sentence that the owner must see.
using Warn = std::function<void(const Text&)>;

} // namespace headframe::cli
