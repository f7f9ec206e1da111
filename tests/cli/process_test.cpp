// The real headframe-cli as a process: its output, its entry in the process list, its restarts and its end.

#include "core/settings/settings_file.h"
#include "tests/cli/cli_process.h"
#include "tests/pools/scripted_pool.h"
#include "tests/support/file_tree.h"
#include "tests/support/supervised.h"
#include "tests/support/unread_output.h"

#include <QJsonArray>
#include <QStandardPaths>

using namespace headframe;
using namespace headframe::test;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace {

const QString kMine = "mine --algo sha256d --device cpu ";

/// Asks for a share in 2^18 hashes. At the usual one in four, a real kernel would keep this process answering.
struct Pool : ScriptedPool {
    Pool() {
        script = [this](const stratum::Message& request) {
            if (request.method != "mining.authorize")
                return false;
            send(rules.answer(request));
            send(rules.setDifficulty(0x1p-14));
            send(rules.notify("first", connections, true));
            return true;
        };
    }
};

QString listedAs(qint64 process) {
    QFile entry(QString("/proc/%1/cmdline").arg(process));
    return entry.open(QIODevice::ReadOnly) ? QString::fromUtf8(entry.readAll().replace('\0', ' ')) : QString();
}

size_t loginsAt(const Pool& pool) {
    return pool.received("mining.authorize").size();
}

Settings settingsFor(const Pool& pool) {
    PoolSettings login = pool.settings();
    login.password = "hunter2";
    return {.profiles = {{.algorithm = "sha256d", .practice = false, .pools = {login}}}};
}

void start(QProcess& process, const QString& line) {
    process.start(qEnvironmentVariable("HEADFRAME_CLI"), QProcess::splitCommand(line));
}

} // namespace

class ProcessTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("TERM", "xterm"); }

    void unreadOutputHoldsNothingUp_data() {
        QTest::addColumn<bool>("isTerminal");
        QTest::addColumn<QString>("options");
        QTest::newRow("a pipe, --seconds") << false << "--seconds 2";
        QTest::newRow("a pipe, JSON, SIGTERM") << false << "--json";
        QTest::newRow("the table, --seconds") << true << "--seconds 2";
        QTest::newRow("the table, SIGTERM") << true << "";
    }

    void unreadOutputHoldsNothingUp() {
        QFETCH(const bool, isTerminal);
        QFETCH(const QString, options);
        Pool first;
        Pool second;
        const FileTree files;
        QVERIFY(saveSettings(settingsFor(first), files.path("settings.json")));
        const UnreadOutput output(isTerminal ? UnreadOutput::Terminal : UnreadOutput::Pipe);
        QProcess cli;
        output.attach(cli, {STDOUT_FILENO, STDERR_FILENO});
        start(cli, "mine --device cpu --config " + files.path("settings.json") + u' ' + options);
        EVENTUALLY(loginsAt(first) > 0);
        if (!options.contains("--seconds")) {
            QVERIFY(saveSettings(settingsFor(second), files.path("settings.json")));
            kill(pid_t(cli.processId()), SIGUSR2);
            EVENTUALLY(loginsAt(second) > 0);
            cli.terminate();
        }
        EVENTUALLY(cli.state() == QProcess::NotRunning);
        QCOMPARE(cli.exitCode(), 0);
    }

    void anUnreadErrorHoldsUpNeitherTheEndNorTheOutput() {
        const ClosedPort closed;
        const UnreadOutput errors(UnreadOutput::Pipe);
        QProcess cli;
        errors.attach(cli, {STDERR_FILENO});
        start(cli, "mine --service --algo sha256d --json --seconds 1 --device 99 -u me -o " + closed.settings().url);
        EVENTUALLY(cli.state() == QProcess::NotRunning);
        QCOMPARE(cli.exitCode(), 1);
        QVERIFY(cli.readAllStandardOutput().contains("{\"error\":"));
    }

    void aReaderThatComesBackIsToldOfTheGap() {
        const FileTree files;
        Pool first;
        Pool second;
        // Each of these is warned of at every reload, in some 300 bytes.
        Settings settings = settingsFor(first);
        for (int i = 0; i < 1500; ++i)
            settings.devices[QString::number(i).rightJustified(100, u'0')];
        QVERIFY(saveSettings(settings, files.path("settings.json")));
        UnreadOutput output(UnreadOutput::Pipe);
        QProcess cli;
        output.attach(cli, {STDOUT_FILENO});
        start(cli, "mine --json --device cpu --config " + files.path("settings.json"));
        for (size_t round = 0; round < 4; ++round) {
            EVENTUALLY(loginsAt(first) + loginsAt(second) > round);
            settings.profiles = settingsFor(round % 2 == 0 ? second : first).profiles;
            QVERIFY(saveSettings(settings, files.path("settings.json")));
            kill(pid_t(cli.processId()), SIGUSR2);
        }
        EVENTUALLY(output.resume().contains("lines were left out"));
        cli.terminate();
        EVENTUALLY(output.resume().contains("\"event\":\"summary\"") && output.resume().endsWith('\n'));
        for (const QByteArray& line : output.resume().trimmed().split('\n'))
            QVERIFY2(QJsonDocument::fromJson(line).isObject(), line.constData());
        EVENTUALLY(cli.state() == QProcess::NotRunning);
    }

    void otherCommandsWaitForTheirReader() {
        UnreadOutput output(UnreadOutput::Pipe);
        QProcess cli;
        output.attach(cli, {STDOUT_FILENO});
        start(cli, "--version");
        QVERIFY(!cli.waitForFinished(3000));
        EVENTUALLY(output.resume().contains(HEADFRAME_VERSION) && cli.state() == QProcess::NotRunning);
    }

    void passwordsLeaveTheProcessList_data() {
        QTest::addColumn<QString>("options");
        for (const char* options :
             {"-o POOL -p SECRET", "-o POOL -pSECRET", "-o POOL -p=SECRET", "-o POOL -vp SECRET", "-o POOL -vpSECRET",
              "--pass SECRET -o POOL", "-o POOL --pass=SECRET", "-o POOL --worker -p -p SECRET", "-o me:SECRET@POOL",
              "-ostratum+tcp://me:SECRET@POOL", "--url=tcp://me:SECRET@POOL",
              "-o POOL -p SECRET -o POOL --proxy socks5://me:SECRET@POOL -o POOL --proxy=http://me:SECRET@POOL",
              "-o POOL -p SECRET -o http://me:SECRET@POOL/hunter2?key=hunter2 --coinbase-addr PAYOUT"})
            QTest::newRow(options) << options;
    }

    void passwordsLeaveTheProcessList() {
        QFETCH(QString, options);
        const QString secret = "hunter2@é:hunter2";
        Pool pool;
        const QString address = QString("127.0.0.1:%1").arg(pool.port());
        options.replace("PAYOUT", "1A1zP1eP5QGefi2DMPTfTL5SLmv7DivfNa");
        Cli cli(kMine + "-u owner " + options.replace("POOL", address).replace("SECRET", secret));
        QTRY_VERIFY_WITH_TIMEOUT(loginsAt(pool) > 0 || cli.processId() == 0, kPatience);
        QVERIFY2(loginsAt(pool) > 0, cli.errors().constData());
        QCOMPARE(pool.received("mining.authorize").back().params[1].toString(), secret);
        for (const qint64 process : {cli.processId(), childOf(cli.processId())}) {
            const QString listed = listedAs(process);
            QVERIFY2(!listed.contains("hunter") && listed.contains(kMine + "-u owner") && listed.contains(address),
                     qPrintable(listed));
        }
    }

    void aRestartedMinerStillHasItsPassword() {
        Pool pool;
        Cli cli(kMine + "-u owner -p hunter2 -o " + pool.settings().url);
        QVERIFY2(cli.prints("Share accepted"), cli.output().constData());
        const size_t logins = loginsAt(pool);
        QVERIFY(crashChildOf(cli.processId()));
        EVENTUALLY(loginsAt(pool) > logins);
        QCOMPARE(pool.received("mining.authorize").back().params, QJsonArray({"owner", "hunter2"}));
        QVERIFY(!listedAs(childOf(cli.processId())).contains("hunter2"));
    }

    void aRestartedMinerGoesOnWithTheSettingsInForce() {
        Pool first;
        Pool second;
        const FileTree files;
        const QString path = files.path("settings.json");
        QVERIFY(saveSettings(settingsFor(first), path));
        Cli cli("mine --watch --device cpu --config " + path);
        QVERIFY2(cli.prints("Share accepted"), cli.output().constData());
        QVERIFY(saveSettings(settingsFor(second), path));
        EVENTUALLY(loginsAt(second) > 0);
        files.write({}, {{"settings.json", "{\"groups\": ["}});
        QVERIFY(cli.prints("the old ones hold"));

        const size_t logins = loginsAt(second);
        QVERIFY(crashChildOf(cli.processId()));
        EVENTUALLY(loginsAt(second) > logins || cli.processId() == 0);
        QVERIFY2(cli.processId() != 0, cli.errors().constData());
        QCOMPARE(second.received("mining.authorize").back().params[1].toString(), "hunter2");

        const size_t earlier = loginsAt(first);
        QVERIFY(QFile::remove(path) && saveSettings(settingsFor(first), path));
        EVENTUALLY(loginsAt(first) > earlier);
        cli.signal(SIGTERM);
        const int exitCode = cli.exitCode();
        QVERIFY2(exitCode == 0, (cli.output() + cli.errors()).constData());
    }

    void theJsonKeepsItsFields() {
        Pool pool;
        Pool backup;
        Cli cli(kMine + "--json -u me -o " + pool.settings().url + " -o " + backup.settings().url);
        QVERIFY(cli.prints("\"state\":\"active\""));
        cli.signal(SIGTERM);
        QCOMPARE(cli.exitCode(), 0);
        const auto has = [](const QJsonValue& object, const QString& fields) {
            return std::ranges::all_of(fields.split(u' '), [&](const QString& f) { return !object[f].isUndefined(); });
        };
        const QJsonValue log = QJsonDocument::fromJson(cli.output().split('\n').first()).object();
        QVERIFY(log["event"] == "log" && log["level"] == "info" && has(log, "time source"));
        QVERIFY(!log["text"].toString().isEmpty());

        const QString counts = "accepted rejected stale miscomputed ";
        const QJsonValue summary = cli.lastJson();
        QVERIFY(has(summary, counts + "event time seconds algorithm hashrate hashrates findings"));
        QVERIFY(has(summary["devices"][0], counts + "index id name type pciAddress group state reason hashrate "
                                                    "hashes coreCelsius memoryCelsius fanPercent watts"));
        QVERIFY(has(summary["groups"][0], "name algorithm practice height difficulty"));
        const QJsonValue pools = summary["groups"][0]["pools"];
        QVERIFY(has(pools[0], counts + "pool detail"));
        // The summary has the pools as they are after the stop.
        QCOMPARE(pools[1]["state"].toString(), "standby");
    }

    void itEndsCleanUnderValgrind() {
        if (QStandardPaths::findExecutable("valgrind").isEmpty())
            QSKIP("valgrind is not installed.");
        const ClosedPort closed;
        const QTemporaryDir noDrivers;
        QProcess valgrind;
        valgrind.start("env", {"OCL_ICD_VENDORS=" + noDrivers.path(), "valgrind", "-q", "--error-exitcode=99",
                               qEnvironmentVariable("HEADFRAME_CLI"), "mine", "--algo", "randomx", "--seconds", "1",
                               "-u", "me", "-o", closed.settings().url});
        QVERIFY(valgrind.waitForFinished(kPatience));
        const QByteArray said = valgrind.readAllStandardError();
        QVERIFY2(valgrind.exitCode() == 1 && !said.contains("Invalid "), said.right(3000).constData());
    }
};

QTEST_GUILESS_MAIN(ProcessTest)
#include "process_test.moc"
