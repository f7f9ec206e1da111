#include "core/language/language.h"

#include "core/settings/settings_fields.h"
#include "core/settings/strict_reader.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace headframe {
namespace {

QString codeOf(Language language) {
    return namesOf(language).at(static_cast<size_t>(language));
}

/// Headframe's texts share one context, so that each is translated once, whichever class shows it.
class Catalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* source, const char* hint, int count) const override {
        return QTranslator::translate("Headframe", source, hint, count);
    }
};

void install(QTranslator* translator, const char* name, Language language) {
    if (translator->load(QString(":/translations/%1_%2.qm").arg(name, codeOf(language))))
        QCoreApplication::installTranslator(translator);
}

} // namespace

Language closestLanguage(const QStringList& preferred) {
    for (const QString& name : preferred) {
        const QLocale wanted(name);
        for (size_t index = 1; index < namesOf(Language()).size(); ++index) {
            const auto language = static_cast<Language>(index);
            // The script tells Traditional Chinese from Simplified.
            const QLocale spoken(codeOf(language));
            if (spoken.language() == wanted.language() && spoken.script() == wanted.script())
                return language;
        }
    }
    return Language::English;
}

Language savedLanguage(const QString& settingsFile) {
    const Result<JsonFile> file = JsonFile::read(settingsFile);
    Language language = Language::System;
    try {
        if (file)
            StrictReader::read(file->object["language"], {}, language);
    } catch (const JsonFault&) {
        return Language::System;
    }
    return language;
}

void useLanguage(Language language) {
    if (language == Language::System)
        language = closestLanguage(QLocale::system().uiLanguages());
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (language == Language::English)
        return;
    // The later one is asked first. Qt's knows its own contexts, where a word may mean something else than in ours.
    install(new Catalogue(application), "headframe", language);
    install(new QTranslator(application), "qtbase", language);
}

QString nativeName(Language language) {
    // QLocale's names carry a region, as in "español de España".
    constexpr std::array names{"", "English", "Deutsch", "Español", "Русский", "简体中文"};
    return QString::fromUtf8(names.at(static_cast<size_t>(language)));
}

} // namespace headframe
