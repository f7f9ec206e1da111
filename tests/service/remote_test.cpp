// A miner without an engine, reached over its real socket.

#include "core/api/snapshot_json.h"
#include "core/service/local_miner.h"
#include "core/service/parts/connection_tester.h"
#include "core/service/parts/control_requests.h"
#include "core/service/parts/control_socket.h"
#include "core/service/parts/speed_meter.h"
#include "core/service/remote/local_sockets.h"
#include "core/service/remote/protocol.h"
#include "core/settings/settings_json.h"
#include "tests/pools/scripted_pool.h"
#include "tests/service/german.h"
#include "tests/support/file_tree.h"
#include "tests/ui/made_up.h"

#include <QLocalSocket>
#include <QSignalSpy>
#include <QTest>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace {

constexpr LinkTimes kQuickRetries{.firstRetry = 20ms, .longestRetry = 50ms};

template <class Request>
Result<typename Request::Reply> ask(Miner& miner, const Request& request) {
    std::optional<Result<typename Request::Reply>> reply;
    QObject context;
    miner.ask(request, &context, [&](const auto& answer) { reply = answer; });
    return QTest::qWaitFor([&] { return reply.has_value(); }, 60'000) ? *reply : fail(Text::verbatim("No answer."));
}

} // namespace

class RemoteTest : public QObject {
    Q_OBJECT

    std::optional<FileTree> m_files;
    std::optional<LocalMiner> m_miner;

    /// Too long for a socket's address.
    QString stateFolder() const { return m_files->path(QString(150, u'ü').left(100) + "/state"); }
    MinerAddress address() const { return {.stateFolder = stateFolder()}; }

    void startMiner(Face face = Face::Command) {
        m_miner.emplace(face, Paths{.stateFolder = stateFolder()}, Registry::standard({}),
                        std::make_unique<SettingsStore>(madeUpSettings()));
        m_miner->addPart<ControlSocket>();
        m_miner->takeSnapshot(madeUpSnapshot(4));
    }

    /// In the place of a miner, for what a real one would not send.
    std::shared_ptr<void> listenWith(QLocalServer& server, qint64 processId = 7) const {
        return listenForControl(server, stateFolder(), {processId, processId + 1, "mine"}).value();
    }

private slots:
    void init() {
        qunsetenv("SSH_CONNECTION");
        qunsetenv("SSH_CLIENT");
        m_miner.reset();
        m_files.emplace();
        qputenv("HEADFRAME_SERVICE_FOLDER", m_files->path("run").toUtf8());
    }

    void theListGetsASummaryAndTheChosenRigEverything() {
        startMiner();
        m_miner->log(LogLevel::Warning, Text::verbatim("Before anyone looked."));
        RemoteMiner remote(address());
        AWAIT(remote.isCurrent());
        QCOMPARE(remote.link(), LinkState{LinkStatus::Connected});
        QVERIFY(remote.state() == m_miner->state() && remote.settings() == m_miner->settings());
        QCOMPARE(remote.summary().activity, RigActivity::Mining);
        QCOMPARE(remote.summary().hashrates.at("kawpow"), m_miner->snapshot().hashrate());
        QCOMPARE(remote.summary().profiles.at(0).wallets.front().english(), madeUpSettings().profiles[0].pools[0].user);
        QVERIFY(remote.summary().hottestCelsius && remote.snapshot().devices.empty() && remote.recentLog().empty());

        remote.watch(Watch::Everything);
        AWAIT(remote.isCurrent());
        QCOMPARE(remote.snapshot().shares().accepted, m_miner->snapshot().shares().accepted);
        QCOMPARE(remote.recentLog().back().text.english(), "Before anyone looked.");
        const QSignalSpy logged(&remote, &Miner::logged);
        m_miner->log(LogLevel::Info, Text::verbatim("Later."));
        m_miner->takeSnapshot(madeUpSnapshot(5, 7600));
        AWAIT(remote.snapshot().devices.size() == 5 && logged.size() == 1 && !remote.history().series.isEmpty());
    }

