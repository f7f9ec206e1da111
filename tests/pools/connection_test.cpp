#include "tests/pools/conversation.h"
#include "tests/pools/scripted_pool.h"

#include <QTest>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;
using stratum::Message;

namespace {

QByteArray reply(const Message& request, const QString& members) {
    return json(withHashes("{'id':" + QString::number(request.id.toInt()) + ',' + members + "}\n"));
}

QByteArray reconnectTo(const QString& params) {
    return json("{'id':null,'method':'client.reconnect','params':" + params + "}\n");
}

enum class Manner { Refuses, HangsUp, StaysSilent };

/// Makes the pool speak one Ethash dialect, and treat the others' first words in the given manner.
void speakEthash(ScriptedPool& pool, const QString& dialect, Manner manner) {
    pool.script = [&pool, dialect, manner](const Message& request) {
        const bool isProxy = dialect == "ETHPROXY";
        const bool isLegacy = dialect == "Stratum (Ethash)";
        if (request.method.startsWith("eth_") != isProxy) {
            if (manner == Manner::Refuses)
                pool.send(reply(request, "'error':{'code':-3,'message':'Method not found'}"));
            else if (manner == Manner::HangsUp)
                pool.hangUp();
        } else if (request.method == "mining.subscribe") {
            pool.send(reply(request, "'result':[[],'ab']"));
        } else if (request.method == "eth_getWork") {
            pool.send(reply(request, "'result':['0x$1','0x$2','0x$3']"));
        } else {
            pool.send(reply(request, "'result':true"));
            if (request.method == "mining.authorize")
                pool.send(reply({}, isLegacy ? "'method':'mining.notify','params':['a','$1','$2','$3']"
                                             : "'method':'mining.notify','params':['a','$2','$1',true]"));
        }
        return true;
    };
}

} // namespace

/// A profile's pools against scripted pools, over real sockets.
class ConnectionTest : public QObject {
    Q_OBJECT

    const AlgorithmTraits m_sha256d = traitsOf("sha256d");

private slots:
    void takesSplitAndMergedLines() {
        ScriptedPool pool;
        Miner miner({pool.settings()}, m_sha256d);
        AWAIT(miner.job);
        const QByteArray split = pool.rules.notify("split", 1, true).replace("\n", "\r\n\n");
        for (const char byte : split) {
            pool.send(QByteArray(1, byte));
            QCoreApplication::processEvents();
        }
        QByteArray merged;
        for (int job = 2; job < 1000; ++job)
            merged += pool.rules.notify(QString::number(job), job, false);
        pool.send(merged);
        AWAIT(miner.jobs.size() == 1000);
        QCOMPARE(miner.jobs[1]->id, "split");
        miner.profile.submit(mineSha256d(miner.job, 0, 7, 0x12346000));
        AWAIT(miner.count(Verdict::Accepted) == 1);
        QCOMPARE(miner.status().dialect, "Stratum V1");
        QVERIFY(miner.status().latency);
    }

    void matchesRepliesThatComeOutOfOrder() {
        ScriptedPool pool;
        std::vector<Message> held;
        pool.script = [&](const Message& request) {
            const bool holds = request.method == "mining.submit" || request.method == "mining.configure";
            if (holds)
                held.push_back(request);
            return holds;
        };
        Miner miner({pool.settings()}, m_sha256d);
        AWAIT(miner.job);
        const Share first = mineSha256d(miner.job);
        miner.profile.submit(first);
        miner.profile.submit(mineSha256d(miner.job, 1000));
        AWAIT(held.size() == 3);
        pool.behave(held[2]);
        pool.send(reply(held[1], "'result':false"));
        pool.behave(held[0]);
        AWAIT(miner.job->versionMask != 0);
        QCOMPARE(miner.answers.at(0).verdict, Verdict::Accepted);
        QCOMPARE(miner.answers.at(1).verdict, Verdict::Rejected);
        QCOMPARE(miner.answers.at(1).share.nonce, first.nonce);
    }

    void minesAJobThatCameBeforeTheLogin() {
        ScriptedPool pool;
        pool.onConnection = [&] {
            pool.send(pool.rules.setDifficulty(StrictPool::kEasy));
            pool.send(pool.rules.notify("early", 1, true));
        };
        pool.script = [&](const Message& request) {
            pool.send(pool.rules.answer(request));
            return true;
        };
        Miner miner({pool.settings()}, m_sha256d);
        AWAIT(miner.job);
        miner.profile.submit(mineSha256d(miner.job));
        AWAIT(miner.count(Verdict::Accepted) == 1);
    }

