// Ethash shares on their whole way: from a pool's job through the kernel to the wire, where Ethereum's own libethash
// judges them. Debian ships that library inside python3-pyethash.

#include "core/algorithms/searcher.h"
#include "core/pools/stratum/pool_side.h"
#include "tests/algorithms/fixtures.h"
#include "tests/pools/fixtures.h"
#include "tests/pools/scripted_pool.h"

#include <QDir>
#include <QLibrary>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

constexpr quint64 kHeight = 30'123;
/// Of epoch 1: Keccak-256 of 32 zero bytes.
const QString kSeed = "290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e563";
const QString kHeader = "a1b2c3d4e5f60718293a4b5c6d7e8f90ffeeddccbbaa99887766554433221100";
const QString kPrefix = "af4c";
/// One hash in sixteen meets it.
const QString kTarget = "0" + QString(63, u'f');

class Libethash {
public:
    using Bytes = std::array<char, 32>;
    struct Outcome {
        Bytes hash;
        Bytes mix;
        bool success;
    };

    bool load() {
        const QDir modules("/usr/lib/python3/dist-packages");
        const QString module = modules.entryList({"pyethash.cpython-3*.so"}).value(0);
        // Nothing of Python is called, but the module names its symbols.
        m_python.setFileNameAndVersion("python3." + module.section(u'-', 1, 1).mid(1), "1.0");
        m_python.setLoadHints(QLibrary::ExportExternalSymbolsHint);
        m_module.setFileName(modules.filePath(module));
        if (module.isEmpty() || !m_python.load() || !m_module.load())
            return false;
        m_light = reinterpret_cast<void* (*)(quint64)>(m_module.resolve("ethash_light_new"))(kHeight);
        return true;
    }

    Outcome compute(const QString& header, quint64 nonce) {
        Bytes bytes{};
        std::ranges::copy(QByteArray::fromHex(header.toLatin1()), bytes.begin());
        const auto function = m_module.resolve("ethash_light_compute");
        return reinterpret_cast<Outcome (*)(void*, Bytes, quint64)>(function)(m_light, bytes, nonce);
    }

private:
    QLibrary m_python;
    QLibrary m_module;
    void* m_light = nullptr;
};

QString hexOf(const Libethash::Bytes& bytes) {
    return QString::fromLatin1(QByteArray(bytes.data(), bytes.size()).toHex());
}

} // namespace

class LibethashTest : public QObject {
    Q_OBJECT

    Libethash m_judge;

    /// `mix` is empty in a dialect that sends none.
    bool isValid(const QString& nonce, const QString& mix) {
        const Libethash::Outcome outcome = m_judge.compute(kHeader, nonce.toULongLong(nullptr, 16));
        return outcome.success && hexOf(outcome.hash) <= kTarget && (mix.isEmpty() || mix == "0x" + hexOf(outcome.mix));
    }

    bool serve(ScriptedPool& pool, const QString& dialect, const stratum::Message& request) {
        const auto reply = [&](const QJsonValue& result) { pool.send(stratum::resultLine(request.id, result) + '\n'); };
        const auto notify = [&](const char* method, const QJsonArray& params) {
            pool.send(stratum::notificationLine(method, params) + '\n');
        };
        const auto text = [&](int index) { return request.params[index].toString(); };
        if (request.method == "mining.subscribe") {
            reply(QJsonArray{QJsonArray{"mining.notify", "1", "EthereumStratum/1.0.0"}, kPrefix});
        } else if (request.method == "eth_getWork") {
            reply(QJsonArray{"0x" + kHeader, "0x" + kSeed, "0x" + kTarget});
        } else if (request.method == "eth_submitWork") {
            reply(text(1) == "0x" + kHeader && isValid(text(0), text(2)));
        } else if (request.method == "mining.submit") {
            reply(dialect == "ethereumstratum" ? isValid(kPrefix + text(2), {}) : isValid(text(2), text(4)));
        } else {
            reply(true);
        }
        if (request.method == "mining.authorize" && dialect == "ethereumstratum") {
            notify("mining.set_difficulty", {0x1p-28});
            notify("mining.notify", {"7", kSeed, kHeader, true});
        } else if (request.method == "mining.authorize") {
            notify("mining.notify", {"7", "0x" + kHeader, "0x" + kSeed, "0x" + kTarget, true});
        }
        return true;
    }

private slots:
    void initTestCase() {
        if (!m_judge.load())
            QSKIP("python3-pyethash or libpython3 is not installed. `./run tests` installs both.");
    }

    void acceptsTheKernelsShares_data() {
        QTest::addColumn<QString>("dialect");
        for (const char* dialect : {"ethereumstratum", "ethash-legacy", "ethproxy"})
            QTest::newRow(dialect) << dialect;
    }

    void acceptsTheKernelsShares() {
        QFETCH(const QString, dialect);
        ScriptedPool pool;
        pool.script = [&](const stratum::Message& request) { return serve(pool, dialect, request); };
        PoolSettings settings = pool.settings();
        settings.dialect = dialect;
        const AlgorithmPtr ethash = algorithmNamed("ethash");
        Miner miner({settings}, ethash->traits());
        AWAIT(miner.job);

        const JobPtr job = miner.job;
        const auto searcher = ethash->createSearcher({firstDevice(), cacheFolder(), false});
        const StagePtr stage = searcher->prepare(job->point, {}, {});
        const std::vector<Candidate> found =
            searchNow(*stage, {{job->input(0)}, job->target, job->nonces.first, 128}).candidates;
        QVERIFY(!found.empty());
        for (const Candidate& each : found)
            miner.profile.submit({.job = job, .nonce = each.nonce, .input = each.input, .digest = each.digest});

        // The kernel has missed none, and the judge refuses what is wrong.
        std::vector<quint64> misses;
        for (quint64 nonce = job->nonces.first; nonce < job->nonces.first + 128; ++nonce) {
            if (!isValid(QString::number(nonce, 16), {}))
                misses.push_back(nonce);
        }
        QCOMPARE(found.size() + misses.size(), 128);
        miner.profile.submit({.job = job, .nonce = misses.back(), .input = job->input(0), .digest = found[0].digest});

        AWAIT(miner.answers.size() == found.size() + 1);
        QCOMPARE(miner.count(Verdict::Accepted), std::ssize(found));
        QCOMPARE(miner.count(Verdict::Rejected), 1);
    }
};

QTEST_GUILESS_MAIN(LibethashTest)
#include "libethash_test.moc"
