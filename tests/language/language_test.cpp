#include "core/language/language.h"
#include "core/settings/settings_file.h"
#include "core/storage/whole_file.h"
#include "tests/cli/cli_process.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace headframe;
using namespace headframe::test;

Q_DECLARE_METATYPE(headframe::Language)

namespace {

struct Message {
    QString source;
    QString hint;
    bool isPlural = false;
    bool isFinished = false;
    QStringList forms;
};

std::vector<Message> readCatalogue(const QString& code) {
    QFile file(qEnvironmentVariable("HEADFRAME_TRANSLATIONS") + "/headframe_" + code + ".ts");
    file.open(QFile::ReadOnly);
    std::vector<Message> messages;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message") {
            messages.push_back({.isPlural = xml.attributes().hasAttribute("numerus")});
        } else if (xml.name() == u"source") {
            messages.back().source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            messages.back().hint = xml.readElementText();
        } else if (xml.name() == u"translation") {
            messages.back().isFinished = !xml.attributes().hasAttribute("type");
            if (!messages.back().isPlural)
                messages.back().forms << xml.readElementText();
        } else if (xml.name() == u"numerusform") {
            messages.back().forms << xml.readElementText();
        }
    }
    return messages;
}

/// What must reach a translation unchanged: placeholders, and options that the owner would type.
QStringList fixedPartsOf(const QString& text) {
    static const QRegularExpression fixed(R"(%L?[1-9n]|(?<![a-z-])--[a-z][a-z0-9-]*[a-z0-9])");
    QStringList parts;
    for (const QRegularExpressionMatch& match : fixed.globalMatch(text))
        parts << match.captured();
    parts.removeDuplicates();
    parts.sort();
    return parts;
}

QString faultOf(const Message& message, int pluralForms) {
    if (!message.isFinished || message.forms.contains(QString()))
        return "is missing";
    if (message.forms.size() != (message.isPlural ? pluralForms : 1))
        return "has the wrong number of plural forms";
    for (const QString& form : message.forms) {
        QStringList found = fixedPartsOf(form);
        QStringList wanted = fixedPartsOf(message.source);
        // Where the first form is for one alone, it may spell that out.
        if (pluralForms == 2 && &form == &message.forms.constFirst()) {
            found.removeAll("%n");
            wanted.removeAll("%n");
        }
        if (found != wanted)
            return "has other placeholders or options";
    }
    return {};
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage(Language::English); }

    void everyTextIsTranslatedAndBuiltIn_data() {
        QTest::addColumn<Language>("language");
        QTest::addColumn<int>("pluralForms");
        QTest::newRow("de") << Language::German << 2;
        QTest::newRow("es") << Language::Spanish << 2;
        QTest::newRow("ru") << Language::Russian << 3;
        QTest::newRow("zh_CN") << Language::Chinese << 1;
    }

    void everyTextIsTranslatedAndBuiltIn() {
        QFETCH(const Language, language);
        QFETCH(const int, pluralForms);
        useLanguage(language);
        const std::vector<Message> messages = readCatalogue(QTest::currentDataTag());
        QVERIFY(messages.size() > 1000);
        QStringList faults;
        for (const Message& message : messages) {
            if (const QString fault = faultOf(message, pluralForms); !fault.isEmpty()) {
                faults << QString("\"%1\" %2").arg(message.source, fault);
                continue;
            }
            // Five takes the last form in each of these languages.
            const Text text =
                message.isPlural ? Text::tr(message.source.toUtf8().data(), message.hint.toUtf8().data(), 5) : Text();
            const QString shown =
                message.isPlural ? text.translated() : tr(message.source.toUtf8().data(), message.hint.toUtf8().data());
            if (shown != QString(message.forms.last()).replace("%n", "5"))
                faults << QString("\"%1\" is not built in").arg(message.source);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.mid(0, 20).join(u'\n')));
        QVERIFY(QCoreApplication::translate("QPlatformTheme", "Cancel") != "Cancel");
    }

    void aBrokenTranslationIsNoticed() {
        const auto fault = [](const QStringList& forms, int pluralForms) {
            return faultOf({"%n GPUs of %1 need --check", {}, true, true, forms}, pluralForms);
        };
        QCOMPARE(fault({"%1: eine --check", "--check %1 %n"}, 2), "");
        QCOMPARE(fault({"%1: one --check", "--check %1 %n", "--check %1 %n"}, 3), "has other placeholders or options");
        QCOMPARE(fault({"%n %2 --check"}, 1), "has other placeholders or options");
        QCOMPARE(fault({"%n %1 --prüfen"}, 1), "has other placeholders or options");
        QCOMPARE(fault({"%n %1 --check"}, 2), "has the wrong number of plural forms");
        QCOMPARE(fault({""}, 1), "is missing");
    }

    void theSystemsFirstSpokenLanguageIsChosen() {
        QCOMPARE(closestLanguage({"de-AT"}), Language::German);
        QCOMPARE(closestLanguage({"es-419", "en"}), Language::Spanish);
        QCOMPARE(closestLanguage({"uk-UA", "ru-UA"}), Language::Russian);
        QCOMPARE(closestLanguage({"zh-Hans-SG"}), Language::Chinese);
        QCOMPARE(closestLanguage({"zh-TW"}), Language::English);
        QCOMPARE(closestLanguage({"en-GB", "de"}), Language::English);
        QCOMPARE(closestLanguage({"C"}), Language::English);
    }

    void theCommandLineFollowsTheSystemThenTheSettingButNotInJson() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("settings.json");
        const auto output = [&] {
            Cli cli("settings --check --config " + file, "LANGUAGE=de");
            return cli.exitCode() == 0 ? QString::fromUtf8(cli.output()).trimmed() : QString::fromUtf8(cli.errors());
        };
        const auto validIn = [](Language language) {
            useLanguage(language);
            return Text::tr("The settings are valid.").translated();
        };
        QVERIFY(validIn(Language::German) != validIn(Language::English));

        QVERIFY(saveSettings({}, file));
        QCOMPARE(output(), validIn(Language::German));
        for (const Language language : {Language::English, Language::Spanish, Language::Russian, Language::Chinese}) {
            QVERIFY(saveSettings({.language = language}, file));
            QCOMPARE(output(), validIn(language));
        }

        Cli json("mine --json --algo nothing --practice --config " + file, "LANGUAGE=de");
        Cli english("mine --algo nothing --practice", "LANGUAGE=en");
        QVERIFY(json.exitCode() == 2 && english.exitCode() == 2);
        QCOMPARE(json.lastJson()["error"].toString(), QString::fromUtf8(english.errors()).trimmed());
    }

    void figuresInJsonAreEnglishInEveryRegion() {
        Cli cli("profit --json --electricity-price 31.5", "LC_ALL=de_DE.UTF-8");
        QCOMPARE(cli.exitCode(), 2);
        QVERIFY2(cli.output().contains("€31.50 a kWh is very much. Did you mean 0.315?"), cli.output().constData());
    }

    void aFileWithAMistakeStillGivesItsLanguage() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("settings.json");
        QVERIFY(writeWholeFile(file, R"({"version": 1, "language": "RU", "mistyped": 1})"));
        QVERIFY(!loadSettings(file));
        QCOMPARE(savedLanguage(file), Language::Russian);
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "language_test.moc"
