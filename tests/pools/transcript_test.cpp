#include "core/pools/stratum/dialects.h"
#include "tests/pools/fixtures.h"
#include "tests/support/public_data.h"

#include <QJsonDocument>
#include <QTest>
#include <QtEndian>

using namespace headframe;
using namespace headframe::stratum;

namespace {

/// A codec after it has heard the pool's side of a public transcript.
struct Replay {
    Replay(const QJsonObject& transcript, const QString& dialect)
        : algorithm(test::algorithmNamed(transcript["algorithm"].toString())),
          expected(transcript["expect"].toObject()),
          codec(dialectsToTry(algorithm->traits(), dialect, {})
                    ->front()
                    .createCodec(algorithm->traits(), {"WALLET", "x", "WORKER"})) {
        for (const auto& entry : transcript["messages"].toArray()) {
            const QJsonObject object = entry.toObject()["json"].toObject();
            const Message message = parseMessage(QJsonDocument(object).toJson()).value();
            if (entry.toObject()["from"] == "miner")
                recorded[message.method] = object;
            else if (codec->isNotification(message))
                hear(codec->notified(message).value());
            else if (message.result.isObject())
                hear(codec->configured(message.result));
            else if (message.result.isArray())
                hear(codec->subscribed(message.result).map([] { return Notice{}; }).value());
        }
    }

    void hear(const Notice& notice) {
        if (notice.job)
            jobs.push_back(notice.job);
    }

    bool matchesRecording(const Request& request) const {
        const QJsonObject wire = recorded.value(request.method);
        return wire["params"] == request.params && (!wire.contains("worker") || wire["worker"] == request.worker);
    }

    AlgorithmPtr algorithm;
    QJsonObject expected;
    std::unique_ptr<Codec> codec;
    std::vector<JobPtr> jobs;
    QMap<QString, QJsonObject> recorded;
};

std::optional<QJsonObject> transcript(const QString& name) {
    return test::publicJson("vectors/transcripts/" + name + ".json");
}

} // namespace

class TranscriptTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!transcript("ergo-share"))
            QSKIP("The public transcripts are not beside the checkout.");
    }

    void bitcoinHeadersAndSubmissions_data() {
        QTest::addColumn<quint64>("roll");
        QTest::addColumn<quint32>("rolledVersion");
        QTest::addColumn<quint32>("rolledTime");
        QTest::newRow("stratum-v1-scrypt") << 0ULL << 0U << 0U;
        QTest::newRow("stratum-v1-sha256d-testnet") << 0x01000000ULL << 0U << 0x504e86edU;
        QTest::newRow("stratum-v1-sha256d-version-rolling") << 0x17ULL << 0x20b44000U << 0U;
    }

    void bitcoinHeadersAndSubmissions() {
        QFETCH(quint64, roll);
        QFETCH(quint32, rolledVersion);
        QFETCH(quint32, rolledTime);
        const Replay replay(*transcript(QTest::currentDataTag()), "stratum-v1");
        const JobPtr job = replay.jobs.at(0);
        const QString nonce = replay.recorded["mining.submit"]["params"][4].toString();
        Share share = test::shareFor(job, *parseHexNumber(nonce), roll);
        if (rolledVersion != 0)
            qToLittleEndian(rolledVersion, share.input.data());
        if (rolledTime != 0)
            qToLittleEndian(rolledTime, share.input.data() + 68);

        QCOMPARE(job->versionMask, rolledVersion != 0 ? 0x1fffe000U : 0U);
        QCOMPARE(toHex(share.input), replay.expected["header"].toString().left(2 * 76) + "00000000");
        QCOMPARE(job->target.toHex(), replay.expected["share_target"].toString());
        const Hash hash = replay.algorithm->reference({}).value()->hash(share.input, share.nonce).hash;
        QCOMPARE(toHex(hash), replay.expected["hash"].toString());
        QVERIFY(job->target.isMetBy(hash, ByteOrder::LittleEndian));
        QCOMPARE(job->networkTarget->isMetBy(hash, ByteOrder::LittleEndian), replay.expected["solves_block"].toBool());
        QVERIFY(replay.matchesRecording(*replay.codec->submit(share)));
    }

    void jobsAndSubmissions_data() {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<QString>("input");
        QTest::addColumn<quint64>("nonce");
        QTest::addColumn<int>("freeBits");
        QTest::addColumn<QString>("mix");
        QTest::addColumn<quint64>("height");
        QTest::newRow("kawpow-mainnet-block")
            << "kawpow" << "3afceaa9" << 0x504c0000204b556dULL << 48
            << "60cf4a1b02238f71f4583601dd40ec4e2366b063ebdb18770257f3046d5ba7fd" << 1220400ULL;
        QTest::newRow("ethereumstratum-ethash")
            << "ethereumstratum" << "fc12eb20" << 0xa2eea0cfae7df760ULL << 40 << "" << 0ULL;
        QTest::newRow("ethproxy-etchash") << "ethproxy" << "e3c03345" << 0xff2b000015b0c4dcULL << 64
                                          << "2352df3a7c7911c9bdafb65bf2665f30938faaee96259a88f18d88e4e6a7b577" << 0ULL;
        QTest::newRow("ergo-share") << "ergo" << "9dbb7796" << 0x961833e73592d373ULL << 48 << "" << 535357ULL;
    }

    void jobsAndSubmissions() {
        QFETCH(QString, dialect);
        QFETCH(QString, input);
        QFETCH(quint64, nonce);
        QFETCH(int, freeBits);
        QFETCH(QString, mix);
        QFETCH(quint64, height);
        const Replay replay(*transcript(QTest::currentDataTag()), dialect);
        const JobPtr job = replay.jobs.at(0);
        QVERIFY(toHex(job->input(0)).startsWith(input));
        QCOMPARE(job->point.height.value_or(0), height);
        QVERIFY(replay.algorithm->check(job->point));
        const quint64 free = ~0ULL >> (64 - freeBits);
        QCOMPARE(job->nonces, (NonceRange{nonce & ~free, nonce | free}));

        const Target written = *Target::fromHex(replay.expected["share_target"].toString());
        QCOMPARE(job->target, dialect == "ergo" ? written.previous() : written);
        QVERIFY(job->target.isMetBy(*parseHash(replay.expected["hash"].toString()), ByteOrder::BigEndian));

        const Share share{.job = job, .nonce = nonce, .input = job->input(0), .digest = {.mix = parseHash(mix)}};
        QVERIFY(replay.matchesRecording(*replay.codec->submit(share)));
        if (const Request login = replay.codec->authorize(); replay.recorded.contains(login.method))
            QVERIFY(replay.matchesRecording(login));
    }

    void kawpowJobWithAForeignSeedIsStillMined() {
        const Replay replay(*transcript("kawpow-jobs-only"), "kawpow");
        QCOMPARE(replay.jobs.size(), 2U);
        QCOMPARE(replay.jobs[0]->nonces.first, 0xe6c7510000000000ULL);
        QCOMPARE(replay.jobs[1]->nonces.first, 0xebc8670000000000ULL);
        QCOMPARE(qRound(replay.jobs[1]->target.expectedHashes() / 1000),
                 replay.expected["hashes_per_share"].toInt() / 1000);
        QVERIFY(replay.algorithm->check(replay.jobs[1]->point));
        QCOMPARE(replay.algorithm->dagBytes(replay.jobs[1]->point), replay.algorithm->dagBytes(replay.jobs[0]->point));
    }

    void ergoJobWithoutADifficultyUsesItsOwnTarget() {
        const Replay replay(*transcript("ergo-job-only"), "ergo");
        QCOMPARE(replay.jobs.at(0)->target, Target::fromHex(replay.expected["share_target"].toString())->previous());
        QCOMPARE(replay.jobs.at(0)->point.height, 1803772U);
    }
};

QTEST_GUILESS_MAIN(TranscriptTest)
#include "transcript_test.moc"
