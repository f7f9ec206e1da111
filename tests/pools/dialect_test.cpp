#include "tests/pools/conversation.h"
#include "tests/pools/sample_traits.h"

#include <QTest>
#include <QtEndian>

#include <cmath>

using namespace headframe;
using namespace headframe::test;

namespace {

const char* const kV1Greeting = "[[],'08000002',4]";
const char* const kV1Job = "['a','$1','01','02',[],'20000000','1d00ffff','504e86b9',false]";

QJsonArray submitted(Conversation& talk, const Share& share, const char* method = "mining.submit") {
    talk.session.submit(share);
    return talk.last(method)["params"].toArray();
}

} // namespace

/// What is particular to each dialect, with the quirks of the pools that speak it.
class DialectTest : public QObject {
    Q_OBJECT

private slots:
    void v1TakesEveryKindOfGreeting_data() {
        QTest::addColumn<QString>("greeting");
        QTest::addColumn<quint64>("rolls");
        QTest::addColumn<QString>("lastExtranonce2");
        QTest::newRow("pairs") << "[[['mining.notify','a']],'08000002',4]" << (1ULL << 32) << "ffffffff";
        QTest::newRow("flat pair") << "[['mining.notify','a'],'01',3]" << (1ULL << 24) << "ffffff";
        QTest::newRow("empty list") << "[[],'01020304050607',8]" << ~0ULL << "feffffffffffffff";
        QTest::newRow("16 bytes") << "[null,'',16]" << ~0ULL << "feffffffffffffff0000000000000000";
        QTest::newRow("size as text") << "[null,'01','2']" << (1ULL << 16) << "ffff";
        QTest::newRow("no extranonce2") << "[null,'01',0]" << 1ULL << "";
    }

    void v1TakesEveryKindOfGreeting() {
        QFETCH(QString, greeting);
        Conversation talk("scrypt", "");
        talk.logIn(greeting);
        talk.notify("mining.notify", kV1Job);
        QTEST(talk.job->rollCount, "rolls");
        QTEST(submitted(talk, shareFor(talk.job, 0, talk.job->rollCount - 1))[2].toString(), "lastExtranonce2");
        QVERIFY(talk.last("mining.configure").isEmpty());
    }

    void v1DifficultyAppliesFromTheNextJob() {
        Conversation talk("sha256d", "");
        talk.logIn(kV1Greeting);
        talk.notify("mining.notify", kV1Job);
        talk.notify("mining.set_difficulty", "[0.0625]");
        QCOMPARE(talk.job->target.toHex().left(16), "00000000ffff0000");
        talk.notify("mining.notify", kV1Job);
        QCOMPARE(talk.job->target.toHex().left(16), "0000000ffff00000");
    }

    void v1MaskAppliesAtOnceEvenAfterTheJob() {
        Conversation talk("sha256d", "");
        talk.logIn(kV1Greeting);
        talk.notify("mining.notify", kV1Job);
        QCOMPARE(talk.job->versionMask, 0U);
        QCOMPARE(submitted(talk, shareFor(talk.job)).size(), 5);

        talk.answer("mining.configure", "'result':{'version-rolling':true,'version-rolling.mask':'ffffffff'}");
        QCOMPARE(talk.job->versionMask, 0x1fffe000U);
        Share rolled = shareFor(talk.job, 1);
        qToLittleEndian(0x30002000U, rolled.input.data());
        QCOMPARE(submitted(talk, rolled)[5], "10002000");

        talk.notify("mining.set_version_mask", "['00ffe000']");
        QCOMPARE(talk.job->versionMask, 0x00ffe000U);
        ++rolled.nonce;
        talk.session.submit(rolled);
        QCOMPARE(talk.answers.at(0).verdict, Verdict::Stale);
    }

    void v1RollsNoVersionsUnlessAgreed() {
        Conversation talk("sha256d", "");
        talk.answer("mining.configure", "'result':{'version-rolling':false,'version-rolling.mask':'1fffe000'}");
        talk.logIn(kV1Greeting);
        talk.notify("mining.set_version_mask", "['1fffe000']");
        talk.notify("mining.notify", kV1Job);
        QCOMPARE(talk.job->versionMask, 0U);
    }

