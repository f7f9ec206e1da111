#include "core/storage/json_file.h"

#include "core/coins/secrets.h"
#include "core/types/utilities/units.h"

#include <QDir>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

#include <map>

namespace headframe {
namespace {

QString shown(const QString& path) {
    return printable(QDir::toNativeSeparators(path));
}

tl::unexpected<Error> failAt(const QString& path, qsizetype line, const Text& sentence) {
    //: %1 is a file, and %3 says in whole sentences what is wrong there.
    return fail(Text::tr("%1, line %2: %3").arg(shown(path), QString::number(line), sentence));
}

qsizetype lineAt(QStringView text, qsizetype offset) {
    return text.left(offset).count(u'\n') + 1;
}

Result<QString> readText(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(
            Text::tr("Cannot read %1: %2. Check the path and its permissions.").arg(shown(path), file.errorString()));
    const QByteArray bytes = file.read(kLargestJsonFile + 1);
    if (bytes.size() > kLargestJsonFile)
        return fail(Text::tr("%1 is over %2, which is too large. Check that it is the right file.")
                        .arg(shown(path), formatBytes(kLargestJsonFile)));
    QStringDecoder decoder(QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    // The decoder lets half of a UTF-16 pair through. Encoding marks it.
    if (const QString whole = QString::fromUtf8(text.toUtf8()); decoder.hasError() || whole != text) {
        const qsizetype offset = decoder.hasError() ? text.indexOf(QChar::ReplacementCharacter)
                                                    : std::ranges::mismatch(text, whole).in1 - text.begin();
        return failAt(path, lineAt(text, offset), Text::tr("This is not UTF-8 text. Save the file again as UTF-8."));
    }
    if (text.trimmed().isEmpty())
        return fail(Text::tr("%1 is empty. Delete it to start from the defaults.").arg(shown(path)));
    return text;
}

QRegularExpressionMatchIterator tokensOf(const QString& text) {
    static const QRegularExpression token(R"("(?:[^"\\]++|\\[\s\S])*+"?|[\[\]{},\n]|[^\s"\[\]{},:]+)");
    return token.globalMatch(text);
}

QString decodeString(QStringView token) {
    return QJsonDocument::fromJson('[' + token.toUtf8() + ']').array().at(0).toString();
}

/// Why RFC 8259 forbids a token that Qt's parser takes, or why its text would not arrive whole. Else empty.
Text tokenFault(const QString& token) {
    static const QRegularExpression validStart(R"(^"(?:[^\\\x00-\x1f]++|\\["\\/bfnrt]|\\u[[:xdigit:]]{4})*+)");
    static const QRegularExpression numberStart(R"(^[-+.\d])");
    static const QRegularExpression number(R"(^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$)");
    if (!token.startsWith(u'"')) {
        const bool isBadNumber = token.contains(numberStart) && !token.contains(number);
        return isBadNumber
                   ? Text::tr("This is not valid JSON. Write a number like 80 or 0.25, and text in double quotes.")
                   : Text();
    }
    const Text doubleBackslashes = Text::tr("Write each backslash twice, as in \"C:\\\\Coins\", or use / in a path.");
    const QStringView rest = QStringView(token).sliced(validStart.match(token).capturedLength());
    if (rest.startsWith(u'\\'))
        return Text::sentences({Text::tr("A single backslash is not valid JSON."), doubleBackslashes});
    if (!rest.isEmpty())
        return Text::tr(
            "A text holds a tab or a line break, which is not valid JSON. Check its closing quote, and that no "
            "single backslash stands before that.");
    if (const QString text = token.contains(R"(\u)") ? decodeString(token) : QString();
        text.contains(QChar::Null) || !text.isValidUtf16())
        return Text::sentences({Text::tr("A \\u stands for no character."), doubleBackslashes});
    return {};
}

Result<QJsonObject> parseStrictly(const QString& path, const QString& text) {
    const QByteArray utf8 = text.toUtf8();
    QJsonParseError syntax;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &syntax);
    const bool parsed = syntax.error == QJsonParseError::NoError;
    const qsizetype parsedUpTo = parsed ? text.size() : QString::fromUtf8(utf8.left(syntax.offset - 1)).size();
    for (const QRegularExpressionMatch& token : tokensOf(text)) {
        if (token.capturedStart() > parsedUpTo)
            break;
        if (const Text fault = tokenFault(token.captured()); !fault.isEmpty())
            return failAt(path, lineAt(text, token.capturedStart()), fault);
    }
    if (!parsed)
        return failAt(path, lineAt(text, parsedUpTo),
                      Text::tr("This is not valid JSON (%1). Check the commas, quotes and brackets here and just "
                               "before; JSON has no comments, and no comma after a last entry.")
                          .arg(syntax.errorString()));
    if (!document.isObject())
        return failAt(path, 1, Text::tr("The file must hold one object in { }."));
    return document.object();
}

using Places = std::vector<JsonFile::Place>;

QString pathOf(const Places& places, size_t index) {
    QString path;
    for (; index > 0; index = places[index].parent)
        path.prepend(places[index].step);
    return path;
}

/// The line of the value at `path`. For one that was left out, that of the nearest list or object around it.
int lineOf(const Places& places, QStringView path) {
    // For each place on the way there, what is left of the path.
    std::map<size_t, QStringView> rests{{0, path}};
    size_t nearest = 0;
    for (size_t index = 1; index < places.size(); ++index) {
        const auto around = rests.find(places[index].parent);
        if (around == rests.end() || !around->second.startsWith(places[index].step))
            continue;
        const QStringView rest = around->second.sliced(places[index].step.size());
        if (!rest.isEmpty() && !rest.startsWith(u'.') && !rest.startsWith(u'['))
            continue;
        rests[index] = rest;
        if (rest.size() < rests[nearest].size())
            nearest = index;
    }
    return places.empty() ? 1 : places[nearest].line;
}

/// Fills `places` from valid JSON. Stops at a key that an object holds twice, of which a parser would keep one.
std::optional<JsonFault> findPlaces(const QString& text, Places& places) {
    struct Container {
        size_t place = 0;
        bool isArray = false;
        qsizetype count = 0;
        QHash<QString, int> lineOfStep;
    };
    std::vector<Container> open;
    places = {{}};
    int line = 1;
    bool startsEntry = false;
    for (const QRegularExpressionMatch& match : tokensOf(text)) {
        const QStringView token = match.capturedView();
        if (token == u'\n') {
            ++line;
            continue;
        }
        if (token == u']' || token == u'}') {
            open.pop_back();
        } else if (startsEntry && open.back().isArray) {
            places.push_back({open.back().place, elementPath({}, open.back().count++), line});
        } else if (startsEntry) {
            const QString step = (open.size() > 1 ? "." : "") + decodeString(token);
            places.push_back({open.back().place, step, line});
            if (const int before = std::exchange(open.back().lineOfStep[step], line); before != 0)
                return JsonFault{pathOf(places, places.size() - 1),
                                 Text::tr("%1 is also on line %2. Keep one of them."),
                                 {Text::verbatim(QString::number(before))}};
        }
        const bool opens = token == u'[' || token == u'{';
        if (opens)
            open.push_back({places.size() - 1, token == u'['});
        startsEntry = opens || token == u',';
    }
    return std::nullopt;
}

} // namespace

Text JsonFault::sentence() const {
    //: Stands in place of a setting's name.
    Text whole = complaint.arg(holdsWalletSecret(path) ? Text::tr("(a name that is a wallet secret)")
                                                       : Text::verbatim(printable(path)));
    for (const Text& value : values)
        whole = whole.arg(value);
    return whole;
}

Result<JsonFile> JsonFile::read(const QString& path) {
    const Result<QString> text = readText(path);
    const Result<QJsonObject> object = text ? parseStrictly(path, *text) : tl::unexpected(text.error());
    if (!object)
        return tl::unexpected(object.error());
    JsonFile file{path, *object};
    if (const auto repeatedKey = findPlaces(*text, file.places))
        return failAt(path, file.places.back().line, repeatedKey->sentence());
    return file;
}

Error JsonFile::describe(const JsonFault& fault) const {
    return failAt(path, lineOf(places, fault.path), fault.sentence()).value();
}

QString memberPath(const QString& object, const QString& key) {
    return object.isEmpty() ? key : object + u'.' + key;
}

QString elementPath(const QString& array, qsizetype index) {
    return array + u'[' + QString::number(index) + u']';
}

} // namespace headframe
