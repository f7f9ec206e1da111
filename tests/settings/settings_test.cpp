#include "core/settings/paths.h"
#include "core/settings/settings_file.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace headframe;

class SettingsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString path() const { return m_folder.filePath("Réglages à moi/settings.json"); }

    void write(const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path()).path());
        QFile file(path());
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    QByteArray contents() const {
        QFile file(path());
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void init() { QDir(QFileInfo(path()).path()).removeRecursively(); }

    void everythingSurvivesSaving() {
        Settings settings;
        settings.profiles.push_back({"zwölf", "etchash", "etc", false, {}, 21.5});
        settings.profiles[1].pools = {
            {"a:1", "u", "p\"\\", "w", false, "ethproxy", "socks5://b:2", "ab", "c", R"(C:\new\temp)"}};
        settings.devices["gpu.1"] = {true, "zwölf", 40, {{"kawpow", {{"workSize", 128}}}}, 70, 80, 95, 200};
        settings.pricePerKilowattHour = 0.31;
        settings.currency = "€";
        settings.theme = Theme::Dark;
        QVERIFY(saveSettings(settings, path()));
        QVERIFY(loadSettings(path()) == settings);
    }

    void aNewFileIsTheOwnersAlone() {
        QVERIFY(saveSettings({}, path()));
        QVERIFY(!QFile::permissions(path()).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void readsFilesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "{\n\"groups\": [{\"pools\": [{\"url\": \" a:1 \",\n\"worker\": \"été\"}]}]\n}\n";
        QTest::newRow("plain") << text.toUtf8();
        QTest::newRow("mark") << "\xEF\xBB\xBF" + text.toUtf8();
        QTest::newRow("crlf") << text.toUtf8().replace("\n", "\r\n");
        QTest::newRow("utf-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
    }
    void readsFilesAsPeopleSaveThem() {
        QFETCH(QByteArray, bytes);
        write(bytes);
        Settings expected;
        expected.profiles[0].practice = false;
        expected.profiles[0].pools = {{.url = "a:1", .worker = "été"}};
        QVERIFY(loadSettings(path()) == expected);
    }

    void namesFaultsAndKeepsTheFile_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, QByteArray bytes, const char* message) {
            QTest::newRow(name) << bytes.replace('\'', '"') << message;
        };
        row("comma", "{\n'theme': 'dark'\n'currency': 'x'\n}", "line 3: This is not valid JSON");
        row("latin-1", "{\n'currency': '\xA3 '}", "line 2: This is not UTF-8");
        row("list", "[]", "one object");
        row("unknown", "{'groups': [{'name': 'a', 'pools': []},\n{'pools': [{},\n{'ulr': 'a'}]}]}",
            "line 3: groups[1].pools[1].ulr is not a setting");
        row("range", "{'devices': {'a': {\n'cutoffCelsius': 850}}}",
            "line 2: devices.a.cutoffCelsius must be from 30 to 110, not 850");
        row("fraction", "{'devices': {'a': {'intensityPercent': 0.5}}}", "must be a whole number");
        row("type", "{'groups': [{'practice': 'no'}]}", "groups[0].practice must be true or false");
        row("choice", "{'theme': 'blue'}", "one of system, light, dark");
        row("twice", "{'currency': '\\'{',\n\n'currency': 'b'}", "line 3: currency is also on line 1");
        row("twice within", "{'groups': [{'name': 'a'},\n{'name': 'b',\n'name': 'c'}]}",
            "line 3: groups[1].name is also on line 2");
        row("like names", "{'devices': {'a': {},\n'a.b': {\n'group': 1}}}", "line 3: devices.a.b.group must be text");
        // A path for each of its values would take 20 GB.
        row("long key", "{\n'" + QByteArray(200'000, 'k') + "': [" + QByteArray("0,").repeated(50'000) + "0]}",
            "line 2: kkk");
        row("newer", "{'version': 2, 'more': 1}", "a newer Headframe");
        row("no profile", "{'groups': []}", "at least one profile");
        row("same name", "{'groups': [{},\n{}]}", "line 2: groups[1].name must be a name that no other");
        row("lost profile", "{'devices': {'a': {'group': 'b'}}}", "devices.a.group must be the name of a profile");
        row("limits", "{'devices': {'a': {'targetCelsius': 90, 'cutoffCelsius': 80}}}", "below cutoffCelsius");
        const auto cookie = [&](const char* name, const QByteArray& text, const char* message) {
            row(name, "{'groups': [{'pools': [\n{'cookieFile': '" + text + "'}\n]}]}", message);
        };
        cookie("backslashes", R"(C:\Coins\Data\.cookie)", "line 2: A single backslash");
        cookie("backslash u", R"(C:\users\me)", "line 2: A single backslash");
        cookie("last backslash", R"(C:\\Coins\)", "line 2: A text holds a tab or a line break");
        cookie("backslashes that are codes", R"(C:\new\temp)", "line 2: groups[0].pools[0].cookieFile has a single");
        cookie("tab", "a\tb", "line 2: A text holds a tab");
        cookie("half a character", R"(\ud83d)", "line 2: A \\u stands for no character");
        cookie("null", R"(a\u0000b)", "line 2: A \\u stands for no character");
        row("backslash in a password", "{'monitoring': {\n'token': 'a\\qb'}}", "line 2: A single backslash");
        row("program", R"({'background': {'programs': ['games\rust.exe']}})", "programs[0] has a single");
        row("bare point", "{\n'pricePerKilowattHour': 1.}", "line 2: This is not valid JSON");
        row("no zero", "{\n'pricePerKilowattHour': .5}", "line 2: This is not valid JSON");
        row("secret as key", "{'5HueCGU8rMjxEXxiPuD5BDku4MkFqeZyd4dZ1jvhTVqvbTLvyTJ': 1}",
            "1: (a name that is a wallet secret) is not a setting");
        row("long text", "{'currency': '" + QByteArray(20'000, 'z') + "'}", "at most 10000 characters");
        row("huge", QByteArray(2 << 20, ' '), "too large");
    }
    void namesFaultsAndKeepsTheFile() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        write(bytes);
        const auto loaded = loadSettings(path());
        QVERIFY(!loaded);
        QVERIFY2(loaded.error().message.english().contains(message), qPrintable(loaded.error().message.english()));
        QVERIFY(!saveSettings({}, path()));
        QCOMPARE(contents(), bytes);
    }

    void missingFileIsAnError() { QVERIFY(loadSettings(path()).error().message.english().contains("Réglages à moi")); }

    void neverWritesWhatItCannotRead() {
        Settings settings;
        settings.devices["a"].intensityPercent = 0;
        QVERIFY(saveSettings(settings, path()).error().message.english().contains("intensityPercent"));
        QVERIFY(!QFile::exists(path()));
    }

    void bothProgramsShareTheirPaths() {
        QCoreApplication::setApplicationName("headframe");
        const Paths window = Paths::standard();
        QCoreApplication::setApplicationName("headframe-cli");
        QCOMPARE(Paths::standard().settingsFile, window.settingsFile);
        QCOMPARE(Paths::standard().stateFolder, window.stateFolder);
    }
};

QTEST_GUILESS_MAIN(SettingsTest)
#include "settings_test.moc"