    void jobIdsAreEchoedUnchanged() {
        for (const char* id : {"'B9Ow+Z1/S4=='", "'007'", "42"}) {
            Conversation talk("kawpow", "");
            talk.logIn("[null,'64']");
            talk.notify("mining.notify", QString("[%1,'$1','$2','$3',true,100,'1b016cad']").arg(id));
            QCOMPARE(submitted(talk, shareFor(talk.job))[1], jsonArray(QString("[%1]").arg(id))[0]);
        }
    }

    void kawpowPrefixIsTheTopOfTheNonce_data() {
        QTest::addColumn<QString>("greeting");
        QTest::addColumn<quint64>("first");
        QTest::addColumn<quint64>("last");
        QTest::newRow("3 bytes") << "[null,'64290b']" << 0x64290b0000000000ULL << 0x64290bffffffffffULL;
        QTest::newRow("4 bytes with 0x") << "['s','0x0029Ab01']" << 0x0029ab0100000000ULL << 0x0029ab01ffffffffULL;
        QTest::newRow("empty") << "[null,'']" << 0ULL << ~0ULL;
        QTest::newRow("none") << "true" << 0ULL << ~0ULL;
    }

    void kawpowPrefixIsTheTopOfTheNonce() {
        QFETCH(QString, greeting);
        Conversation talk("kawpow", "");
        talk.logIn(greeting);
        talk.notify("mining.set_target", "['$9']");
        talk.notify("mining.notify", "['a','$1','$2','$3',true,4660000,'1b016cad']");
        QTEST(talk.job->nonces.first, "first");
        QTEST(talk.job->nonces.last, "last");
        QCOMPARE(talk.job->target.toHex(), withHashes("$3"));
        QCOMPARE(talk.job->networkTarget, Target::fromCompact(0x1b016cad));
        QCOMPARE(talk.job->point, (ChainPoint{4660000, QByteArray(32, '\x22')}));
    }

    // MintPond/ref-stratum-firo has a session id and a 4-byte prefix, and go-quai's node its own word for a stale
    // share.
    void kawpowServesFiroAndQuai() {
        Conversation talk("kawpow", "");
        talk.logIn("['0a000001','0a000001']");
        talk.answer("mining.extranonce.subscribe", "'result':false,'error':null");
        talk.notify("mining.notify", "['0000000a','$1','$2','$3',true,1300000,'1b016cad']");
        QCOMPARE(submitted(talk, shareFor(talk.job, 5))[2], "0x0a00000100000005");
        talk.answer("mining.submit", "'result':false,'error':'nojob'");
        QCOMPARE(talk.answers.at(0).verdict, Verdict::Stale);
    }

    void everyAlgorithmNamesDialectsThatExist() {
        for (const AlgorithmPtr& algorithm : standardRegistry().all()) {
            QVERIFY(stratum::dialectsToTry(algorithm->traits(), {}, {}));
            for (const QString& name : algorithm->traits().dialects)
                QCOMPARE(stratum::dialectsToTry(algorithm->traits(), name, {})->front().name, name);
        }
    }

    void eachDialectKnowsTheOthersJobs() {
        for (const stratum::Dialect& pools : stratum::allDialects()) {
            const auto side = pools.createPoolSide(sampleTraits(pools.name));
            for (const QByteArray& line : {side->announce({}).last(), side->welcome(1, {}).last()}) {
                for (const stratum::Dialect& ours : stratum::allDialects()) {
                    const auto shape = stratum::checkJobShape(*stratum::parseMessage(line), sampleTraits(ours.name));
                    QCOMPARE(shape ? "" : shape.error().message.english(),
                             ours.algorithms == pools.algorithms
                                 ? ""
                                 : "The pool sent a job for " + pools.algorithms + ", not for sample.");
                }
            }
        }
    }

