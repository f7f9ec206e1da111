// The real headframe-cli as a service, with a socket in systemd's place.

#include "core/settings/settings_file.h"
#include "tests/cli/cli_process.h"
#include "tests/pools/scripted_pool.h"
#include "tests/rigs/client.h"
#include "tests/support/file_tree.h"
#include "tests/support/pocl_library.h"
#include "tests/ui/made_up.h"

#include <QStandardPaths>

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

using namespace headframe;
using namespace headframe::test;

#define AWAIT(condition) QTRY_VERIFY2_WITH_TIMEOUT(condition, cli.output().constData(), kPatience)

namespace {

class NotifySocket {
public:
    explicit NotifySocket(const QByteArray& path) : m_socket(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0)) {
        sockaddr_un address{.sun_family = AF_UNIX};
        qstrncpy(address.sun_path, path.constData(), sizeof address.sun_path);
        if (bind(m_socket, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0)
            qFatal("Cannot bind %s", path.constData());
        qputenv("NOTIFY_SOCKET", path);
        qputenv("WATCHDOG_USEC", "2000000");
        m_reader.callOnTimeout([this] {
            std::array<char, 4096> buffer{};
            for (ssize_t size = 0; (size = recv(m_socket, buffer.data(), buffer.size(), MSG_DONTWAIT)) > 0;)
                heard.append(buffer.data(), size).append('\n');
        });
        m_reader.start(20);
    }
    ~NotifySocket() { close(m_socket); }
    Q_DISABLE_COPY_MOVE(NotifySocket)

    QByteArray heard;

private:
    int m_socket;
    QTimer m_reader;
};

QJsonValue statusOf(Cli& cli) {
    return httpJson(loggedPort(cli.output(), "HTTP endpoint"), "/status");
}

} // namespace

class ServiceTest : public QObject {
    Q_OBJECT

    std::optional<FileTree> m_files;
    std::optional<NotifySocket> m_manager;

    QString file() const { return m_files->path("settings.json"); }
    QString service() const { return "mine --service --config " + file(); }

    /// As an administrator makes it.
    Settings settingsFor(const QString& options) const {
        Cli cli("settings --algo sha256d --device cpu --http 0 " + options);
        if (cli.exitCode() != 0)
            throw std::runtime_error(cli.errors().toStdString());
        m_files->write({}, {{"settings.json", cli.output()}});
        return loadSettings(file()).value();
    }

private slots:
    void init() {
        m_files.emplace();
        m_manager.emplace(m_files->path("notify").toUtf8());
    }

    void itReportsReloadsAndStops() {
        Settings settings = settingsFor("--practice");
        const auto device =
            std::ranges::find_if(settings.devices, [](const auto& each) { return *each.second.enabled; });
        Cli cli(service());
        AWAIT(m_manager->heard.contains("READY=1\nWATCHDOG=1\nSTATUS=Devices: 1 mining; sha256d "));
        QCOMPARE(statusOf(cli)["devices"][0]["id"], device->first);

        m_files->write({}, {{"settings.json", "{\"devices\": {\n\"x\": {\"cutoffCelsius\": 850}}}"}});
        cli.signal(SIGUSR2);
        QVERIFY(cli.prints("line 2: devices.x.cutoffCelsius must be from 30 to 110"));
        AWAIT(m_manager->heard.contains("RELOADING=1") && m_manager->heard.contains("last reload was refused"));
        QVERIFY(statusOf(cli)["reloadRefused"].toBool() && statusOf(cli)["devices"][0]["state"] == "mining");
        QCOMPARE(Cli("settings --check --config " + file()).exitCode(), 1);

        QVERIFY(QFile::remove(file()));
        settings.profiles.push_back({.name = "second", .algorithm = "sha256d"});
        device->second.profile = "second";
        settings.devices["mistyped"].cutoffCelsius = 70;
        settings.monitoring.cgminer = "0";
        QVERIFY(saveSettings(settings, file()));
        cli.signal(SIGUSR2);
        QVERIFY(cli.prints("\"mistyped\", which is not here") && cli.prints("cgminer API: Listening"));
        AWAIT(statusOf(cli)["devices"][0]["group"] == "second" && statusOf(cli)["reloadRefused"] == false);
        QVERIFY(exchange(loggedPort(cli.output(), "cgminer API"), "devs").contains("|GPU=0,"));

        cli.signal(SIGTERM);
        QCOMPARE(cli.exitCode(), 0);
        AWAIT(m_manager->heard.endsWith("STOPPING=1\nSTATUS=Stopped.\n"));
    }

    void aWatchedFileIsReloadedUnlessItsPoolIsFaulty() {
        Settings settings = settingsFor("--practice");
        Cli cli("mine --watch --config " + file());
        QVERIFY(cli.prints("Mining SHA-256d"));
        settings.profiles[0] = {
            .algorithm = "sha256d", .practice = false, .pools = {{.url = "127.0.0.1", .user = "me"}}};
        QVERIFY(saveSettings(settings, file()));
        QVERIFY(cli.prints("the old ones hold. Profile \"main\", pool 1: The Pool URL has no port."));
        ScriptedPool pool;
        settings.profiles[0].pools = {pool.settings()};
        QVERIFY(saveSettings(settings, file()));
        AWAIT(!pool.received("mining.authorize").empty());
        cli.signal(SIGTERM);
        QCOMPARE(cli.exitCode(), 0);
    }

