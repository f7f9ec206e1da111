#include "core/pools/endpoint.h"
#include "tests/pools/conversation.h"
#include "tests/pools/scripted_pool.h"
#include "tests/support/public_data.h"

#include <QJsonDocument>
#include <QTest>
#include <QtEndian>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;

namespace {

QString blob(const QString& nonce = "00000000", const char* parent = "$1", const char* root = "$3") {
    return withHashes("1010f29ee3d906" + (parent + nonce) + root + "01");
}

/// An ordinary job, with some members changed.
QJsonObject job(const QJsonObject& changes = {}) {
    QJsonObject members{{"job_id", "a"}, {"blob", blob()}, {"target", "b88d0600"}, {"seed_hash", withHashes("$2")}};
    for (auto change = changes.begin(); change != changes.end(); ++change)
        members[change.key()] = change.value();
    return members;
}

QString text(const QJsonObject& object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void logIn(Conversation& talk, const QJsonObject& first = job(), const QJsonArray& extensions = {}) {
    talk.answer("login",
                "'result':" + text({{"id", "s1"}, {"job", first}, {"extensions", extensions}, {"status", "OK"}}));
}

} // namespace

/// Monero's stratum, as pools, proxies and P2Pool speak it.
class MoneroTest : public QObject {
    Q_OBJECT

private slots:
    void publicTranscripts_data() {
        QTest::addColumn<bool>("isRandomx");
        QTest::newRow("monero-rx0") << true;
        QTest::newRow("monero-login-cn1") << false;
        QTest::newRow("monero-pool-cn0") << false;
    }

    // The two older sessions get a seed hash, and then show the framing, the nonce's place and the 4-byte target.
    void publicTranscripts() {
        QFETCH(bool, isRandomx);
        const auto transcript = publicJson(QString("vectors/transcripts/%1.json").arg(QTest::currentDataTag()));
        if (!transcript)
            QSKIP("The public transcripts are not beside the checkout.");
        QMap<QString, QJsonObject> recorded;
        for (const QJsonValue entry : transcript->value("messages").toArray())
            recorded[entry["json"]["method"].toString()] = entry["json"]["params"].toObject();
        const QJsonValue expected = transcript->value("expect");
        Conversation unchanged("randomx", "");
        logIn(unchanged, recorded["job"]);
        QCOMPARE(unchanged.failure().contains("CryptoNight"), !isRandomx);

        Conversation talk("randomx", "");
        talk.answer("login", "'result':{'id':'LOGIN-ID','status':'OK'}");
        talk.notify("job", text(job(recorded["job"])));
        QByteArray hashed = *parseHex(expected["hashed_blob"].toString());
        const Share share{.job = talk.job,
                          .nonce = qFromLittleEndian<quint32>(hashed.constData() + 39),
                          .input = talk.job->input(0),
                          .digest = {*parseHash(expected["hash"].toString())}};
        QCOMPARE(share.input, hashed.replace(39, 4, QByteArray(4, '\0')));
        QCOMPARE(talk.job->target,
                 Target::fromHex(expected["target64"].toString().leftJustified(64, u'0'))->previous());
        QVERIFY(talk.job->target.isMetBy(share.digest.hash, traitsOf("randomx").layout.hashOrder));
        talk.session.submit(share);
        QCOMPARE(talk.last("submit")["params"].toObject(), recorded["submit"]);
    }

    void aWholeSession() {
        Conversation talk("randomx", "", {"wallet+5000", "", "rig"});
        QCOMPARE(talk.sent.size(), 1U);
        QCOMPARE(talk.last("login").value("jsonrpc"), "2.0");
        QCOMPARE(talk.last("login")["params"].toObject(), (QJsonObject{{"login", "wallet+5000"},
                                                                       {"pass", "x"},
                                                                       {"rigid", "rig"},
                                                                       {"agent", stratum::kUserAgent},
                                                                       {"algo", QJsonArray{"rx/0"}}}));
        logIn(talk, job({{"algo", "rx/0"}, {"height", 3851000}, {"next_seed_hash", withHashes("$4")}}), {"algo"});
        QCOMPARE(talk.job->point, (ChainPoint{3851000, QByteArray(32, '\x22'), QByteArray(32, '\x44')}));
        QCOMPARE(qRound(talk.job->target.expectedHashes()), 10000);
        talk.session.submit(shareFor(talk.job, 0x01020304));
        QCOMPARE(talk.last("submit")["params"].toObject(), (QJsonObject{{"id", "s1"},
                                                                        {"job_id", "a"},
                                                                        {"nonce", "04030201"},
                                                                        {"result", QString(64, u'0')},
                                                                        {"algo", "rx/0"}}));
        talk.answer("submit", "'error':null,'result':{'status':'OK'}");
        QCOMPARE(talk.answers.at(0).verdict, Verdict::Accepted);
        QCOMPARE(talk.sent.size(), 2U);

        talk.notify(
            "job",
            text(job({{"job_id", "b"}, {"blob", QString(blob() + "ff")}, {"next_seed_hash", withHashes("$2")}})));
        QCOMPARE(talk.job->point, (ChainPoint{.key = QByteArray(32, '\x22')}));
        QCOMPARE(talk.job->input(0).size(), 77);
    }

