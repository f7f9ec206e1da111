#include "tests/pools/conversation.h"

#include <QTest>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

namespace {

const char* const kGreeting = "[null,'64']";

QString kawpowJob(const char* id, const char* header, bool clean) {
    return QString("['%1','%2','$2','$3',%3,100,'1b016cad']").arg(id, header, clean ? "true" : "false");
}

struct KawpowMining : Conversation {
    explicit KawpowMining(const PoolTimings& timings = patientTimings())
        : Conversation("kawpow", "", {"wallet", "hunter2"}, timings) {
        logIn(kGreeting);
        notify("mining.notify", kawpowJob("a", "$1", true));
    }

    void submitAndAnswer(const QString& members) {
        session.submit(shareFor(job, sent.size()));
        answer("mining.submit", members);
    }
};

} // namespace

/// What all dialects have in common: logging in, verdicts, limits and time-outs.
class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryFormOfVerdict_data() {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<Verdict>("verdict");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* reply, Verdict verdict, const char* reason) {
            QTest::newRow(reply) << reply << verdict << reason;
        };
        using enum Verdict;
        row("'result':true,'error':null", Accepted, "");
        row("'result':true,'error':[]", Accepted, "");
        row("'result':{'status':'OK'}", Accepted, "");
        row("'result':false", Rejected, "no reason given");
        row("'result':null,'error':null", Rejected, "no reason given");
        row("'error':[23,'Low difficulty share',null]", Rejected, "Low difficulty share");
        row("'result':true,'error':{'code':22,'message':'Duplicate'}", Rejected, "Duplicate");
        row("'error':'Above target'", Rejected, "Above target");
        row("'error':[23]", Rejected, "error 23");
        row("'result':false,'reject-reason':'high-hash'", Rejected, "high-hash");
        row("'error':[21,'incorrect size of nonce']", Rejected, "incorrect size of nonce");
        row("'error':[20,'job not found']", Stale, "job not found");
        row("'error':[21,null]", Stale, "error 21");
        row("'error':'Stale \\u001b[2J\\n<b>hunter2'", Stale, "Stale  [2J <b>***");
    }

    void readsEveryFormOfVerdict() {
        QFETCH(QString, reply);
        KawpowMining talk;
        talk.submitAndAnswer(reply);
        QTEST(talk.answers.at(0).verdict, "verdict");
        QTEST(talk.answers.at(0).reason, "reason");
    }

    void wrongLoginNeedsTheOwner_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"2", "'2'", "999", "null"})
            QTest::newRow(id) << id;
    }

    void wrongLoginNeedsTheOwner() {
        QFETCH(QString, id);
        Conversation talk("kawpow", "", {"wallet", "hunter2"});
        talk.answer("mining.subscribe", QString("'result':") + kGreeting);
        talk.notify("mining.notify", kawpowJob("a", "$1", true));
        talk.hear("{'id':" + id + ",'result':null,'error':[24,'Bad login wallet:hunter2']}");
        QCOMPARE(talk.failure(), "The pool refused the login (Bad login wallet:***). Check the wallet address or user "
                                 "name, and the password.");
        QVERIFY(talk.ending->failure.needsOwner && !talk.job);
    }

    void messagesBeforeTheGreetingKeepTheirOrder() {
        Conversation talk("ethash", "ethereumstratum");
        talk.notify("mining.set_difficulty", "[4]");
        talk.notify("mining.notify", "['a','$2','$1',true]");
        talk.notify("mining.set_difficulty", "[2]");
        talk.logIn(kGreeting);
        QCOMPARE(talk.job->target, traitsOf("ethash").difficultyOne.dividedBy(4));
        QCOMPARE(talk.job->nonces.first >> 56, 0x64U);
    }

    void optionalRequestsNeverHoldUpMining_data() {
        QTest::addColumn<QString>("reply");
        for (const char* reply : {"{}", "{'id':null,'error':'Unknown method'}", "{'id':1,'error':[20]}",
                                  "{'id':4,'result':false}", "{'id':4,'error':[20,'Not supported.',]}"})
            QTest::newRow(reply) << reply;
    }

    void optionalRequestsNeverHoldUpMining() {
        QFETCH(QString, reply);
        Conversation talk("sha256d", "");
        talk.hear(reply);
        talk.logIn("[[],'01',4]");
        QVERIFY(!talk.last("mining.extranonce.subscribe").isEmpty());
        talk.hear(reply);
        talk.notify("mining.notify", "['a','$1','01','02',[],'20000000','1d00ffff','504e86b9',false]");
        QVERIFY(talk.job && !talk.ending);
    }

    void answersThePoolsQuestions() {
        KawpowMining talk;
        talk.hear("{'id':'v','method':'client.get_version'}");
        QCOMPARE(talk.sent.back()["id"], "v");
        QCOMPARE(talk.sent.back()["result"], "Headframe/" HEADFRAME_VERSION);
        talk.hear("{'id':7,'method':'mining.ping','params':[]}");
        QCOMPARE(talk.sent.back()["id"], 7);
        QCOMPARE(talk.sent.back()["result"], "pong");
        talk.notify("client.show_message", "['Back\\r\\nsoon\\u202e\\u0007']");
        talk.notify("mining.unheard_of", "[]");
        QCOMPARE(talk.log, "The pool says: Back  soon\n");
    }

    void sendsOnlySharesThatThePoolStillTakes() {
        KawpowMining talk;
        const JobPtr first = talk.job;
        const auto isSent = [&](const Share& share) {
            const size_t before = talk.sent.size();
            talk.session.submit(share);
            return talk.sent.size() > before;
        };
        talk.notify("mining.notify", kawpowJob("a", "$1", true));
        QVERIFY(isSent(shareFor(first, 1)));
        QVERIFY(!isSent(shareFor(talk.job, 1)));
        talk.notify("mining.notify", kawpowJob("b", "$4", false));
        const JobPtr second = talk.job;
        QVERIFY(isSent(shareFor(first, 2)));
        talk.notify("mining.notify", kawpowJob("a", "$5", false));
        QVERIFY(!isSent(shareFor(first, 3)));
        QVERIFY(isSent(shareFor(second, 1)));
        talk.notify("mining.notify", kawpowJob("c", "$6", true));
        QVERIFY(!isSent(shareFor(second, 2)));
        QCOMPARE(std::ranges::count(talk.answers, Verdict::Stale, &Answer::verdict), 3);
    }

    void passesOverBadJobsThenGivesUp_data() {
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* algorithm, const char* method, const QString& params, const char* cause) {
            QTest::addRow("%s: %s", algorithm, cause)
                << algorithm << QString("{'method':'%1','params':%2}").arg(method, params) << cause;
        };
        const char* const job = "mining.notify";
        const QString v1 = "['a','$1','01','02',[%1],'20000000','1d00ffff','504e86b9',false]";
        row("scrypt", job, v1.arg(QString("'$1',").repeated(32) + "'$1'"), "branches are not a list of up to 32");
        row("scrypt", job, v1.arg("'11'"), R"("Merkle branch" is not 64 hex digits)");
        row("scrypt", job, v1.arg("").replace("'02'", "'0g'"), R"("coinbase" is not hex)");
        row("scrypt", job, v1.arg("").replace("504e86b9", "1504e86b9"), R"("ntime" is not 8 hex digits)");
        row("scrypt", job, "[]", "id is missing");
        row("scrypt", "mining.set_difficulty", "[0]", "not a number above zero");
        row("scrypt", "mining.set_extranonce", "['01',33]", R"("extranonce2 size" is not a whole number up to 32)");
        row("scrypt", "mining.set_extranonce", "['$101',4]", R"("extranonce1" is over 32 bytes)");
        row("kawpow", job, kawpowJob("a", "$1", true).replace("$3", "00"), "a target of zero");
        row("kawpow", job, kawpowJob("a", "$1", true).replace("$3", "$31"), "target is not a hex number");
        row("kawpow", job, kawpowJob("a", "$1", true).replace(",100,", ",4294967296,"),
            R"("height" is not a whole number up to)");
        row("kawpow", job, kawpowJob("a", "$1", true).replace(",100,", ",-1,"), R"("height" is not a whole number)");
        row("kawpow", job, kawpowJob("$1$1$1$1$1", "$1", true), "over 256 characters");
        row("kawpow", "mining.set_extranonce", "['0102030405']", "nonce prefix is over 4 bytes");
        row("kawpow", "client.reconnect", "['',70000]", "impossible port");
        row("kawpow", job, QString(16, u'[') + QString(16, u']'), "nested more than 16");
        row("kawpow", job, QString(50'000, u'['), "16 levels deep");
        row("kawpow", job, "[1,", "not a JSON object");
        row("autolykos2", job, "['a',1,'$1','','',2,1e60,'',true]", "target is not decimal text");
        row("autolykos2", job, "['a',1,'$1','','',2,'1','',true]", "a target of zero");
    }

    void passesOverBadJobsThenGivesUp() {
        QFETCH(QString, algorithm);
        QFETCH(QString, line);
        QFETCH(QString, cause);
        Conversation talk(algorithm, "");
        talk.logIn("[null,'64',4]");
        talk.hear(line);
        QVERIFY2(talk.log.contains(cause), qPrintable(talk.log));
        QVERIFY(!talk.ending);
        talk.hear(line);
        talk.hear(line);
        QVERIFY(talk.failure().contains(cause) && talk.failure().endsWith("are for " + algorithm + '.'));
        QVERIFY(!talk.job);
    }

    void namesTheWrongCoin_data() {
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<QString>("job");
        QTest::newRow("KawPow") << "scrypt" << kawpowJob("a", "$1", true);
        QTest::newRow("SHA-256d/scrypt") << "kawpow"
                                         << "['a','$1','01','02',[],'20000000','1d00ffff','504e86b9',false]";
        QTest::newRow("Ethash/Etchash") << "kawpow" << "['a','$2','$1',true]";
        QTest::newRow("Autolykos") << "etchash" << "['a',1,'$1','','',2,'100','',true]";
    }

    void namesTheWrongCoin() {
        QFETCH(QString, algorithm);
        QFETCH(QString, job);
        Conversation talk(algorithm, "");
        talk.logIn("[null,'64',4]");
        talk.notify("mining.notify", job);
        QCOMPARE(talk.failure(),
                 QString("The pool sent a job for %1, not for %2. Check that this Pool URL and port are for %2.")
                     .arg(QTest::currentDataTag(), algorithm));
        QVERIFY(talk.ending->dialectConfirmed);
    }

    void aGoodJobForgivesBadOnes() {
        KawpowMining talk;
        for (int round = 0; round < 5; ++round) {
            talk.notify("mining.notify", "[]");
            talk.notify("mining.notify", kawpowJob("b", "$4", true));
        }
        QVERIFY(!talk.ending);
    }

    void anUnreadablePrefixStopsTheJobsThatNeedIt() {
        KawpowMining talk;
        talk.notify("mining.set_extranonce", "['xy']");
        talk.notify("mining.notify", kawpowJob("b", "$4", true));
        QCOMPARE(talk.job->id, "a");
    }

    void aFloodEndsTheSessionButVerdictsAreNoFlood() {
        KawpowMining talk;
        for (int share = 0; share < limits::kUnaskedMessages + 100; ++share)
            talk.submitAndAnswer("'result':true");
        QVERIFY(!talk.ending);
        for (int message = 0; message < 3 * limits::kUnaskedMessages; ++message)
            talk.hear("{}");
        QVERIFY(talk.failure().contains("more than 2000 messages"));
    }

    void aRunOfRejectionsIsAFailure() {
        KawpowMining talk;
        for (int share = 1; share < 2 * limits::kRejectionsInARow; ++share)
            talk.submitAndAnswer(share == limits::kRejectionsInARow ? "'result':true" : "'error':'Above target'");
        QVERIFY(!talk.ending);
        talk.submitAndAnswer("'error':'Above target'");
        QVERIFY(talk.failure().startsWith("The pool refused 10 shares in a row (Above target)."));
    }

    void silenceIsAFailure() {
        PoolTimings timings = patientTimings();
        timings.silence = 20ms;
        const KawpowMining talk(timings);
        QTRY_VERIFY_WITH_TIMEOUT(talk.failure().contains("has sent nothing for 0.02 s"), kWaitMs);
    }

    void aLoginWithoutAJobIsAFailure() {
        PoolTimings timings = patientTimings();
        timings.login = 20ms;
        Conversation talk("kawpow", "", {"wallet"}, timings);
        talk.logIn(kGreeting);
        QTRY_VERIFY_WITH_TIMEOUT(talk.failure().contains("sent no job"), kWaitMs);
    }

    void oneLostVerdictIsNoFailureButTheirEndIs() {
        PoolTimings timings = patientTimings();
        timings.shareAnswer = 20ms;
        KawpowMining talk(timings);
        talk.session.submit(shareFor(talk.job, 100));
        talk.submitAndAnswer("'result':true");
        QTRY_COMPARE_WITH_TIMEOUT(talk.answers.size(), 2U, kWaitMs);
        QCOMPARE(talk.answers[1].verdict, Verdict::Stale);
        QVERIFY(!talk.ending);

        talk.session.submit(shareFor(talk.job, 101));
        QTRY_VERIFY_WITH_TIMEOUT(talk.failure().contains("has not answered a share"), kWaitMs);
        QCOMPARE(talk.answers.at(2).verdict, Verdict::Stale);
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
