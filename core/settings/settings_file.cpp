#include "core/settings/settings_file.h"

#include "core/settings/settings_json.h"
#include "core/storage/whole_file.h"
#include "core/types/units.h"

#include <QDir>
#include <QJsonDocument>
#include <QStringDecoder>

namespace headframe {
namespace {

constexpr qint64 largestFileBytes = 1 << 20;

QString shown(const QString& path) {
    return printable(QDir::toNativeSeparators(path));
}

tl::unexpected<Error> failAt(const QString& path, qsizetype line, const QString& sentence) {
    return fail(QString("%1, line %2: %3").arg(shown(path), QString::number(line), sentence));
}

QString sentenceFor(const JsonFault& fault) {
    return printable(fault.path) + u' ' + fault.complaint;
}

Result<QString> readText(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(QString("Cannot read the settings in %1: %2. Check the path and its permissions.")
                        .arg(shown(path), file.errorString()));
    const QByteArray bytes = file.read(largestFileBytes + 1);
    if (bytes.size() > largestFileBytes)
        return fail(QString("%1 is over %2, too large for a settings file. Check that it is the right file.")
                        .arg(shown(path), formatBytes(largestFileBytes)));
    QStringDecoder decoder(QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError())
        return failAt(path, text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1,
                      "this is not UTF-8 text. Save the file again as UTF-8.");
    return text;
}

} // namespace

Result<Settings> loadSettings(const QString& path) {
    const Result<QString> text = readText(path);
    if (!text)
        return tl::unexpected(text.error());
    if (text->trimmed().isEmpty())
        return fail(QString("%1 is empty. Delete it to start from the defaults.").arg(shown(path)));

    const QByteArray utf8 = text->toUtf8();
    QJsonParseError syntax;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &syntax);
    if (syntax.error != QJsonParseError::NoError)
        return failAt(path, utf8.left(syntax.offset - 1).count('\n') + 1,
                      QString("this is not valid JSON (%1). Check the commas, quotes and brackets here and just "
                              "before; JSON has no comments, and no comma after a last entry.")
                          .arg(syntax.errorString()));
    if (!document.isObject())
        return failAt(path, 1, "the settings must be one object in { }.");

    const JsonLines lines = findJsonLines(*text);
    const auto settings = lines.repeatedKey ? tl::unexpected(*lines.repeatedKey) : settingsFromJson(document.object());
    if (settings)
        return *settings;
    // A value that was left out has no line, so the object that lacks it is pointed to.
    const JsonFault& fault = settings.error();
    return failAt(path, lines.lineOf.value(fault.path, lines.lineOf.value(fault.path.section(u'.', 0, -2), 1)),
                  sentenceFor(fault));
}

Result<> saveSettings(const Settings& settings, const QString& path) {
    const QJsonObject document = toJson(settings);
    if (const auto checked = settingsFromJson(document); !checked)
        return fail("The settings were not saved: " + sentenceFor(checked.error()));
    const QByteArray bytes = QJsonDocument(document).toJson();
    if (bytes.size() > largestFileBytes)
        return fail(QString("The settings were not saved: they are over %1. Remove some pools.")
                        .arg(formatBytes(largestFileBytes)));
    if (QFileInfo(path).size() > 0) {
        if (const Result<Settings> existing = loadSettings(path); !existing)
            return fail("The settings were not saved, so that the file stays as it is. " + existing.error().message);
    }

    if (const Result<> written = writeWholeFile(path, {bytes}, Readers::OwnerOnly); !written)
        return fail("The settings were not saved. " + written.error().message);
    return {};
}

} // namespace headframe
