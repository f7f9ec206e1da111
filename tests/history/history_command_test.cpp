// `headframe-cli history`, and what the real programs have booked when they are ended without warning.

#include "core/history/history_store.h"
#include "core/settings/settings_file.h"
#include "core/storage/whole_file.h"
#include "core/types/utilities/timing.h"
#include "tests/cli/cli_process.h"
#include "tests/pools/fixtures.h"
#include "tests/support/private_desktop.h"
#include "tests/support/public_data.h"

#include <QJsonArray>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

namespace {

/// A SHA-256d pool that takes every share, and notes when.
struct CountingPool : QTcpServer {
    CountingPool() {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* miner = nextPendingConnection();
            connect(miner, &QTcpSocket::readyRead, this, [this, miner] {
                while (miner->canReadLine())
                    answer(*miner, QJsonDocument::fromJson(miner->readLine()).object());
            });
        });
    }

    void answer(QTcpSocket& miner, const QJsonObject& request) {
        const QString method = request["method"].toString();
        const char* result = method == "mining.subscribe" ? "[[],'01020304',4]" : "true";
        const QByteArray reply =
            json(QString("{'id':%1,'result':%2,'error':null}").arg(request["id"].toInt()).arg(result)) + '\n';
        if (method == "mining.submit") {
            shares.push_back(steadyNow());
            return QTimer::singleShot(verdictDelay, &miner, [&miner, reply] { miner.write(reply); });
        }
        miner.write(reply);
        if (method != "mining.authorize")
            return;
        miner.write(json("{'id':null,'method':'mining.set_difficulty','params':[0.000004]}") + '\n');
        const QString job = "['1','" + QString(64, u'0') + "','01','02',[],'20000000','1d00ffff','6b000000',true]";
        miner.write(json("{'id':null,'method':'mining.notify','params':" + job + "}") + '\n');
    }

    QString url() const { return QString("stratum+tcp://127.0.0.1:%1").arg(serverPort()); }
    qint64 countAt(Instant time) const { return std::ranges::upper_bound(shares, time) - shares.begin(); }

    std::vector<Instant> shares;
    std::chrono::milliseconds verdictDelay{};
};

struct Home {
    QString variable() const { return "XDG_DATA_HOME=" + folder.path(); }
    QString state() const { return folder.filePath("headframe"); }
    QJsonArray rows(const QString& options = {}) const {
        Cli cli("history --json " + options, variable());
        if (cli.exitCode() != 0 || !cli.lastJson()["rows"].isArray())
            throw std::runtime_error(cli.errors().toStdString());
        return cli.lastJson()["rows"].toArray();
    }
    qint64 accepted(const QString& options = {}) const {
        qint64 sum = 0;
        for (const QJsonValue row : rows(options))
            sum += row["accepted"].toInteger();
        return sum;
    }

    QTemporaryDir folder;
};

void book(const QString& folder, std::initializer_list<QDate> days) {
    Bookings bookings;
    for (const QDate day : days)
        bookings.days.add({.start = day, .profile = "main", .accepted = 1});
    HistoryStore(folder, [](LogLevel, const Text&) {}).add(bookings);
}

} // namespace

class HistoryCommandTest : public QObject {
    Q_OBJECT

    Home m_service;
    QString m_deviceId;

    /// The options for a miner that leaves most of the processor to other tests.
    QStringList configure(const Home& home, const CountingPool& pool) {
        if (m_deviceId.isEmpty()) {
            Cli devices("devices --json");
            devices.exitCode();
            m_deviceId = devices.lastJson()["devices"].toArray().at(0)["id"].toString();
        }
        Settings settings{.profiles = {{.algorithm = "sha256d", .practice = false, .pools = {{pool.url(), "tester"}}}},
                          .devices = {{m_deviceId, {.enabled = true, .intensityPercent = 10}}}};
        settings.background.mineWhenOpened = true;
        settings.background.rules = RuleSettings::none();
        const QString file = home.folder.filePath("settings.json");
        return {saveSettings(settings, file) ? "--config" : "--not-saved", file};
    }

    Cli mine(const Home& home, const CountingPool& pool) {
        return Cli("mine --algo sha256d -u tester -o " + pool.url() + u' ' + configure(home, pool).join(u' '),
                   home.variable());
    }

    /// False if the window was not built.
    bool open(QProcess& window, const char* platform, const Home& home, const CountingPool& pool) {
        const QString program = QFileInfo(qEnvironmentVariable("HEADFRAME_CLI")).dir().filePath("headframe");
        if (!QFile::exists(program))
            return false;
        window.start("env", QStringList{home.variable(), program, "-platform", platform} + configure(home, pool));
        return true;
    }

private slots:
    void init() { qputenv("HEADFRAME_SERVICE_STATE", "/nonexistent"); }