    void theTopNonceByte_data() {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<QString>("extension");
        QTest::addColumn<QString>("nonce");
        QTest::addColumn<NonceRange>("first");
        QTest::addColumn<quint64>("lastOfNextJob");
        QTest::newRow("ours") << "" << "algo" << "00000000" << NonceRange{0, 0xffffffff} << 0xffffffffULL;
        QTest::newRow("by extension") << "" << "nicehash" << "00000000" << NonceRange{0, 0xffffff} << 0xffffffULL;
        QTest::newRow("by nonce") << "" << "" << "010000ab" << NonceRange{0xab000000, 0xabffffff} << 0xffffffULL;
        QTest::newRow("forced") << "monero-nicehash" << "" << "00000000" << NonceRange{0, 0xffffff} << 0xffffffULL;
    }

    void theTopNonceByte() {
        QFETCH(QString, dialect);
        QFETCH(QString, extension);
        QFETCH(QString, nonce);
        Conversation talk("randomx", dialect);
        logIn(talk, job({{"blob", blob(nonce)}}), {extension});
        QTEST(talk.job->nonces, "first");
        QCOMPARE(toHex(talk.job->input(0)), blob());
        talk.notify("job", text(job()));
        QTEST(talk.job->nonces.last, "lastOfNextJob");
    }

    void nicehashsHostGetsItsNonces() {
        const QString hint = parseEndpoint({.url = "randomxmonero.auto.nicehash.com:9200"})->dialect;
        QCOMPARE(stratum::dialectsToTry(traitsOf("randomx"), "", hint)->front().name, "monero-nicehash");
        QCOMPARE(stratum::dialectsToTry(traitsOf("randomx"), "", "")->size(), 1U);
    }

    void onlyANewBlockWithdrawsJobs() {
        Conversation talk("randomx", "");
        logIn(talk);
        const JobPtr first = talk.job;
        talk.notify("job", text(job({{"job_id", "b"}, {"blob", blob("00000000", "$1", "$4")}})));
        talk.session.submit(shareFor(first, 1));
        talk.answer("submit", "'error':{'message':'Invalid job id'}");
        QCOMPARE(talk.answers.at(0).verdict, Verdict::Stale);
        QVERIFY(!talk.ending);
        talk.notify("job", text(job({{"job_id", "c"}, {"blob", blob("00000000", "$5")}})));
        talk.session.submit(shareFor(first, 2));
        QCOMPARE(talk.answers.at(1).reason, "the pool has withdrawn its job");
    }

    void refusedShares_data() {
        QTest::addColumn<Verdict>("verdict");
        QTest::addColumn<bool>("ends");
        for (const char* reason : {"Low difficulty share", "Duplicate share"})
            QTest::newRow(reason) << Verdict::Rejected << false;
        for (const char* reason : {"Block expired", "Block outdated", "Stale share"})
            QTest::newRow(reason) << Verdict::Stale << false;
        for (const char* reason : {"Unauthenticated", "your IP is banned", "IP Address currently banned", "Banned"})
            QTest::newRow(reason) << Verdict::Rejected << true;
        QTest::newRow("Invalid job id") << Verdict::Stale << true;
    }

    void refusedShares() {
        for (const QString reply : {"'error':{'code':-1,'message':'%1'}", "'result':{'status':'%1'}"}) {
            Conversation talk("randomx", "");
            logIn(talk);
            talk.session.submit(shareFor(talk.job));
            talk.answer("submit", reply.arg(QTest::currentDataTag()));
            QTEST(talk.answers.at(0).verdict, "verdict");
            QTEST(talk.failure().contains(QTest::currentDataTag()), "ends");
        }
    }