    void aSnapshotIsGermanInTheWindowAndEnglishInJson() {
        const German german({{"No OpenCL device was found.", "Kein OpenCL-Gerät gefunden."},
                             {"The GPU reached %1 °C.", "Die GPU hat %1 °C erreicht."}});
        startMiner();
        Snapshot snapshot = madeUpSnapshot(1);
        snapshot.problem = Text::tr("No OpenCL device was found.");
        snapshot.devices[0].reason = Text::tr("The GPU reached %1 °C.").arg(85);
        m_miner->takeSnapshot(snapshot);
        const RemoteMiner remote(address(), Watch::Status);
        AWAIT(remote.isCurrent());
        QCOMPARE(remote.summary().trouble.translated(), "Kein OpenCL-Gerät gefunden.");
        QCOMPARE(remote.snapshot().devices.at(0).reason.translated(), "Die GPU hat 85 °C erreicht.");
        for (const Snapshot& shown : {m_miner->snapshot(), remote.snapshot()})
            QCOMPARE(toJson(shown).value("devices")[0]["reason"].toString(), "The GPU reached 85 °C.");
    }

    void theSummaryNamesWhoeverIsPaid() {
        const ProfileSettings profile{.practice = false,
                                      .pools = {{.url = "stratum+tcp://inTheUrl:x@pool.invalid:1"},
                                                {.url = "http://127.0.0.1:8766", .user = "rpcUser"}}};
        QCOMPARE(english(walletsOf(profile)), QStringList({"inTheUrl", "the node's own address"}));
    }

    void itFindsTheMinerAgainAndKeepsNoRequestForLater() {
        RemoteMiner remote(address(), Watch::Summary, kQuickRetries);
        AWAIT(remote.link().status == LinkStatus::NoMiner);
        QVERIFY(ask(remote, request::Start()).error().message.english().contains("No miner is running"));
        startMiner();
        AWAIT(remote.isCurrent());
        QVERIFY(!m_miner->wish());
        m_miner.reset();
        AWAIT(remote.link().status == LinkStatus::NoMiner);
        const QSignalSpy refused(&remote, &Miner::refused);
        remote.edit([](Settings& settings) { settings.currency = "€"; });
        QVERIFY(refused.size() == 1 && remote.settings() == madeUpSettings());
        QVERIFY(QDir(stateFolder() + "/control").isEmpty(QDir::System));
    }

    void onlyItsOwnerOrTheServicesGroupCanOpenIt() {
        const auto access = [this] { return QFileInfo(findMiners(stateFolder()).at(0).socket).permissions() & 0x7077; };
        startMiner(Face::Service);
        QCOMPARE(access(), QFile::ReadOwner | QFile::WriteOwner);
        QVERIFY(findMiners(m_files->path("other")).empty());
        QVERIFY(QDir().mkpath(m_files->path("run")));
        startMiner(Face::Service);
        QCOMPARE(access(), QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::WriteGroup);
        QVERIFY(findMiners(m_files->path("other")).at(0).isService());
    }

    void editsFromTwoPlacesAreMergedOrRefused() {
        startMiner();
        RemoteMiner anna(address());
        RemoteMiner ben(address(), Watch::Everything);
        AWAIT(anna.isCurrent() && ben.isCurrent());
        const QSignalSpy annaRefused(&anna, &Miner::refused);
        const QSignalSpy benRefused(&ben, &Miner::refused);
        anna.edit([](Settings& settings) { settings.profiles[0].pools[0].password = "hunter2"; });
        ben.edit([](Settings& settings) { settings.currency = "CHF"; });
        AWAIT(anna.settings().currency == "CHF" && ben.settings().profiles[0].pools[0].password == "hunter2");
        const auto logs = [&](const QString& text) {
            return std::ranges::any_of(ben.recentLog(),
                                       [&](const LogEntry& entry) { return entry.text.english().contains(text); });
        };
        AWAIT(logs(" changed these settings: groups[0].pools[0].password."));
        QVERIFY(!logs("hunter2") && ben.topic<OutsideChange>().time.isValid());

        // Ben has not heard of this one when he makes his own.
        m_miner->edit([](Settings& settings) { settings.currency = "€"; });
        ben.edit([](Settings& settings) { settings.currency = "£"; });
        QCOMPARE(ben.settings().currency, "£");
        AWAIT(benRefused.size() == 1);
        QVERIFY(benRefused[0][0].value<Text>().english().contains("meanwhile: currency."));
        QVERIFY(ben.settings().currency == "€" && m_miner->settings().currency == "€" && annaRefused.isEmpty());

        const Settings before = m_miner->settings();
        ben.edit([](Settings& settings) {
            settings.profiles[0].pools[0].user = QString("abandon ").repeated(11) + "about";
        });
        ben.edit([](Settings& settings) { settings.devices["a"].cutoffCelsius = 850; });
        AWAIT(benRefused.size() == 3);
        QVERIFY(m_miner->settings() == before && ben.settings() == before && !logs("abandon"));
    }

