#include "core/service/remote/protocol.h"

#include "core/service/parts/book_keeper_requests.h"
#include "core/service/remote/state_wire.h"
#include "core/settings/settings_json.h"
#include "core/types/utilities/outside_text.h"
#include "core/types/utilities/units.h"

#include <QIODevice>
#include <QJsonDocument>

namespace headframe {

void describe(ClientMessage& message, auto& field) {
    field("processId", message.processId);
    field("from", message.from);
    field("watch", message.watch);
    field("id", message.id);
    field("ask", message.ask);
    field("with", message.with);
}

void describe(MinerMessage& message, auto& field) {
    field("protocol", message.protocol);
    field("fault", message.fault);
    field("state", message.state);
    field("settings", message.settings);
    field("settingsSaved", message.settingsSaved);
    field("summary", message.summary);
    field("snapshot", message.snapshot);
    field("topics", message.topics);
    field("log", message.log);
    field("whole", message.whole);
    field("id", message.id);
    field("error", message.error);
}

namespace {

struct Bounds {
    qsizetype characters;
    qsizetype elements;
};

constexpr Bounds kShown{10'000, 256};
constexpr Bounds kListed{10'000, 2'000};
constexpr Bounds kAskedFor{kLongestLine, kLongestLine};
constexpr qsizetype kLongestSentence = 2'000;
/// Far more than a message that names something twice.
constexpr double kMostGrowth = 8;

/// Line breaks stay, since findings and reports have them.
QString tamed(QString text, Bounds bounds) {
    text.truncate(bounds.characters);
    for (QChar& c : text) {
        const char16_t code = c.unicode();
        const bool turnsText = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (turnsText || (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t'))
            c = u' ';
    }
    return text;
}

struct TextSize {
    /// In the message, and at most when written out.
    double sent = 0;
    double written = 0;
};

/// Without writing it out, which is the cost to be bounded.
TextSize sizeOfText(const QJsonValue& json) {
    constexpr double perPart = 4;
    constexpr double longestCount = 20;
    const QString words = json.isString() ? json.toString() : json["text"].toString() + json["singular"].toString();
    const auto separator = static_cast<double>(json["separator"].toString().size());
    const double own = perPart + static_cast<double>(words.size());
    TextSize size{own + separator, own};
    std::array<double, 10> uses{};
    for (qsizetype at = 0; json.isObject() && at + 1 < words.size(); ++at) {
        if (const int number = words[at + 1].digitValue(); words[at] == u'%' && number >= 0)
            ++uses.at(number);
        else if (words[at] == u'%' && words[at + 1] == u'n')
            size.written += longestCount;
    }
    size_t number = 0;
    for (const QJsonValue part : json["parts"].toArray()) {
        const TextSize inner = sizeOfText(part);
        size.sent += inner.sent;
        size.written += separator + inner.written * (++number < uses.size() ? std::max(uses.at(number), 1.0) : 1);
    }
    return size;
}

/// A `Text` repeats its parts and its separator, so bounds on its strings do not bound the whole.
QJsonValue boundedText(const QJsonValue& json, Bounds bounds) {
    const TextSize size = sizeOfText(json);
    if (size.written > kMostGrowth * size.sent)
        return json["text"].toString();
    const Text text = Text::fromJson(json);
    return size.written > static_cast<double>(bounds.characters) ? text.english().left(bounds.characters)
                                                                 : text.toJson();
}

QJsonValue tamed(const QJsonValue& json, Bounds bounds, bool isInText = false) {
    if (!isInText && (json["parts"].isArray() || (json["text"].isString() && !json["count"].isUndefined())))
        return boundedText(tamed(json, bounds, true), bounds);
    if (json.isString())
        return tamed(json.toString(), bounds);
    if (json.isArray()) {
        const QJsonArray all = json.toArray();
        QJsonArray kept;
        for (qsizetype index = 0; index < std::min(all.size(), bounds.elements); ++index)
            kept.append(tamed(all[index], bounds, isInText));
        return kept;
    }
    if (!json.isObject())
        return json;
    const QJsonObject all = json.toObject();
    QJsonObject kept;
    for (auto entry = all.begin(); entry != all.end() && kept.size() < bounds.elements; ++entry)
        kept.insert(tamed(entry.key(), bounds), tamed(entry.value(), bounds, isInText));
    return kept;
}

void makeOneLine(QString& text) {
    text = printable(text, kLongestSentence);
}

void makeOneLine(Text& text) {
    text = oneLine(text, kLongestSentence);
}

void makeEachOneLine(auto&... texts) {
    (makeOneLine(texts), ...);
}

/// What ends up in a log or on a terminal must not pass for a line of its own.
void makeOneLine(MinerMessage& message) {
    if (message.fault)
        makeEachOneLine(message.fault->detail);
    if (message.error)
        makeEachOneLine(*message.error);
    if (message.summary)
        makeEachOneLine(message.summary->trouble, message.summary->hottestDevice);
    if (auto& state = message.state)
        makeEachOneLine(state->hostName, state->version, state->settingsProblem, state->settingsRemark);
    if (message.samples) {
        for (History::Series& series : message.samples->series)
            makeEachOneLine(series.title);
        for (Mark& mark : message.samples->marks)
            makeEachOneLine(mark.text);
    }
    if (message.log) {
        for (LogEntry& entry : *message.log)
            makeEachOneLine(entry.source, entry.text);
    }
}

/// Its lists, objects and commas, outside of strings.
qsizetype valuesIn(QByteArrayView line) {
    qsizetype values = 0;
    bool isInString = false;
    bool isEscaped = false;
    for (const char c : line) {
        if (std::exchange(isEscaped, !isEscaped && c == '\\'))
            continue;
        if (c == '"')
            isInString = !isInString;
        else if (!isInString && (c == ',' || c == '[' || c == '{'))
            ++values;
    }
    return values;
}

QJsonDocument parseLine(const QByteArray& line) {
    return line.size() > kMostValues && valuesIn(line) > kMostValues ? QJsonDocument() : QJsonDocument::fromJson(line);
}

QByteArray toLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

QByteArray toLine(const ClientMessage& message) {
    return toLine(toWire(message).toObject());
}

QByteArray toLine(const MinerMessage& message) {
    QJsonObject object = toWire(message).toObject();
    if (!message.reply.isNull())
        object.insert("reply", message.reply);
    return toLine(object);
}

std::optional<ClientMessage> parseClientLine(const QByteArray& line) {
    const QJsonDocument document = parseLine(line);
    return document.isObject() ? std::optional(fromWire<ClientMessage>(document.object())) : std::nullopt;
}

std::optional<MinerMessage> parseMinerLine(const QByteArray& line) {
    const QJsonDocument document = parseLine(line);
    if (!document.isObject())
        return std::nullopt;
    QJsonObject object = document.object();
    const QJsonValue reply = object.take("reply");
    // Settings stay as they are, since edits are based on them. They are checked as a file's are.
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (entry.key() != "settings")
            entry.value() = tamed(entry.value(), entry.key() == "log" || entry.key() == "topics" ? kListed : kShown);
    }
    auto message = fromWire<MinerMessage>(object);
    if (message.id == kSamplesId && !message.error)
        message.samples = fromWire<request::ReadSamples::Reply>(reply);
    else
        message.reply = tamed(reply, kAskedFor);
    makeOneLine(message);
    if (message.settings) {
        if (auto settings = settingsFromJson(*message.settings))
            message.readableSettings = std::move(*settings);
    }
    return message;
}

std::optional<QByteArray> LineReader::next(QIODevice& device) {
    constexpr qint64 piece = 64 << 10;
    while (!hasOverflowed() && device.bytesAvailable() > 0) {
        m_line += device.readLine(std::min(piece, device.bytesAvailable()) + 1);
        if (m_line.endsWith('\n') && !hasOverflowed())
            return std::exchange(m_line, {});
    }
    return std::nullopt;
}

std::optional<QString> sshClient() {
    for (const char* name : {"SSH_CONNECTION", "SSH_CLIENT"}) {
        if (!qEnvironmentVariableIsEmpty(name))
            return qEnvironmentVariable(name).section(u' ', 0, 0);
    }
    return std::nullopt;
}

} // namespace headframe
