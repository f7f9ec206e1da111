#include "core/api/cgminer_api.h"

#include "core/api/cgminer_reports.h"
#include "core/types/utilities/units.h"

#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace headframe::api {
namespace {

using namespace cgminer;

constexpr qsizetype kMostJoined = 16;
constexpr std::pair<const char*, Reply (*)(const Report&)> kCommands[] = {
    {"version", version}, {"summary", summary}, {"devs", devs}, {"pools", pools}};

Reply invalidCommand() {
    return {14, "Invalid command"};
}

/// Monitors read numbers with patterns that know no exponent. Six decimals keep whole hashes in MH/s.
QByteArray numberText(double number) {
    QByteArray text = QByteArray::number(std::isfinite(number) ? number : 0, 'f', 6);
    while (text.endsWith('0'))
        text.chop(1);
    return text.endsWith('.') ? text.chopped(1) : text;
}

QByteArray valueText(const QJsonValue& value, bool json) {
    if (value.isBool())
        return value.toBool() ? "true" : "false";
    if (value.isDouble())
        return numberText(value.toDouble());
    QByteArray text = json ? "\"" : "";
    const QByteArrayView special = json ? "\\\"" : "\\|,=";
    for (const char byte : printable(value.toString()).toUtf8())
        text.append(special.contains(byte) ? "\\" : "").append(byte);
    return json ? text + '"' : text;
}

/// By hand also for JSON, because QJsonObject would sort the fields.
QByteArray recordText(const Record& record, bool json) {
    QByteArrayList fields;
    for (const auto& [name, value] : record)
        fields << valueText(name, json) + (json ? ':' : '=') + valueText(value, json);
    return json ? '{' + fields.join(',') + '}' : fields.join(',') + '|';
}

QByteArray replyText(const Reply& reply, bool json, const Report& report) {
    const QByteArray status = recordText({{"STATUS", reply.section.isEmpty() ? "E" : "S"},
                                          {"When", report.snapshot().time.toSecsSinceEpoch()},
                                          {"Code", reply.code},
                                          {"Msg", reply.message},
                                          {"Description", "Headframe " HEADFRAME_VERSION}},
                                         json);
    QByteArrayList records;
    for (const Record& record : reply.records)
        records << recordText(record, json);
    if (json) {
        const QByteArray section = ",\"" + reply.section + "\":[" + records.join(',') + ']';
        return "{\"STATUS\":[" + status + ']' + (reply.section.isEmpty() ? QByteArray() : section) + ",\"id\":1}";
    }
    // As text, a list's records are told by their first field, and a lone record by its section's name.
    const bool isNamed = reply.section == "VERSION" || reply.section == "SUMMARY";
    return status + (isNamed ? reply.section + ',' : QByteArray()) + records.join();
}

Reply run(const QString& command, const Report& report) {
    for (const auto& [name, reply] : kCommands) {
        if (command == name)
            return reply(report);
    }
    return invalidCommand();
}

QByteArray answerCommands(const QString& joined, bool json, const Report& report) {
    // Nothing else is echoed, or split: a web page could hide "+summary+" in an HTTP request.
    static const QRegularExpression form(R"(\A[A-Za-z0-9_+-]{1,200}\z)");
    QStringList commands = joined.split(u'+', Qt::SkipEmptyParts);
    commands.removeDuplicates();
    if (!form.match(joined).hasMatch() || commands.isEmpty() || commands.size() > kMostJoined)
        return replyText(invalidCommand(), json, report);
    if (!joined.contains(u'+'))
        return replyText(run(joined, report), json, report);
    QByteArray text;
    for (const QString& command : std::as_const(commands)) {
        const QByteArray reply = replyText(run(command, report), json, report);
        const QByteArray name = command.toLatin1();
        text += json ? '"' + name + "\":[" + reply + "]," : "CMD=" + name + '|' + reply;
    }
    return json ? '{' + text + "\"id\":1}" : text;
}

/// Requests have no terminator, so one is taken to be whole unless it stops short of a command that is known.
bool stopsShort(const QString& text) {
    const QString last = text.section(u'+', -1);
    return !text.endsWith(u'+') && std::ranges::any_of(kCommands, [&](const auto& command) {
        return last != command.first && QString(command.first).startsWith(last);
    });
}

} // namespace

std::optional<QByteArray> answerCgminer(const QByteArray& request, bool isAll, const Report& report) {
    const qsizetype terminator = request.indexOf('\0');
    const QByteArray line = (terminator < 0 ? request : request.first(terminator)).trimmed();
    const bool mayGoOn = !isAll && terminator < 0;
    if (!line.startsWith('{')) {
        const QString text = QString::fromLatin1(line);
        if (mayGoOn && !request.endsWith('\n') && stopsShort(text))
            return std::nullopt;
        return answerCommands(text.section(u'|', 0, 0), false, report) + '\0';
    }
    const QJsonDocument document = QJsonDocument::fromJson(line);
    if (!document.isObject() && mayGoOn && !line.endsWith('}'))
        return std::nullopt;
    if (!document.isObject())
        return replyText({23, "Invalid JSON"}, true, report) + '\0';
    if (document["command"].isUndefined())
        return replyText({24, "Missing JSON 'command'"}, true, report) + '\0';
    return answerCommands(document["command"].toString(), true, report) + '\0';
}

} // namespace headframe::api