    void aSpaceAroundATextIsNoChangeFromAnotherPlace() {
        startMiner(Face::Window);
        m_miner->edit([](Settings& settings) { settings.profiles[0].pools[0].worker = "shed "; });
        RemoteMiner remote(address());
        AWAIT(remote.isCurrent());
        QSignalSpy refused(&remote, &Miner::refused);
        for (const QString worker : {"barn ", "barn 2"}) {
            remote.edit([&](Settings& settings) { settings.profiles[0].pools[0].worker = worker; });
            AWAIT(m_miner->settings().profiles[0].pools[0].worker == worker.trimmed() || !refused.isEmpty());
            QVERIFY(refused.isEmpty());
        }
    }

    void everyOrderEndsAMeasurement() {
        const Snapshot stopped;
        for (const bool hasBegun : {false, true}) {
            for (const QString order : {request::Start::name, request::Stop::name, request::Pause::name}) {
                startMiner(Face::Window);
                m_miner->addPart<SpeedMeter>();
                m_miner->command(request::Start());
                QVERIFY(ask(*m_miner, request::Measure{{{"sha256d"}, {"sha256d"}}}));
                // Before each round it waits for the engine to stop.
                if (hasBegun)
                    m_miner->takeSnapshot(stopped);
                QCOMPARE(m_miner->state().isMeasuring, hasBegun);
                QStringList told;
                const QObject listening;
                connect(&*m_miner, &LocalMiner::startRequested, &listening, [&] { told << request::Start::name; });
                connect(&*m_miner, &LocalMiner::stopRequested, &listening, [&] { told << request::Stop::name; });
                connect(&*m_miner, &LocalMiner::pauseRequested, &listening, [&] { told << request::Pause::name; });
                m_miner->handle(order, {}, {}, [](const auto&) {});
                m_miner->takeSnapshot(stopped);
                QCoreApplication::processEvents();
                QVERIFY2(!m_miner->state().isMeasuring, qPrintable(order));
                QVERIFY(m_miner->topic<Measuring>().algorithm.isEmpty());
                QCOMPARE(told.last(), order);
            }
        }
        QVERIFY(!ask(*m_miner, request::Measure{{{"of a later version"}}}));
    }

    void aTestOfAPoolIsLoggedAndSendsNoSecret() {
        startMiner(Face::Service);
        m_miner->addPart<ConnectionTester>();
        RemoteMiner remote(address());
        AWAIT(remote.isCurrent());
        const ClosedPort closed;
        QVERIFY(!ask(remote, request::TestConnection{closed.settings(), {}, "sha256d"}));
        QVERIFY(m_miner->topic<OutsideChange>().text.english().endsWith(" tested the connection to a pool."));

        ScriptedPool pool;
        pool.onConnection = [&] { pool.hangUp(); };
        PoolSettings phrase = pool.settings();
        phrase.user = QString("abandon ").repeated(11) + "about";
        QVERIFY(!ask(remote, request::TestConnection{phrase, {}, "sha256d"}));
        QCOMPARE(pool.connections, 0);
        m_files->write("etc", {{"token", "only:the-service-reads-this"}});
        const PoolSettings node{.url = QString("http://127.0.0.1:%1").arg(pool.port()),
                                .coinbaseAddress = madeUpSettings().profiles[0].pools[0].user,
                                .cookieFile = m_files->path("etc/token")};
        const auto tested = ask(remote, request::TestConnection{node, "ravencoin", "kawpow"});
        QCOMPARE(pool.connections, 0);
        QVERIFY(tested.error().message.english().contains("which files it reads"));
    }

    void aWindowDecidesWhatOtherComputersMayDo() {
        startMiner(Face::Window);
        RemoteMiner here(address());
        AWAIT(here.isCurrent());
        qputenv("SSH_CONNECTION", "192.0.2.7 50000 192.0.2.1 22");
        RemoteMiner far(address(), Watch::Everything);
        AWAIT(far.isCurrent());
        const auto edit = [&](const std::function<void(Settings&)>& change) {
            Settings wanted = m_miner->settings();
            change(wanted);
            return ask(far, request::EditSettings{toJson(m_miner->settings()), toJson(wanted)}).has_value();
        };
        QVERIFY(ask(far, request::Stop()).error().message.english().contains("takes no changes from other computers"));
        QVERIFY(!ask(far, request::Start()) && !edit([](Settings& s) { s.allowOtherComputers = true; }));
        QVERIFY(!m_miner->wish() && ask(here, request::Start()));

        m_miner->edit([](Settings& settings) { settings.allowOtherComputers = true; });
        QVERIFY(ask(far, request::Pause{60s}) && ask(far, request::Start()));
        const auto change = m_miner->topic<OutsideChange>();
        QVERIFY(change.fromOtherComputer && change.text.english().endsWith(" from 192.0.2.7 started mining."));
        QVERIFY(!edit([](Settings& s) { s.background.mineWhenOpened = true; }) && !ask(far, request::Pause{-1s}));

        m_miner->command(request::Pause());
        const QSignalSpy started(&*m_miner, &LocalMiner::startRequested);
        QVERIFY(ask(far, request::Start()).error().message.english().contains("resumed only there"));
        QVERIFY(!ask(far, request::Pause{1s}) && !ask(far, request::Retune()));
        QVERIFY(ask(far, request::Stop()) && !ask(far, request::Start()) && started.isEmpty());
        m_miner->command(request::Start());
        QVERIFY(ask(far, request::Stop()) && ask(far, request::Start()));
    }

