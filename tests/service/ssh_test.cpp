// A rig behind a real sshd on loopback.

#include "core/service/parts/connection_tester_requests.h"
#include "core/service/parts/control_requests.h"
#include "tests/nodes/mock_node.h"
#include "tests/pools/scripted_pool.h"
#include "tests/service/loopback_sshd.h"
#include "tests/service/running_cli.h"

#include <QJsonArray>
#include <QSignalSpy>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

namespace {

LinkStatus statusOfRig() {
    const RemoteMiner rig({LoopbackSshd::host()});
    std::ignore = QTest::qWaitFor([&] { return rig.link().status != LinkStatus::Connecting; }, kPatience);
    return rig.link().status;
}

} // namespace

class SshTest : public QObject {
    Q_OBJECT

    FileTree m_files;
    std::optional<LoopbackSshd> m_sshd;

    QString rigData() const { return m_files.path("rig"); }

private slots:
    void init() {
        if (const QString missing = LoopbackSshd::whatIsMissing(); !missing.isEmpty())
            QSKIP(qPrintable(missing));
        useFolders(m_files);
        m_sshd.emplace(rigData());
    }
    void cleanup() { m_sshd.reset(); }

    void aRigIsWatchedEditedLostAndFoundAgain() {
        QVERIFY(outcomeOf("start --rig garage").startsWith("1 No miner is running"));
        Cli mine("mine --practice --algo sha256d --device cpu", "XDG_DATA_HOME=" + rigData());
        RemoteMiner rig({LoopbackSshd::host()}, Watch::Summary, {.firstRetry = 100ms, .longestRetry = 200ms});
        AWAIT(rig.summary().shares.accepted > 0);
        // The plots also have what came before anyone watched.
        const quint64 earlier = rig.summary().shares.accepted;
        const QSignalSpy loaded(&rig, &RemoteMiner::historyLoaded);
        rig.watch(Watch::Everything);
        AWAIT(!loaded.isEmpty());
        quint64 plotted = 0;
        for (const History::Series& series : rig.history().series) {
            for (const Sample& sample : series.byTier.back())
                plotted += sample.accepted;
        }
        QVERIFY(plotted >= earlier);
        QVERIFY(outcomeOf("status").startsWith("1 No miner"));
        Cli status(QString("status --json --rig 127.0.0.1:%1").arg(m_sshd->port()));
        QCOMPARE(status.exitCode(), 0);
        QCOMPARE(status.lastJson()["algorithm"], "sha256d");

        Cli history("history --json --rig garage");
        QCOMPARE(history.exitCode(), 0);
        QVERIFY(std::cmp_greater_equal(history.lastJson()["rows"][0]["accepted"].toInteger(), earlier));

        MockNode webhook;
        webhook.on("/hook", {200, "{}"});
        QCOMPARE(editAndSave(rig, [&](Settings& s) { s.alerts.webhook.url = webhook.url() + "/hook"; }), "");
        QCOMPARE(outcomeOf("alerts test --rig garage").left(2), "0 ");
        QVERIFY(!webhook.calls("/hook").empty());

        const ScriptedPool tried;
        std::optional<Result<TestedConnection>> tested;
        rig.ask(request::TestConnection{tried.settings(), {}, "sha256d"}, this, [&](auto& reply) { tested = reply; });
        AWAIT(tested);
        QVERIFY(tested->value().text.english().startsWith("Connected to 127.0.0.1"));

        const ScriptedPool pool;
        QCOMPARE(
            editAndSave(rig,
                        [&](Settings& s) { s.profiles[0].practice = false, s.profiles[0].pools = {pool.settings()}; }),
            "");
        AWAIT(!pool.received("mining.authorize").empty());
        QVERIFY(mine.prints(" from 127.0.0.1 changed these settings: groups[0].pools, groups[0].practice."));
        QVERIFY(rig.topic<OutsideChange>().fromOtherComputer);

        m_sshd->stop();
        AWAIT(rig.link().status == LinkStatus::Unreachable &&
              rig.link().detail.english().contains("Connection refused"));
        m_sshd->start();
        AWAIT(rig.isCurrent());
        QCOMPARE(outcomeOf("stop --rig garage"), "0 Mining is stopped.");
        AWAIT(rig.summary().activity == RigActivity::Stopped);
        mine.signal(SIGTERM);
        QCOMPARE(mine.exitCode(), 0);
        AWAIT(rig.link().status == LinkStatus::NoMiner);
        QVERIFY(!QFileInfo::exists(m_sshd->files().path("local-command-ran")));
    }

    void noHostKeyIsTakenUnseen() {
        m_sshd->changeHostKey();
        QCOMPARE(statusOfRig(), LinkStatus::HostKeyChanged);
        QVERIFY(outcomeOf("status --rig garage").startsWith("1 The host key of garage is not the one"));
        const QString knownHosts = m_sshd->files().path("known_hosts");
        QVERIFY(QFile::remove(knownHosts));
        QCOMPARE(statusOfRig(), LinkStatus::HostKeyUnknown);
        QVERIFY(!QFileInfo::exists(knownHosts));
    }

    void eachObstacleIsNamed() {
        const FileTree& files = m_sshd->files();
        // What a release without the relay answers.
        files.write("bin",
                    {{"headframe-cli", "#!/bin/sh\necho '\"relay\" is no command; start with one' >&2; exit 2"}});
        QCOMPARE(statusOfRig(), LinkStatus::OtherVersion);
        QVERIFY(QFile::remove(files.path("bin/headframe-cli")));
        QCOMPARE(statusOfRig(), LinkStatus::NotInstalled);
        QVERIFY(QFile::remove(files.path("authorized_keys")));
        QCOMPARE(statusOfRig(), LinkStatus::LoginRefused);
    }

    void aHostNameRunsNothing() {
        const QString mark = m_files.path("mark");
        for (const QString& host : {"-oProxyCommand=touch " + mark, "garage touch " + mark, "garage;>" + mark,
                                    "$(touch " + mark + ")@garage"}) {
            QVERIFY(outcomeOf("status \"--rig=" + host + u'"').contains(QRegularExpression("^2 .* is no host")));
            const RemoteMiner rig({host});
            AWAIT(rig.link().status == LinkStatus::BadAddress);
        }
        QVERIFY(!QFileInfo::exists(mark));
    }
};

QTEST_GUILESS_MAIN(SshTest)
#include "ssh_test.moc"
