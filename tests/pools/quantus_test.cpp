#include "tests/pools/conversation.h"
#include "tests/support/public_data.h"

#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

QString job(const QString& id, const QString& more = "'extranonce':'3a37e843','target':'$1$1'") {
    return "{'job_id':'" + id + "','mining_hash':'$2'," + more + '}';
}

struct Mining : Conversation {
    explicit Mining(const QString& first = ::job("a")) : Conversation(dialectNamed("quantus")) {
        answer("login", "'result':{'id':'s1','status':'OK','job':" + first + '}');
    }

    QString nonceSentFor(const Share& share) {
        session.submit(share);
        return last("submit").value("params")["nonce"].toString();
    }
};

Target wide(const QString& digits) {
    return Target::fromHex(withHashes(digits), Hash::kMostBytes).value();
}

} // namespace

class QuantusTest : public QObject {
    Q_OBJECT

private slots:
    void kryptexTranscript() {
        const auto transcript = publicJson("vectors/transcripts/quantus-kryptex-share.json");
        if (!transcript)
            QSKIP("The public transcripts are not beside the checkout.");
        Conversation talk(dialectNamed("quantus"), {"WALLET", "", "WORKER"});
        const auto recorded = talk.replay(*transcript);
        QJsonObject login = talk.last("login")["params"].toObject();
        login["agent"] = "AGENT";
        QCOMPARE(login, recorded["login"].toObject());
        QCOMPARE(talk.job->target.expectedHashes(), 18253611008.0);

        // The recording lacks the share's own job, and its nonce is another miner's choice.
        QJsonObject submission = recorded["submit"].toObject();
        submission["job_id"] = talk.job->id;
        Share share = shareFor(talk.job);
        QVERIFY(toHex(share.input).sliced(64).startsWith(submission["nonce"].toString().first(8)));
        share.input = share.input.first(32) + *parseHex(submission["nonce"].toString());
        share.digest.hash = Hash::fromBytes(*parseHex(submission["result"].toString()));
        QVERIFY(talk.job->target.isMetBy(share.digest.hash, ByteOrder::BigEndian));
        talk.session.submit(share);
        QCOMPARE(talk.last("submit")["params"].toObject(), submission);
    }

    void luckyPoolTranscript() {
        const auto transcript = publicJson("vectors/transcripts/quantus-luckypool-jobs.json");
        if (!transcript)
            QSKIP("The public transcripts are not beside the checkout.");
        Conversation talk(dialectNamed("quantus"));
        talk.replay(*transcript);
        QCOMPARE(talk.job->id, "22768-10000000000");
        QVERIFY(toHex(talk.job->input(0))
                    .startsWith("d8797e03ff633526267709d6d2f2e32652cf03c57a429e7ca90017a7d1ee0c8f0004f005"));
        QCOMPARE(talk.job->target, Target::easiest(Hash::kMostBytes).dividedBy(1e10).previous());
        QCOMPARE(talk.log, "");
    }

    void theBoundIsExclusiveDownToItsLastByte() {
        const Mining talk;
        QVERIFY(!talk.job->target.isMetBy(wide("$1$1").bigEndian(), ByteOrder::BigEndian));
        QCOMPARE(talk.job->target, wide("$1$1").previous());
    }

    void aDifficultyStandsInForAMissingOrShortTarget() {
        for (const char* members : {"'difficulty':18253611008", "'difficulty':'18253611008','target':'000000003c3c'"}) {
            const Mining talk(job("a", members));
            QCOMPARE(talk.job->target, wide("00000000" + QString("3c").repeated(60)).previous());
        }
    }

    void everyRollAndCountIsAnotherNonceBehindTheExtranonce() {
        Mining talk;
        QSet<QString> nonces;
        for (const quint64 roll : {quint64{0}, quint64{1}, quint64{1} << 40, talk.job->rollCount - 1}) {
            for (const quint64 count : {quint64{0}, quint64{1}, talk.job->nonces.last})
                nonces.insert(talk.nonceSentFor(shareFor(talk.job, count, roll)));
        }
        QCOMPARE(nonces.size(), 12);
        for (const QString& nonce : nonces)
            QVERIFY(nonce.size() == 128 && nonce.startsWith("3a37e843"));
    }

    void theNonceIsNeverAllZeros() {
        const Mining talk(job("a", "'extranonce':'00000000','target':'$1$1'"));
        for (const quint64 roll : {quint64{0}, talk.job->rollCount - 1})
            QVERIFY(talk.job->input(roll).sliced(32, 32) != QByteArray(32, '\0'));
    }

    void onlyACleanJobWithdrawsTheOthers() {
        Mining talk;
        const JobPtr first = talk.job;
        talk.notify("job", job("bare"));
        talk.notify("job", "{'clean_jobs':false,'job':" + job("c") + '}');
        talk.session.submit(shareFor(first, 1));
        QVERIFY(talk.job->id == "c" && talk.answers.empty());
        talk.notify("job", "{'clean_jobs':true,'job':" + job("d") + '}');
        talk.session.submit(shareFor(first, 2));
        QCOMPARE(talk.answers.at(0).verdict, Verdict::Stale);
    }

    void refusalsLeaveTheConnectionOpen() {
        Mining talk;
        for (const auto& [reason, verdict] : {std::pair("Stale share", Verdict::Stale),
                                              {"Invalid job id", Verdict::Stale},
                                              {"Invalid nonce", Verdict::Rejected}}) {
            talk.session.submit(shareFor(talk.job, talk.sent.size()));
            talk.answer("submit", QString("'error':{'code':-1,'message':'%1'},'result':null").arg(reason));
            QCOMPARE(talk.answers.back().verdict, verdict);
        }
        QVERIFY(!talk.ending);
    }

    void malformedJobsArePassedOver() {
        for (const auto& [members, cause] :
             {std::pair("'target':'$1'", "target is not 128 hex digits"),
              {"'difficulty':0", "not a number above zero"},
              {"'difficulty':1e200", "target of zero"},
              {"'difficulty':1,'extranonce':'abc'", R"("extranonce" is not hex)"},
              {"'difficulty':1,'extranonce':'$1'", R"("extranonce" is over 24 bytes)"}}) {
            const Mining talk(job("a", members));
            QVERIFY2(!talk.job && !talk.ending && talk.log.contains(cause), qPrintable(talk.log));
        }
    }

    void aMoneroPoolIsNamedAtTheLogin() {
        const Mining talk("{'job_id':'a','blob':'$1$1','target':'b88d0600'}");
        QVERIFY(talk.failure().contains("a job for RandomX/CryptoNight"));
    }
};

QTEST_GUILESS_MAIN(QuantusTest)
#include "quantus_test.moc"