    void withoutHistoryThereAreNoRowsAndNoFiles() {
        const Home home;
        QVERIFY(home.rows().isEmpty());
        QCOMPARE(Cli("history", home.variable()).exitCode(), 0);
        QVERIFY(QDir(home.folder.path()).isEmpty());
    }

    void theLastReleasesHistoryIsTakenOnce() {
        const auto stored = publicFile("fixtures/stored-by-d7c4d6a/history.dat");
        if (!stored)
            QSKIP("The stored history is not beside the checkout.");
        const Home home;
        QVERIFY(writeWholeFile(home.state() + "/history.dat", *stored));
        for (const char* options : {"", "--by year", "--gpus"})
            QCOMPARE(home.accepted(options), 4);
        QVERIFY(QFile::remove(home.state() + "/history.dat"));
        QCOMPARE(home.accepted(), 4);
    }

    void datesAreTakenAsTheyAreTyped() {
        const Home home;
        book(home.state(), {{2025, 12, 31}, {2026, 2, 1}, {2026, 2, 28}, {2026, 3, 1}});
        for (const char* options :
             {"--from 2026-02 --to 2026-02", "--from 2026 --to 28.2.2026", "--from 2026/2/1 --to 20260228",
              "--from \" 2026\u201302\u201328\u00a0\" --to Today --by Year"})
            QCOMPARE(home.accepted(options), 2);
        QCOMPARE(home.rows("--by month").size(), 3);
        for (const char* options : {"--from 01/02/2026", "--to 2026-02-30", "--from=", "--from 2026 --to 2025",
                                    "--by week", "--csv --json", "--tax --by year"})
            QCOMPARE(Cli(QString("history ") + options, home.variable()).exitCode(), 2);
    }

    void theServicesBooksAreIncludedOnce() {
        const Home home;
        book(home.state(), {{2026, 1, 1}});
        book(m_service.state(), {{2026, 1, 1}, {2026, 1, 2}});
        qputenv("HEADFRAME_SERVICE_STATE", m_service.state().toUtf8());
        QCOMPARE(home.rows().size(), 2);
        QCOMPARE(home.accepted(), 3);
        QCOMPARE(m_service.accepted(), 2);
    }

    // One after the other, so that the kernel is compiled once for all miners here.
    void anOrderlyEndWaitsForEveryVerdict() {
        CountingPool pool;
        pool.verdictDelay = 1s;
        const Home home;
        Cli cli = mine(home, pool);
        QTRY_VERIFY_WITH_TIMEOUT(!pool.shares.empty(), kPatience);
        cli.signal(SIGTERM);
        QCOMPARE(cli.exitCode(), 0);
        const qint64 ofCommand = std::ssize(pool.shares);
        QCOMPARE(home.accepted(), ofCommand);

        QProcess window;
        if (!open(window, "offscreen", home, pool))
            QSKIP("The window was not built.");
        QTRY_VERIFY_WITH_TIMEOUT(std::ssize(pool.shares) > ofCommand, kPatience);
        window.terminate();
        QTRY_COMPARE_WITH_TIMEOUT(window.state(), QProcess::NotRunning, kPatience);
        QCOMPARE(home.accepted(), std::ssize(pool.shares));
    }

    // All at once, since each has to mine for longer than may be lost.
    void aSuddenEndLosesAtMostTenSeconds() {
        std::array<CountingPool, 3> pools;
        const std::array<Home, 3> homes;
        Cli killed = mine(homes[0], pools[0]);
        Cli hungUp = mine(homes[1], pools[1]);
        PrivateDesktop desktop;
        QProcess window;
        const size_t count = desktop.isUp() && open(window, "xcb", homes[2], pools[2]) ? 3 : 2;
        for (size_t each = 0; each < count; ++each)
            QTRY_VERIFY_WITH_TIMEOUT(pools[each].countAt(steadyNow() - 10s) > 0, kPatience);

        const Instant end = steadyNow();
        killed.signal(SIGKILL);
        hungUp.signal(SIGHUP);
        if (count == 3)
            desktop.endDisplay();
        QTRY_COMPARE_WITH_TIMEOUT(window.state(), QProcess::NotRunning, kPatience);
        killed.exitCode();
        hungUp.exitCode();
        for (size_t each = 0; each < count; ++each) {
            const QJsonValue row = homes[each].rows().at(0);
            const qint64 booked = homes[each].accepted();
            const qint64 least = pools[each].countAt(end - 10s);
            qInfo() << "Booked" << booked << "of" << pools[each].shares.size() << "and must have" << least;
            QVERIFY(booked >= least && booked <= std::ssize(pools[each].shares));
            QCOMPARE(row["practice"], false);
        }
        if (count < 3)
            QSKIP("The end of the X server was not tried: there is no window or no Xvfb.");
    }
};

QTEST_GUILESS_MAIN(HistoryCommandTest)
#include "history_command_test.moc"