    void keepsAQuietConnectionAlive() {
        PoolTimings timings = patientTimings();
        timings.keepAlive = 5ms;
        Conversation talk("randomx", "", {"wallet"}, timings);
        logIn(talk);
        // P2Pool never answers these.
        QTRY_VERIFY_WITH_TIMEOUT(talk.sent.size() > 3, kWaitMs);
        QCOMPARE(talk.last("keepalived")["params"].toObject(), (QJsonObject{{"id", "s1"}}));
        talk.answer("keepalived", "'result':{'status':'KEEPALIVED'}");
        const size_t before = talk.sent.size();
        QTRY_VERIFY_WITH_TIMEOUT(talk.sent.size() > before, kWaitMs);
        talk.answer("keepalived", "'error':{'message':'Unauthenticated'}");
        QVERIFY(talk.failure().contains("ended the session"));
    }

    void aKeepAliveThatFindsTheConnectionDeadIsNotBlamed() {
        PoolTimings timings = patientTimings();
        timings.keepAlive = 5ms;
        Conversation talk("randomx", "", {"wallet"}, timings);
        logIn(talk);
        QTRY_VERIFY_WITH_TIMEOUT(!talk.last("keepalived").isEmpty(), kWaitMs);
        talk.answer("keepalived", "'result':{'status':'KEEPALIVED'}");
        const size_t before = talk.sent.size();
        QTRY_VERIFY_WITH_TIMEOUT(talk.sent.size() > before, kWaitMs);
        talk.session.connectionLost();
        QVERIFY(talk.ending && !talk.ending->suspect);
    }

    void workForAnotherHashIsNamedAndWithdrawn_data() {
        QTest::addColumn<QJsonObject>("changes");
        QTest::newRow("RandomX 2 (rx/2)") << QJsonObject{{"algo", "rx/2"}};
        QTest::newRow("for cn/r") << QJsonObject{{"algo", "cn/r"}, {"seed_hash", QJsonValue()}};
        QTest::newRow("for rx/wow") << QJsonObject{{"algo", "rx/wow"}};
        QTest::newRow("version 17") << QJsonObject{{"blob", blob().replace(0, 2, "11")}, {"algo", "rx/0"}};
        QTest::newRow("CryptoNight") << QJsonObject{{"seed_hash", QJsonValue()}};
    }

    void workForAnotherHashIsNamedAndWithdrawn() {
        QFETCH(QJsonObject, changes);
        ScriptedPool pool;
        pool.script = [&](const stratum::Message& request) {
            pool.send(stratum::resultLine(request.id, QJsonObject{{"id", "s1"}, {"job", job()}}) + '\n');
            return true;
        };
        Miner miner({pool.settings()}, traitsOf("randomx"));
        AWAIT(miner.job);
        pool.send(stratum::requestLine({}, {.method = "job", .named = job(changes)}) + '\n');
        AWAIT(miner.status().state == PoolState::Refused);
        QVERIFY(!miner.job && miner.jobs.size() == 1);
        const QString detail = miner.status().detail.english();
        QVERIFY2(detail.contains(QTest::currentDataTag()) && detail.contains("nothing is hashed"), qPrintable(detail));
    }

    void malformedJobsArePassedOver() {
        for (const auto& [member, value, cause] : {std::tuple("blob", blob().first(84), "too short"),
                                                   {"blob", QString(816, u'0'), "too long"},
                                                   {"target", "b88d06", "4 or 8 bytes"},
                                                   {"target", "00000000", "target of zero"},
                                                   {"seed_hash", "22", "seed hash"},
                                                   {"job_id", "", "id is missing"}}) {
            Conversation talk("randomx", "");
            logIn(talk, job({{member, value}}));
            QVERIFY2(!talk.job && !talk.ending && talk.log.contains(cause), qPrintable(talk.log));
        }
    }

    void refusedLogins() {
        for (const auto& [reason, remedy, needsOwner] :
             {std::tuple("Invalid payment address provided", "Check the wallet", true),
              {"Disconnected from P2Pool network", "not ready", false},
              {"No block template yet. Please wait.", "not ready", false},
              {"Unknown method", "are for randomx", true}}) {
            Conversation talk("randomx", "");
            talk.answer("login", QString("'error':{'message':'%1'}").arg(reason));
            QVERIFY2(talk.failure().contains(remedy), qPrintable(talk.failure()));
            QCOMPARE(talk.ending->failure.needsOwner, needsOwner);
        }
    }

    void anotherCoinsPoolIsNamed() {
        Conversation monero("randomx", "");
        monero.notify("mining.notify", "['a','$1','$2','$3',true,100,'1b016cad']");
        QVERIFY(monero.failure().contains("a job for KawPow, not for randomx"));
        Conversation kawpow("kawpow", "");
        kawpow.logIn("[null,'01']");
        kawpow.notify("job", text(job()));
        QVERIFY(kawpow.failure().contains("RandomX/CryptoNight, not for kawpow"));
    }
};

QTEST_GUILESS_MAIN(MoneroTest)
#include "monero_test.moc"