    void kawpowHeightMayJumpEitherWay() {
        Conversation talk("kawpow", "");
        talk.logIn("[null,'64']");
        for (const quint64 height : {4660000, 12, 900000}) {
            talk.notify("mining.notify", QString("['a','$1','$2','$3',true,%1,'1b016cad']").arg(height));
            QCOMPARE(talk.job->point.height, height);
        }
    }

    void newPrefixAppliesFromTheNextJobEvenUnderTheSameId() {
        Conversation talk("ethash", "ethereumstratum");
        talk.logIn("[['mining.notify','s','EthereumStratum/1.0.0'],'abc']");
        talk.notify("mining.notify", "['a','$2','$1',false]");
        const JobPtr first = talk.job;
        QCOMPARE(first->input(0), QByteArray(32, '\x11'));
        talk.notify("mining.set_extranonce", "['de']");
        QCOMPARE(submitted(talk, shareFor(first, 5))[2], "0000000000005");

        talk.notify("mining.notify", "['a','$2','$1',false]");
        QCOMPARE(talk.job->nonces.first, 0xde00000000000000ULL);
        talk.session.submit(shareFor(first, 6));
        QCOMPARE(talk.answers.at(0).verdict, Verdict::Stale);
    }

    void legacyEthashHasTheHeaderFirst() {
        Conversation talk("etchash", "ethash-legacy");
        talk.logIn("true");
        talk.notify("mining.notify", "['a','0x$1','0x$2','0x112e0be826d694b3']");
        QCOMPARE(talk.job->point.key, QByteArray(32, '\x22'));
        Share share = shareFor(talk.job, 7);
        share.digest.mix = parseHash(withHashes("$4"));
        QCOMPARE(submitted(talk, share), jsonArray(withHashes("['wallet','a','0x0000000000000007','0x$1','0x$4']")));
    }

    void ethproxyKnowsJobsByShape() {
        Conversation talk("etchash", "ethproxy");
        talk.logIn({});
        talk.answer("eth_getWork", "'result':['0x$1','0x$2','0xffff','0x18e1a10']");
        QCOMPARE(talk.job->target, Target::fromDecimal(u"65535"));
        QCOMPARE(talk.job->point.height, 26090000U);

        talk.session.submit(shareFor(talk.job));
        talk.answer("eth_submitWork", "'result':['0x$3','0x$2','0xffff',true]");
        QCOMPARE(talk.job->id, withHashes("$3"));
        QVERIFY(!talk.job->point.height && talk.answers.empty());
        talk.answer("eth_submitWork");
        QCOMPARE(talk.answers.at(0).verdict, Verdict::Accepted);

        talk.hear("{'result':['0x$4','0x$2','0xffff']}");
        QCOMPARE(talk.job->id, withHashes("$4"));
        const size_t before = talk.sent.size();
        talk.session.requestFreshWork();
        QCOMPARE(talk.sent.at(before)["method"], "eth_getWork");
    }

    void workersAreNamedAsPoolsExpect_data() {
        QTest::addColumn<QString>("user");
        QTest::addColumn<QString>("worker");
        QTest::addColumn<QString>("stratum");
        QTest::addColumn<QString>("ethproxy");
        const QString address = "0x" + QString(40, u'a');
        QTest::newRow("apart") << address << "rig" << address + ".rig" << address + "|rig";
        QTest::newRow("joined") << address + ".rig" << "" << address + ".rig" << address + "|rig";
        QTest::newRow("both") << address + ".rig" << "rig" << address + ".rig" << address + "|rig";
        QTest::newRow("none") << address << "" << address << address + '|';
        QTest::newRow("account with a dot") << "an.account" << "rig" << "an.account.rig" << "an.account|rig";
    }

