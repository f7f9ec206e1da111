#include "app/cli/command.h"

#include "core/console/output_queue.h"
#include "core/types/utilities/units.h"

#include <QJsonDocument>

namespace headframe::cli {

QList<QCommandLineOption> forParser(const QList<Option>& options) {
    QList<QCommandLineOption> declared;
    for (const Option& option : options)
        declared << QCommandLineOption(option.names, option.description.translated(), option.valueName);
    return declared;
}

QString Invocation::settingsFile() const {
    return arguments.isSet("config") ? arguments.value("config") : paths.settingsFile;
}

AlgorithmPtr Invocation::algorithm() const {
    if (!arguments.isSet("algo"))
        throw CommandError(kBadUsage, Text::tr("Name the algorithm with --algo, such as --algo kawpow."));
    return require(registry.find(arguments.value("algo")), kBadUsage);
}

std::optional<quint64> Invocation::wholeNumber(const QString& option) const {
    if (!arguments.isSet(option))
        return std::nullopt;
    // Explorers print heights with thousands separators, which this locale reads.
    bool ok = false;
    const quint64 number = QLocale(QLocale::English).toULongLong(arguments.value(option), &ok);
    if (!ok)
        throw CommandError(
            kBadUsage,
            Text::tr("--%1 takes a whole number, not \"%2\".").arg(option, printable(arguments.value(option), 40)));
    return number;
}

std::optional<double> Invocation::seconds(const QString& option) const {
    if (!arguments.isSet(option))
        return std::nullopt;
    const double number = arguments.value(option).toDouble();
    if (number > 0 && number <= 366 * 86'400)
        return number;
    throw CommandError(
        kBadUsage, Text::tr("--%1 takes a number of seconds above 0 and up to a year, such as 30 or 2.5, not \"%2\".")
                       .arg(option, printable(arguments.value(option), 40)));
}

QJsonValue jsonOrNull(const Text& text) {
    return text.isEmpty() ? QJsonValue() : text.english();
}

void printLine(const QString& text) {
    queueOutput(Stream::Output, text.toUtf8() + '\n');
}

void printLine(const Text& text) {
    printLine(text.translated());
}

void printJson(const QJsonObject& object) {
    queueOutput(Stream::Output, QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

void printToStderr(const Text& text) {
    queueOutput(Stream::Error, text.translated().toUtf8() + '\n');
}

} // namespace headframe::cli
