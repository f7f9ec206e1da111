#include "core/algorithms/searcher.h"
#include "core/pools/stratum/dialects.h"
#include "core/practice/practice_pool.h"
#include "core/practice/vardiff.h"
#include "tests/pools/fixtures.h"
#include "tests/pools/sample_traits.h"

#include <QSemaphore>
#include <QTcpSocket>
#include <QTest>
#include <QtEndian>

#include <random>

using namespace headframe;
using namespace headframe::test;
using namespace std::chrono_literals;
using practice::Vardiff;

namespace {

/// A real algorithm's traits and chain with a hash that costs nothing.
class CheapAlgorithm : public Algorithm {
public:
    /// With a dialect, the traits are a sample's that speaks only that one.
    explicit CheapAlgorithm(const QString& name, const QString& dialect = {})
        : m_real(algorithmNamed(name)), m_traits(dialect.isEmpty() ? m_real->traits() : sampleTraits(dialect)) {}

    const AlgorithmTraits& traits() const override { return m_traits; }
    Result<> check(const ChainPoint& point) const override { return m_real->check(point); }
    ChainPoint pointAt(quint64 height) const override { return m_real->pointAt(height); }
    quint64 dagBytes(const ChainPoint& /*point*/) const override { return 0; }
    std::vector<TuningParameter> tuningSpace(const DeviceFacts& /*device*/) const override { return {}; }
    std::unique_ptr<Searcher> createSearcher(const SearcherSetup& /*setup*/) const override { return nullptr; }

    Result<ReferencePtr> reference(const ChainPoint& point, std::stop_token stop) const override {
        if (neverReady) {
            QSemaphore stopped;
            const std::stop_callback wake(stop, [&] { stopped.release(); });
            asked = true;
            stopped.acquire();
            return fail(Text::verbatim("stopped"));
        }
        return std::make_shared<Hasher>(traits(), point);
    }

    /// The first share from `nonceOffset` on that meets the job's target, or that misses it.
    Share mine(const JobPtr& job, quint64 nonceOffset = 0, bool meeting = true) const {
        Share share = shareFor(job, nonceOffset, job->rollCount - 1);
        if (job->versionMask != 0)
            qToLittleEndian(qFromLittleEndian<quint32>(share.input.constData()) ^ job->versionMask, share.input.data());
        for (const Hasher hasher(traits(), job->point);; ++share.nonce) {
            share.digest = hasher.hash(share.input, share.nonce);
            if (job->target.isMetBy(share.digest.hash, traits().layout.hashOrder) == meeting)
                return share;
        }
    }

    bool neverReady = false;
    mutable std::atomic<bool> asked = false;

private:
    struct Hasher : Reference {
        Hasher(const AlgorithmTraits& traits, const ChainPoint& point)
            : layout(traits.layout),
              height(stratum::practiceDialect(traits).jobsHaveHeight ? point.height.value() : 0) {}

        Digest hash(QByteArrayView input, quint64 nonce) const override {
            return cheapDigest(layout, input, nonce, height);
        }

        WorkLayout layout;
        quint64 height;
    };

    AlgorithmPtr m_real;
    AlgorithmTraits m_traits;
};

/// A miner without the client's scruples, which sends whatever share it is given.
class BluntMiner {
public:
    BluntMiner(const PoolSettings& pool, const AlgorithmTraits& traits)
        : m_codec(stratum::dialectsToTry(traits, pool.dialect, {})->front().createCodec(traits, {pool.user})) {
        QObject::connect(&m_socket, &QTcpSocket::readyRead, [this] {
            while (m_socket.canReadLine())
                hear(stratum::parseMessage(m_socket.readLine()).value());
        });
        m_socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(QUrl(pool.url).port()));
        if (const auto subscription = m_codec->subscribe())
            send("subscribe", *subscription);
        send("login", m_codec->authorize());
    }

    /// `accepted`, or the pool's reason.
    QString verdictOn(const Share& share) {
        m_verdict.reset();
        send("share", *m_codec->submit(share));
        return QTest::qWaitFor([this] { return m_verdict.has_value(); }, kWaitMs) ? *m_verdict : "no answer";
    }

    bool sendsHash(const Share& share) const { return m_codec->submit(share)->named.contains("result"); }

    JobPtr job;

private:
    void send(const char* id, const stratum::Request& request) { m_socket.write(requestLine(id, request) + '\n'); }

    void hear(const stratum::Message& message) {
        if (m_codec->isNotification(message)) {
            if (const JobPtr next = m_codec->notified(message).value().job)
                job = next;
        } else if (message.id == "subscribe") {
            QVERIFY(m_codec->subscribed(message.result));
        } else if (message.id == "login") {
            if (const JobPtr first = m_codec->authorized(message.result).value().job)
                job = first;
        } else if (message.id == "share") {
            m_verdict = message.error.value_or("accepted");
        }
    }