    void workersAreNamedAsPoolsExpect() {
        QFETCH(QString, user);
        QFETCH(QString, worker);
        QFETCH(QString, stratum);
        Conversation first("etchash", "ethereumstratum", {user, "", worker});
        first.logIn("[null,'ab']");
        QCOMPARE(first.last("mining.authorize")["params"].toArray(), (QJsonArray{stratum, "x"}));
        const QJsonObject login = Conversation("etchash", "ethproxy", {user, "", worker}).last("eth_submitLogin");
        QTEST(login["params"][0].toString() + u'|' + login["worker"].toString(), "ethproxy");
    }

    void hashrateIsReportedWhereItIsKnownAndNotTooOften() {
        Conversation ethash("etchash", "ethproxy", {"wallet", "", "rig"});
        ethash.logIn({});
        ethash.hear("{'result':['0x$1','0x$2','0xffff']}");
        for (const double hashrate : {0.0, std::nan(""), 350e6, 360e6})
            ethash.session.reportHashrate(hashrate);
        const QJsonObject report = ethash.last("eth_submitHashrate");
        QCOMPARE(report["params"][0].toString().toULongLong(nullptr, 16), 350'000'000U);
        QVERIFY(parseHash(report["params"][1].toString()));
        QCOMPARE(report["worker"], "rig");
        ethash.answer("eth_submitHashrate", "'error':{'code':-3,'message':'Method not found'}");
        QVERIFY(!ethash.ending);

        Conversation bitcoin("sha256d", "");
        bitcoin.logIn(kV1Greeting);
        bitcoin.notify("mining.notify", kV1Job);
        const size_t before = bitcoin.sent.size();
        bitcoin.session.reportHashrate(1e9);
        QCOMPARE(bitcoin.sent.size(), before);
    }

    void ergoDifficultyHasThreeMeanings_data() {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<double>("difficulty");
        QTest::addColumn<double>("hashesOfB");
        QTest::addColumn<double>("hashesPerShare");
        QTest::newRow("share target, difficulty 1") << "ergo" << 1.0 << 4e9 << 4e9;
        QTest::newRow("share target, difficulty restated") << "ergo" << 4e9 << 4e9 << 4e9;
        QTest::newRow("very hard share target, restated") << "ergo" << 1e14 << 1e14 << 1e14;
        QTest::newRow("share target, difficulty for display") << "ergo" << 8.0 << 4e10 << 4e10;
        QTest::newRow("no difficulty") << "ergo" << 0.0 << 2e10 << 2e10;
        QTest::newRow("network target") << "ergo" << 1e5 << 5e14 << 5e9;
        QTest::newRow("network target, forced off") << "ergo-plain" << 1e5 << 5e14 << 5e14;
        QTest::newRow("test network's target, forced on") << "ergo-multiplied" << 30.0 << 3e9 << 1e8;
    }

    void ergoDifficultyHasThreeMeanings() {
        QFETCH(QString, dialect);
        QFETCH(double, difficulty);
        QFETCH(double, hashesOfB);
        Conversation talk("autolykos2", dialect);
        talk.logIn("[null,'9618',6]");
        if (difficulty > 0)
            talk.notify("mining.set_difficulty", QString("[%1]").arg(difficulty));
        const QString bound = Target::fromExpectedHashes(hashesOfB).toDecimal();
        talk.notify("mining.notify", "['a',1961000,'$1','','','00000002','" + bound + "','',true]");
        QTEST(talk.job->target.expectedHashes(), "hashesPerShare");
    }

    void ergoMultipliedTargetIsNeverEasierThanThePools() {
        Conversation talk("autolykos2", "ergo-multiplied");
        talk.logIn("[null,'9618',6]");
        const QString zeros(50, u'0');
        for (int difficulty = 2; difficulty < 200; ++difficulty) {
            talk.notify("mining.set_difficulty", QString("[%1]").arg(difficulty));
            talk.notify("mining.notify", "['a',1,'$1','','',2,'1" + zeros + "','',true]");
            QVERIFY(talk.job->target < *Target::fromDecimal(QString(QString::number(difficulty) + zeros)));
        }
    }
};

QTEST_GUILESS_MAIN(DialectTest)
#include "dialect_test.moc"