    void keepsEachJobsOwnExtranonceAndDifficulty() {
        ScriptedPool pool;
        Miner miner({pool.settings()}, m_sha256d);
        AWAIT(miner.job);
        const JobPtr first = miner.job;
        miner.profile.submit(mineSha256d(first, 500));
        AWAIT(pool.rules.accepted == 1);
        pool.send(pool.rules.setDifficulty(64 * StrictPool::kEasy));
        pool.send(pool.rules.setExtranonce("abcd", 6));
        pool.send(json("{'id':5,'method':'mining.ping'}\n"));
        AWAIT(pool.received("").size() == 1);
        miner.profile.submit(mineSha256d(first));
        AWAIT(pool.rules.accepted == 2);

        pool.send(pool.rules.notify("first", -1, false));
        AWAIT(miner.job != first);
        miner.profile.submit(mineSha256d(first, 1000));
        const Share share = mineSha256d(miner.job);
        miner.profile.submit(share);
        pool.send(pool.rules.notify("first", -1, true));
        AWAIT(miner.jobs.size() == 3);
        miner.profile.submit(mineSha256d(miner.job));
        miner.profile.submit(mineSha256d(share.job, 100'000));
        AWAIT(miner.answers.size() == 6);
        QCOMPARE(miner.count(Verdict::Accepted), 4);
        QCOMPARE(pool.rules.refusals, QStringList());
    }

    void reconnectsAfterADropWithoutSendingOldShares() {
        ScriptedPool pool;
        pool.script = [&](const Message& request) {
            const bool drops = request.method == "mining.submit" && pool.connections == 1;
            if (drops)
                pool.hangUp();
            return drops;
        };
        Miner miner({pool.settings()}, m_sha256d);
        AWAIT(miner.job);
        const JobPtr old = miner.job;
        miner.profile.submit(mineSha256d(old));
        AWAIT(miner.job && miner.job != old);
        miner.profile.submit(mineSha256d(old, 1000));
        miner.profile.submit(mineSha256d(miner.job));
        AWAIT(miner.answers.size() == 3);
        QCOMPARE(miner.count(Verdict::Stale), 2);
        QCOMPARE(pool.rules.accepted, 1);
        QCOMPARE(pool.rules.refusals, QStringList());
    }

    void reconnectsForMoreNoncesUnlessThatGivesTheSame() {
        ScriptedPool pool;
        pool.script = [&](const Message& request) {
            const bool greets = request.method == "mining.subscribe";
            pool.send(reply(request, greets ? QString("'result':[null,'0000000%1']").arg(std::min(pool.connections, 2))
                                            : "'result':true"));
            if (request.method == "mining.authorize")
                pool.send(reply({}, "'method':'mining.notify','params':['a','$1','$2','$3',true,100,'1b016cad']"));
            return true;
        };
        PoolTimings timings = patientTimings();
        timings.beforeRenewal = timings.betweenRenewals = 0ms;
        Miner miner({pool.settings()}, traitsOf("kawpow"), timings);
        for (const size_t jobs : {1, 2, 3}) {
            AWAIT(miner.jobs.size() == jobs);
            miner.profile.requestFreshWork();
        }
        QCOMPARE(miner.jobs[1]->nonces.first, 2ULL << 32);
        miner.profile.submit(shareFor(miner.job));
        AWAIT(miner.count(Verdict::Accepted) == 1);
        QCOMPARE(pool.connections, 3);
    }

    void leavesOutARequestThatThePoolHangsUpOn_data() {
        QTest::addColumn<QString>("method");
        QTest::addColumn<bool>("refusesFirst");
        QTest::newRow("configure") << "mining.configure" << false;
        QTest::newRow("configure, refused first") << "mining.configure" << true;
        QTest::newRow("extranonce") << "mining.extranonce.subscribe" << false;
    }

    void leavesOutARequestThatThePoolHangsUpOn() {
        QFETCH(QString, method);
        QFETCH(bool, refusesFirst);
        ScriptedPool pool;
        pool.script = [&](const Message& request) {
            if (request.method == method && refusesFirst)
                pool.send(reply(request, "'error':'Unknown'"));
            if (request.method == method)
                pool.hangUp();
            return request.method == method;
        };
        PoolTimings timings = patientTimings();
        timings.firstRetry = timings.longestRetry = 10min;
        Miner miner({pool.settings()}, m_sha256d, timings);
        AWAIT(pool.connections == 2 && miner.job);
        miner.profile.submit(mineSha256d(miner.job));
        AWAIT(miner.count(Verdict::Accepted) == 1);
        QCOMPARE(pool.received(method).size(), 1U);
        QCOMPARE(miner.job->versionMask != 0, method != "mining.configure");
    }

    void neverRepeatsARequestThatThePoolDoesNotKnow() {
        ScriptedPool pool;
        pool.script = [&](const Message& request) {
            const bool isUnknown = request.method == "mining.configure";
            pool.send(isUnknown ? reply(request, "'error':'Method not found'") : pool.rules.answer(request));
            if (request.method == "mining.authorize")
                pool.hangUp();
            return true;
        };
        Miner miner({pool.settings()}, m_sha256d);
        AWAIT(pool.connections > 5);
        QCOMPARE(pool.received("mining.configure").size(), 1U);
    }

    void asksForVersionRollingAgainAfterAnOutage() {
        ScriptedPool pool;
        pool.onConnection = [&] {
            if (pool.connections <= 2)
                pool.hangUp();
        };
        Miner miner({pool.settings()}, m_sha256d);
        AWAIT(miner.job);
        QCOMPARE(miner.job->versionMask, 0x1fffe000U);
    }

    void stopsReportingHashrateToAPoolThatHangsUpOnIt() {
        ScriptedPool pool;
        speakEthash(pool, "EthereumStratum/1.0.0", Manner::HangsUp);
        Miner miner({pool.settings()}, traitsOf("etchash"));
        AWAIT(miner.job);
        miner.profile.reportHashrate(1e8);
        AWAIT(pool.connections == 2 && miner.job);
        miner.profile.reportHashrate(1e8);
        miner.profile.submit(shareFor(miner.job));
        AWAIT(miner.count(Verdict::Accepted) == 1);
        QCOMPARE(pool.received("eth_submitHashrate").size(), 1U);
    }

    void findsTheDialect_data() {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<Manner>("manner");
        QTest::newRow("EthereumStratum") << "EthereumStratum/1.0.0" << Manner::Refuses;
        QTest::newRow("ETHPROXY, refusing") << "ETHPROXY" << Manner::Refuses;
        QTest::newRow("ETHPROXY, hanging up") << "ETHPROXY" << Manner::HangsUp;
        QTest::newRow("ETHPROXY, silent") << "ETHPROXY" << Manner::StaysSilent;
        QTest::newRow("legacy") << "Stratum (Ethash)" << Manner::Refuses;
    }

    void findsTheDialect() {
        QFETCH(QString, dialect);
        QFETCH(Manner, manner);
        ScriptedPool pool;
        speakEthash(pool, dialect, manner);
        PoolTimings timings = patientTimings();
        if (manner == Manner::StaysSilent)
            timings.probe = timings.login = 300ms;
        Miner miner({pool.settings()}, traitsOf("etchash"), timings);
        AWAIT(miner.job);
        QCOMPARE(miner.status().dialect, dialect);
        QCOMPARE(miner.job->input(0), QByteArray(32, '\x11'));
        QCOMPARE(miner.job->point.key, QByteArray(32, '\x22'));
        if (manner == Manner::StaysSilent)
            return;

        const int connections = pool.connections;
        pool.hangUp();
        AWAIT(miner.jobs.size() == 2);
        QCOMPARE(pool.connections, connections + 1);
    }

    void aPoolThatKnowsTheLoginIsNotProbedAgain_data() {
        QTest::addColumn<Manner>("manner");
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("error");
        QTest::newRow("no work") << Manner::Refuses << "eth_getWork" << "Work not ready";
        QTest::newRow("no work, hanging up") << Manner::HangsUp << "eth_getWork" << "Work not ready";
        QTest::newRow("wrong login") << Manner::Refuses << "eth_submitLogin" << "Invalid login";
    }

    // open-ethereum-pool hangs up after every error, and bans for five unknown methods.
    void aPoolThatKnowsTheLoginIsNotProbedAgain() {
        QFETCH(Manner, manner);
        QFETCH(QString, method);
        QFETCH(QString, error);
        ScriptedPool pool;
        speakEthash(pool, "ETHPROXY", manner);
        pool.script = [&, usual = pool.script](const Message& request) {
            if (request.method != method)
                return usual(request);
            pool.send(reply(request, "'result':null,'error':{'code':0,'message':'" + error + "'}"));
            pool.hangUp();
            return true;
        };
        PoolTimings timings = patientTimings();
        timings.refusedRetry = 10ms;
        Miner miner({pool.settings()}, traitsOf("etchash"), timings);
        AWAIT(pool.connections > 6);
        QCOMPARE(pool.received("mining.subscribe").size(), 1U);
        QVERIFY2(miner.status().detail.english().contains(error), qPrintable(miner.said));
    }

    void aStratumPoolWithoutWorkIsNotSentAnotherLogin() {
        ScriptedPool pool;
        pool.script = [&](const Message& request) {
            pool.send(reply(request, "'result':[[],'ab']"));
            if (request.method == "mining.authorize")
                pool.hangUp();
            return true;
        };
        Miner miner({pool.settings()}, traitsOf("etchash"));
        AWAIT(pool.connections > 6);
        QVERIFY(pool.received("eth_submitLogin").empty());
    }

    void anOutageForgetsNoDialectButAnUnknownMethodDoes() {
        ScriptedPool pool;
        speakEthash(pool, "ETHPROXY", Manner::Refuses);
        Miner miner({pool.settings()}, traitsOf("etchash"));
        AWAIT(miner.job);
        pool.script = [&](const Message&) {
            pool.hangUp();
            return true;
        };
        pool.hangUp();
        AWAIT(pool.connections > 6);
        QCOMPARE(pool.received("mining.subscribe").size(), 1U);
        speakEthash(pool, "EthereumStratum/1.0.0", Manner::Refuses);
        AWAIT(miner.job);
        QCOMPARE(miner.status().dialect, "EthereumStratum/1.0.0");
    }

    void aForcedDialectIsTheOnlyOneTried() {
        ScriptedPool pool;
        speakEthash(pool, "ETHPROXY", Manner::Refuses);
        PoolSettings settings = pool.settings();
        settings.dialect = "EthereumStratum/1.0.0";
        Miner miner({settings}, traitsOf("etchash"));
        AWAIT(pool.connections > 2);
        QVERIFY(pool.received("eth_submitLogin").empty());
        QVERIFY(miner.status().detail.english().contains("refused the greeting (Method not found)"));
    }

    void replacesAFailingFirstPool_data() {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("cause");
        QTest::newRow("closed") << "" << QByteArray() << "hung up without a word";
        QTest::newRow("closed at the login") << "mining.authorize" << QByteArray() << "hung up at the login";
        QTest::newRow("wrong login") << "mining.authorize" << json("{'id':999,'error':'No user wallet:hunter2'}")
                                     << "refused the login (No user wallet:***)";
        QTest::newRow("web server") << "mining.subscribe" << QByteArray("HTTP/1.1 400 Bad Request\r\n")
                                    << "speaks HTTP";
        QTest::newRow("endless line") << "mining.subscribe" << QByteArray(4 << 20, 'a') << "more than 256 KiB";
        QTest::newRow("flood") << "mining.subscribe" << QByteArray("{}\n").repeated(100'000)
                               << "more than 2000 messages";
        QTest::newRow("another coin") << "mining.subscribe" << json("{'id':999,'result':[null,'64']}\n")
                                      << "are for sha256d";
    }

    // The timings never expire, so the backup is shown to be started by the failure itself.
    void replacesAFailingFirstPool() {
        QFETCH(QString, method);
        QFETCH(QByteArray, answer);
        QFETCH(QString, cause);
        ScriptedPool first;
        ScriptedPool backup;
        first.script = [&](const Message& request) {
            if (!method.isEmpty() && request.method != method)
                return false;
            first.send(answer);
            first.hangUp();
            return true;
        };
        PoolSettings settings = first.settings();
        settings.url.replace("://", "://wallet:hunter2@");
        PoolTimings timings = patientTimings();
        timings.firstRetry = timings.longestRetry = 10min;
        Miner miner({settings, backup.settings()}, m_sha256d, timings);
        AWAIT(miner.job);
        QVERIFY2(miner.status().detail.english().contains(cause), qPrintable(miner.said));
        QCOMPARE(miner.status().state, cause.contains("refused") ? PoolState::Refused : PoolState::Retrying);
        miner.profile.submit(mineSha256d(miner.job));
        AWAIT(miner.count(Verdict::Accepted) == 1);
        QCOMPARE(miner.answers[0].pool, 1);
        QVERIFY(!miner.said.contains("hunter2"));
    }

    void passesOverRefusingDisabledAndMiswrittenPools() {
        const ClosedPort closed;
        ScriptedPool disabled;
        ScriptedPool good;
        PoolSettings off = disabled.settings();
        off.enabled = false;
        Miner miner({closed.settings(), off, {.url = "wallet:hunter2@nowhere"}, good.settings()}, m_sha256d);
        AWAIT(miner.job);
        QVERIFY(miner.status(0).detail.english().startsWith("Nothing accepts connections at 127.0.0.1:"));
        QCOMPARE(miner.status(1).state, PoolState::Standby);
        QCOMPARE(miner.status(2).state, PoolState::Refused);
        QCOMPARE(miner.status(3).state, PoolState::Active);
        QCOMPARE(disabled.connections, 0);
        QVERIFY(miner.said.contains("has no port") && !miner.said.contains("hunter2"));
    }

    void leavesAStalledPoolAndReturnsToIt() {
        ScriptedPool first;
        ScriptedPool backup;
        first.script = [&](const Message& request) {
            return request.method == "mining.submit" && first.connections == 1;
        };
        PoolTimings timings = patientTimings();
        timings.shareAnswer = timings.probation = timings.linger = 50ms;
        Miner miner({first.settings(), backup.settings()}, m_sha256d, timings);
        AWAIT(miner.job);
        miner.profile.submit(mineSha256d(miner.job));
        AWAIT(backup.connections == 1 && !backup.isConnected() && miner.status().state == PoolState::Active);
        QCOMPARE(miner.count(Verdict::Stale), 1);
        QVERIFY(miner.said.contains("has not answered a share"));
    }

    void aRefusedJobFailsItsPool() {
        ScriptedPool first;
        ScriptedPool backup;
        Miner miner({first.settings(), backup.settings()}, m_sha256d);
        AWAIT(miner.job);
        miner.profile.refuseJob(Text::verbatim("The height is too great."));
        QCOMPARE(miner.status().detail.english(), "The height is too great.");
        AWAIT(miner.status(1).state == PoolState::Active);
    }

    void connectsOverIpv6() {
        ScriptedPool pool(QHostAddress::LocalHostIPv6);
        if (!pool.isListening())
            QSKIP("This machine has no IPv6 loopback.");
        Miner miner({pool.settings()}, m_sha256d);
        AWAIT(miner.job);
    }

    void followsARedirection_data() {
        QTest::addColumn<QString>("params");
        QTest::addColumn<bool>("listed");
        QTest::addColumn<bool>("followed");
        QTest::newRow("same host") << "['127.0.0.1',%1,0]" << false << true;
        QTest::newRow("no host, port as text") << "[null,'%1']" << false << true;
        QTest::newRow("listed host") << "['LocalHost',%1]" << true << true;
        QTest::newRow("other host") << "['localhost',%1]" << false << false;
    }

    void followsARedirection() {
        QFETCH(QString, params);
        QFETCH(bool, listed);
        QFETCH(bool, followed);
        ScriptedPool pool;
        ScriptedPool other;
        const PoolSettings second{
            .url = QString("localhost:%1").arg(other.port()), .user = "second", .enabled = listed};
        Miner miner({pool.settings(), second}, m_sha256d);
        AWAIT(miner.job);
        pool.send(reconnectTo(params.arg(other.port())));
        pool.send(pool.rules.notify("stay", 1, true));
        AWAIT(miner.jobs.size() == 2);
        QCOMPARE(other.connections, followed ? 1 : 0);
        QCOMPARE(miner.job->id, followed ? "first" : "stay");
        QCOMPARE(miner.status().state, PoolState::Active);
        QVERIFY(miner.said.contains(followed ? "Redirected to" : "not one of your pools"));
        if (followed)
            QCOMPARE(other.received("mining.authorize").at(0).params[0], "wallet");
    }

    void aRedirectionWaitsForTheVerdictsThatAreOwed() {
        ScriptedPool pool;
        ScriptedPool other;
        pool.script = [](const Message& request) { return request.method == "mining.submit"; };
        Miner miner({pool.settings()}, m_sha256d);
        AWAIT(miner.job);
        miner.profile.submit(mineSha256d(miner.job));
        AWAIT(pool.received("mining.submit").size() == 1);
        pool.send(reconnectTo(QString("[null,%1]").arg(other.port())));
        AWAIT(miner.jobs.size() == 2);
        pool.send(pool.rules.notify("late", 1, false));
        pool.behave(pool.received("mining.submit").front());
        AWAIT(!pool.isConnected());
        QCOMPARE(miner.answers.at(0).verdict, Verdict::Accepted);
        QCOMPARE(miner.jobs.size(), 2U);
    }

    void givesUpOnEndlessRedirections() {
        ScriptedPool pool;
        pool.onConnection = [&] { pool.send(reconnectTo("[]")); };
        Miner miner({pool.settings()}, m_sha256d);
        AWAIT(miner.status().detail.english().contains("keeps asking to reconnect"));
    }
};

QTEST_GUILESS_MAIN(ConnectionTest)
#include "connection_test.moc"