    std::unique_ptr<stratum::Codec> m_codec;
    std::optional<QString> m_verdict;
    QTcpSocket m_socket;
};

/// A steady miner against the difficulty control, in pretended time. It sends at most one share a millisecond.
struct Simulation {
    void run(double hashrate, Vardiff::Seconds duration) {
        for (const auto end = now + duration; now < end; now += 1ms) {
            const double chance = std::min(1.0, hashrate / 1000 / vardiff.hashesPerShare());
            if (std::bernoulli_distribution(chance)(random))
                vardiff.noteShare(vardiff.hashesPerShare(), now);
            if (now.time_since_epoch() % Vardiff::kReviewInterval == 0ms)
                vardiff.review(now);
        }
    }

    Vardiff vardiff;
    std::mt19937 random;
    Vardiff::Time now{};
};

void addAlgorithmRows() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("dialect");
    for (const AlgorithmPtr& algorithm : standardRegistry().all())
        QTest::newRow(qPrintable(algorithm->traits().name)) << algorithm->traits().name << QString();
    for (const stratum::Dialect& dialect : stratum::allDialects())
        QTest::addRow("dialect %s", qPrintable(dialect.name)) << QString("kawpow") << dialect.name;
}

/// Among the last blocks of a RandomX key, where the next one is announced.
constexpr quint64 kHeight = 488 * 2048 + 1;

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void acceptsHonestSharesAcrossBlocks_data() { addAlgorithmRows(); }
    void acceptsHonestSharesAcrossBlocks() {
        QFETCH(QString, name);
        QFETCH(QString, dialect);
        const auto algorithm = std::make_shared<CheapAlgorithm>(name, dialect);
        PracticePool pool(
            algorithm,
            {.height = kHeight, .blockTime = 100ms, .shareTime = 1ms, .expectedHashrate = 8000, .graceTime = 10min});
        Miner miner({pool.listen().value()}, algorithm->traits());
        QTRY_VERIFY_WITH_TIMEOUT(miner.jobs.size() >= 4, kWaitMs);

        // An ETHPROXY client also asks for the job that was pushed at its login.
        std::vector<JobPtr> jobs;
        std::ranges::unique_copy(miner.jobs, std::back_inserter(jobs), {}, [](const JobPtr& job) { return job->id; });
        QSet<QByteArray> inputs;
        for (const JobPtr& job : jobs) {
            inputs.insert(job->input(0));
            miner.profile.submit(algorithm->mine(job));
        }
        QCOMPARE(inputs.size(), std::ssize(jobs));
        QTRY_COMPARE_WITH_TIMEOUT(miner.answers.size(), jobs.size(), kWaitMs);
        QVERIFY2(miner.count(Verdict::Accepted) == std::ssize(jobs), qPrintable(miner.said));
        QCOMPARE(miner.job->versionMask != 0, algorithm->traits().rollsVersions);
        if (stratum::practiceDialect(algorithm->traits()).jobsHaveHeight) {
            QTRY_VERIFY_WITH_TIMEOUT(miner.job->point.height > kHeight, kWaitMs);
            QVERIFY(algorithm->check(miner.job->point));
            if (!miner.job->point.key.isEmpty())
                QCOMPARE(miner.job->point, algorithm->pointAt(*miner.job->point.height));
        }
    }

    void rejectsBadShares_data() { addAlgorithmRows(); }
    void rejectsBadShares() {
        QFETCH(QString, name);
        QFETCH(QString, dialect);
        const auto algorithm = std::make_shared<CheapAlgorithm>(name, dialect);
        PracticePool pool(algorithm, {.height = kHeight, .blockTime = 0ms, .shareTime = 1s, .expectedHashrate = 8});
        pool.setMinersIdle(true);
        BluntMiner miner(pool.listen().value(), algorithm->traits());
        QTRY_VERIFY_WITH_TIMEOUT(miner.job, kWaitMs);

        const Share good = algorithm->mine(miner.job);
        QCOMPARE(miner.verdictOn(good), "accepted");
        QCOMPARE(miner.verdictOn(good), "duplicate share");
        QCOMPARE(miner.verdictOn(algorithm->mine(miner.job, 1000, false)), "low difficulty share");
        if (Share wrong = algorithm->mine(miner.job, 2000); wrong.digest.mix) {
            wrong.digest.mix->back() ^= 1;
            QCOMPARE(miner.verdictOn(wrong), "wrong mix");
        } else if (miner.sendsHash(wrong)) {
            wrong.digest.hash[0] ^= 1;
            QCOMPARE(miner.verdictOn(wrong), "wrong hash");
        }
    }

    void refusesThePreviousBlockAfterItsGrace() {
        const auto algorithm = std::make_shared<CheapAlgorithm>("kawpow");
        PracticePool pool(algorithm, {.height = kHeight, .blockTime = 50ms, .expectedHashrate = 1, .graceTime = 0ms});
        BluntMiner miner(pool.listen().value(), algorithm->traits());
        QTRY_VERIFY_WITH_TIMEOUT(miner.job, kWaitMs);
        const JobPtr old = miner.job;
        QTRY_VERIFY_WITH_TIMEOUT(miner.job->point != old->point, kWaitMs);
        QCOMPARE(miner.verdictOn(algorithm->mine(old)), "stale job");
    }

    void easesInSilenceButNotWhileMinersAreIdle() {
        const auto algorithm = std::make_shared<CheapAlgorithm>("kawpow");
        PracticePool pool(algorithm, {.height = kHeight, .blockTime = 100ms, .expectedHashrate = 1e9});
        pool.setMinersIdle(true);
        Miner miner({pool.listen().value()}, algorithm->traits());
        QTRY_VERIFY_WITH_TIMEOUT(miner.jobs.size() > 8, kWaitMs);
        QCOMPARE(miner.job->target, miner.jobs.front()->target);
        pool.setMinersIdle(false);
        QTRY_VERIFY_WITH_TIMEOUT(miner.job->target > miner.jobs.front()->target, kWaitMs);
    }

    void hardensOnABurstWithoutLosingItsShares() {
        const auto algorithm = std::make_shared<CheapAlgorithm>("sha256d");
        PracticePool pool(algorithm, {.blockTime = 0ms, .shareTime = 1h, .expectedHashrate = 0});
        Miner miner({pool.listen().value()}, algorithm->traits());
        QTRY_VERIFY_WITH_TIMEOUT(miner.job, kWaitMs);
        const JobPtr first = miner.job;
        constexpr int burst = 3000;
        for (quint64 share = 0; share < burst; ++share)
            miner.profile.submit(algorithm->mine(first, 100 * share));
        QTRY_COMPARE_WITH_TIMEOUT(miner.count(Verdict::Accepted), burst, kWaitMs);
        QVERIFY(miner.jobs.at(1)->target.expectedHashes() > 100);
    }

    void keepsServingAndStopsWhileAReferenceIsSlow() {
        const auto algorithm = std::make_shared<CheapAlgorithm>("kawpow");
        algorithm->neverReady = true;
        PracticePool pool(algorithm, {.height = kHeight, .blockTime = 20ms, .expectedHashrate = 1});
        Miner miner({pool.listen().value()}, algorithm->traits());
        QTRY_VERIFY_WITH_TIMEOUT(miner.job, kWaitMs);
        miner.profile.submit(algorithm->mine(miner.job));
        QTRY_VERIFY_WITH_TIMEOUT(algorithm->asked, kWaitMs);
        const size_t before = miner.jobs.size();
        QTRY_VERIFY_WITH_TIMEOUT(miner.jobs.size() > before + 2, kWaitMs);
        QVERIFY(miner.answers.empty());
    }

    void refusesAHeightBeyondTheAlgorithm() {
        QVERIFY(!PracticePool(algorithmNamed("kawpow"), {.height = 1ULL << 50}).listen());
    }

    void difficultyConverges_data() {
        QTest::addColumn<double>("guess");
        QTest::addColumn<double>("hashrate");
        QTest::addColumn<double>("shareSeconds");
        for (const double guess : {50.0, 1e6, 1e10})
            for (const double hashrate : {50.0, 1e6, 1e10})
                for (const double seconds : {0.02, 2.0})
                    QTest::addRow("%g to %g at %g s", guess, hashrate, seconds) << guess << hashrate << seconds;
    }

    void difficultyConverges() {
        QFETCH(double, guess);
        QFETCH(double, hashrate);
        QFETCH(double, shareSeconds);
        constexpr unsigned trials = 20;
        unsigned nearSoon = 0;
        unsigned nearLater = 0;
        for (unsigned seed = 0; seed < trials; ++seed) {
            Simulation simulation{Vardiff(guess, Vardiff::Seconds(shareSeconds), {}), std::mt19937(seed)};
            const auto isWithin = [&](double factor) {
                const double ratio = simulation.vardiff.hashesPerShare() / (hashrate * shareSeconds);
                return ratio < factor && ratio > 1 / factor;
            };
            simulation.run(hashrate, 6s);
            nearSoon += isWithin(10) ? 1 : 0;
            simulation.run(hashrate, Vardiff::Seconds(15 * shareSeconds));
            nearLater += isWithin(2.5) ? 1 : 0;
        }
        QVERIFY2(nearSoon >= trials - 2 && nearLater >= trials - 2,
                 qPrintable(QString("%1, %2").arg(nearSoon).arg(nearLater)));
    }

    void difficultyFollowsAMinerThatSlowsDown() {
        Simulation simulation{Vardiff(1e9, 200ms, {}), std::mt19937(1)};
        simulation.run(1e9, 10s);
        simulation.run(1e3, 10s);
        QVERIFY(simulation.vardiff.hashesPerShare() > 50 && simulation.vardiff.hashesPerShare() < 800);
    }
};

QTEST_GUILESS_MAIN(PracticeTest)
#include "practice_test.moc"