    void itWaitsForALateDriver() {
        const ScriptedPool pool;
        settingsFor(QString("-o 127.0.0.1:%1 -u me").arg(pool.port()));
        m_files->write("vendors", {{"readme", ""}});
        Cli cli(service(), "OCL_ICD_VENDORS=" + m_files->path("vendors"));
        AWAIT(m_manager->heard.contains("READY=1\nWATCHDOG=1\nSTATUS=Waiting for a GPU and its driver."));
        QVERIFY(httpGet(loggedPort(cli.output(), "HTTP endpoint"), "/metrics").contains("\nheadframe_devices 0\n"));
        m_files->write("vendors", {{"late.icd", poclLibrary().toUtf8()}});
        AWAIT(!pool.received("mining.authorize").empty());
        cli.signal(SIGTERM);
        QCOMPARE(cli.exitCode(), 0);
    }

    void aRefusedLoginIsTriedAgainAndStaysPrivate() {
        ScriptedPool pool;
        pool.script = [&](const stratum::Message& request) {
            const QJsonArray error{24, "Nobody is " + request.params[0].toString()};
            if (request.method == "mining.authorize")
                pool.send(
                    QJsonDocument(QJsonObject{{"id", request.id}, {"error", error}}).toJson(QJsonDocument::Compact) +
                    '\n');
            return request.method == "mining.authorize";
        };
        Settings settings = settingsFor("--practice --cgminer 0");
        settings.profiles[0].practice = false;
        settings.profiles[0].pools = {
            {.url = QString("stratum+tcp://alice:hunter2@127.0.0.1:%1/shed").arg(pool.port())}};
        QVERIFY(saveSettings(settings, file()));
        Cli cli(service());
        QVERIFY(cli.prints("Nobody is alice") && cli.prints("keeps trying"));
        AWAIT(m_manager->heard.contains("Cannot mine") && statusOf(cli)["groups"][0]["pools"][0]["state"] == "refused");
        const quint16 port = loggedPort(cli.output(), "HTTP endpoint");
        const QByteArray told = httpGet(port, "/metrics") + httpGet(port, "/status") + m_manager->heard +
                                exchange(loggedPort(cli.output(), "cgminer API"), "summary+devs+pools");
        QVERIFY(told.contains("|POOL=0,") && !told.contains("alice") && !told.contains("hunter2"));
        cli.signal(SIGTERM);
        QCOMPARE(cli.exitCode(), 0);
    }

    void mistakesAreRefusedBeforeMining_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QByteArray>("says");
        const auto row = [](const char* line, int code, const QByteArray& says) {
            QTest::newRow(line) << line << code << says;
        };
        row("mine --service", 2, "No pool is given");
        row("mine --service --config /nowhere/settings.json", 1, "Cannot read");
        row("mine --practice --http 0.0.0.0:4038", 2, "needs a token");
        row("mine --practice --cgminer 0.0.0.0:4028", 2, "needs an allow-list");
        row("mine --practice --http TAKEN", 1, "Cannot listen");
    }

    void mistakesAreRefusedBeforeMining() {
        QFETCH(QString, line);
        QFETCH(const int, exitCode);
        QFETCH(const QByteArray, says);
        const ServedSnapshot other(madeUpSnapshot(1));
        Cli cli(line.replace("TAKEN", QString::number(other.httpPort())));
        QCOMPARE(cli.exitCode(), exitCode);
        QVERIFY(cli.errors().contains(says) && !cli.output().contains("Mining"));
    }

    void systemdAcceptsTheUnits() {
        if (QStandardPaths::findExecutable("systemd-analyze").isEmpty())
            QSKIP("systemd-analyze is not installed.");
        // It checks that the program exists, and this one is not installed.
        const QString units = qEnvironmentVariable("HEADFRAME_SOURCE") + "/packaging/systemd/";
        QFile unit(units + "headframe.service");
        QVERIFY(unit.open(QIODevice::ReadOnly));
        const QByteArray text = unit.readAll().replace("=headframe-cli ", "=\"" + qgetenv("HEADFRAME_CLI") + "\" ");
        m_files->write({}, {{"headframe.service", text}});
        QProcess verify;
        verify.setProcessChannelMode(QProcess::MergedChannels);
        verify.start("systemd-analyze", {"verify", "--man=no", "--recursive-errors=no",
                                         m_files->path("headframe.service"), units + "headframe-nvidia.service"});
        QVERIFY(verify.waitForFinished(kPatience));
        const QByteArray said = verify.readAll();
        QVERIFY2(verify.exitCode() == 0 && !said.contains("headframe"), said.constData());
    }
};

QTEST_GUILESS_MAIN(ServiceTest)
#include "service_test.moc"
