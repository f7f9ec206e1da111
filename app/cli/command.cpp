#include "app/cli/command.h"

#include "core/console/output_queue.h"
#include "core/types/utilities/units.h"

#include <QJsonDocument>

namespace headframe::cli {
namespace {

[[noreturn]] void refuse(const QString& option, const QString& expected, const QString& given) {
    throw CommandError(kBadUsage, QString("--%1 takes %2, not \"%3\".").arg(option, expected, printable(given, 40)));
}

} // namespace

AlgorithmPtr Invocation::algorithm() const {
    if (!arguments.isSet("algo"))
        throw CommandError(kBadUsage, "Name the algorithm with --algo, such as --algo kawpow.");
    return require(registry.find(arguments.value("algo")), kBadUsage);
}

std::optional<quint64> Invocation::wholeNumber(const QString& option) const {
    if (!arguments.isSet(option))
        return std::nullopt;
    // Explorers print heights with thousands separators, which this locale reads.
    bool ok = false;
    const quint64 number = QLocale(QLocale::English).toULongLong(arguments.value(option), &ok);
    if (!ok)
        refuse(option, "a whole number", arguments.value(option));
    return number;
}

std::optional<double> Invocation::seconds(const QString& option) const {
    if (!arguments.isSet(option))
        return std::nullopt;
    const double number = arguments.value(option).toDouble();
    if (number > 0 && number <= 366 * 86'400)
        return number;
    refuse(option, "a number of seconds above 0 and up to a year, such as 30 or 2.5", arguments.value(option));
}

void printLine(const QString& text) {
    queueOutput(Stream::Output, text.toUtf8() + '\n');
}

void printJson(const QJsonObject& object) {
    queueOutput(Stream::Output, QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

void printToStderr(const QString& text) {
    queueOutput(Stream::Error, text.toUtf8() + '\n');
}

} // namespace headframe::cli