    void aClientThatDoesNotReadCostsNoMemory() {
        startMiner();
        QLocalSocket deaf;
        QVERIFY(connectToMiner(deaf, address()));
        deaf.setReadBufferSize(1);
        deaf.write(toLine(ClientMessage{.watch = Watch::Everything}));
        deaf.write(toLine(ClientMessage{.id = 1, .ask = "bugReport"}).repeated(200'000));
        RemoteMiner other(address(), Watch::Everything);
        for (int round = 0; round < 200; ++round) {
            for (int line = 0; line < 100; ++line)
                m_miner->log(LogLevel::Info, Text::verbatim(QString(500, u'x')));
            QCoreApplication::processEvents();
        }
        m_miner->log(LogLevel::Info, Text::verbatim("The end."));
        AWAIT(other.isCurrent() && other.recentLog().back().text.english() == "The end.");
        QVERIFY(deaf.bytesToWrite() > 4'000'000);

        // Of the 10 MB that were logged, it gets what was on its way and the recent log.
        deaf.setReadBufferSize(0);
        QByteArray heard;
        AWAIT(heard.append(deaf.readAll()).contains("The end."));
        QVERIFY(heard.size() < 2'000'000);
    }

    void whatIsNoMessageEndsTheConnection() {
        startMiner();
        for (const QByteArray& bytes : {QByteArray("GET / HTTP/1.1\n"), QByteArray(kLongestLine + 1, ' ')}) {
            QLocalSocket socket;
            QVERIFY(connectToMiner(socket, address()));
            socket.write(bytes);
            AWAIT(socket.state() == QLocalSocket::UnconnectedState);
            QVERIFY(socket.readAll().contains("one JSON object a line"));
        }
    }

    void aSilentMinerIsSlowAndThenLost() {
        QLocalServer server;
        const auto file = listenWith(server);
        connect(&server, &QLocalServer::newConnection, [&] {
            server.nextPendingConnection()->write(toLine(MinerMessage{.protocol = kProtocol,
                                                                      .state = MinerState{.version = "9.0"},
                                                                      .settings = QJsonObject{{"new", 1}},
                                                                      .whole = Watch::Summary}));
        });
        RemoteMiner remote(address(), Watch::Summary, {.slow = 50ms, .lost = 1500ms, .firstRetry = 100ms});
        std::vector<LinkState> seen;
        connect(&remote, &RemoteMiner::linkChanged, [&] { seen.push_back(remote.link()); });
        AWAIT(remote.link().isUp());
        QVERIFY(ask(remote, request::Stop()).error().message.english().contains("may have got the request"));
        QVERIFY(seen.size() >= 3 && seen[0].detail.english().contains("Headframe 9.0, whose settings"));
        QVERIFY(seen[1].status == LinkStatus::Slow && seen[2].status == LinkStatus::Unreachable);
    }

    void anotherProtocolAndSeveralMinersAreNamed() {
        startMiner();
        QLocalServer server;
        const auto file = listenWith(server);
        connect(&server, &QLocalServer::newConnection,
                [&] { server.nextPendingConnection()->write(toLine(MinerMessage{.protocol = kProtocol + 1})); });
        const RemoteMiner any(address());
        const RemoteMiner newer({.processId = 8, .stateFolder = stateFolder()});
        AWAIT(any.link().status == LinkStatus::SeveralMiners && newer.link().status == LinkStatus::OtherVersion);
        QVERIFY(any.link().detail.english().contains("7 (mine)"));
    }
};

QTEST_GUILESS_MAIN(RemoteTest)
#include "remote_test.moc"
