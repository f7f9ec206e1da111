#include "core/pools/nodes/json_rpc.h"
#include "core/pools/profile_pools.h"
#include "tests/coins/known_addresses.h"
#include "tests/nodes/node_samples.h"
#include "tests/nodes/real_node.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

#define EVENTUALLY(condition)                                                                                          \
    QTRY_VERIFY2_WITH_TIMEOUT(condition, qPrintable(solo.status().detail.english()), kPatienceMs)

namespace {

struct Solo {
    explicit Solo(const PoolSettings& node) : profile({.coin = "monero", .pools = {node}}, kRandomx, state.path()) {
        QObject::connect(&profile, &ProfilePools::jobChanged, [this](const JobPtr& next) { job = next; });
        QObject::connect(&profile, &ProfilePools::shareAnswered,
                         [this](const Share&, int, Verdict given) { verdict = given; });
    }

    PoolStatus status() const { return profile.statuses().front(); }

    JobPtr job;
    std::optional<Verdict> verdict;
    QTemporaryDir state;
    ProfilePools profile;
};

} // namespace

/// Solo mining against a real monerod: offline, on a private chain, with a login and a restricted second port.
class MonerodTest : public QObject {
    Q_OBJECT

    PoolSettings settings(bool restricted = false) const {
        return {.url = "http://127.0.0.1:" + m_ports[restricted ? 1 : 0],
                .user = "user",
                .password = "secret",
                .coinbaseAddress = m_address};
    }

    /// Null if it fails.
    QJsonValue call(const QString& method, const QJsonObject& parameters = {}) const {
        HttpRequest request = rpcRequestByName(method, parameters);
        request.path = "/json_rpc";
        return callNode(settings(), request, HttpLogin::Digest).value_or(QJsonValue());
    }

    quint64 nextHeight() const { return call("get_block_count")["count"].toInteger(); }

    /// Runs one command on the test's wallet, and gives what it printed.
    QString wallet(const QStringList& arguments) const {
        Daemon process("monero-wallet-cli", QStringList{"--password", "", "--log-file", m_folder.filePath("wallet.log"),
                                                        "--shared-ringdb-dir", m_folder.filePath("rings")} +
                                                arguments);
        process.closeWriteChannel();
        process.waitForFinished(kPatienceMs);
        return QString::fromUtf8(process.readAll());
    }

    /// Only the wallet's keys can tell whom a block pays.
    qsizetype rewardsReceived() const {
        return wallet({"--wallet-file", m_folder.filePath("wallet"), "--daemon-address", "127.0.0.1:" + m_ports[0],
                       "--daemon-login", "user:secret", "--daemon-ssl", "disabled", "--allow-mismatched-daemon-version",
                       "--command", "refresh"})
            .count("txid");
    }

    QTemporaryDir m_folder;
    const std::vector<QString> m_ports = freePorts(3);
    QString m_address;
    std::unique_ptr<Daemon> m_node;

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("monerod").isEmpty())
            QSKIP("monerod is not installed. `./run tests` installs it.");
        const QStringList offline = QProcess::splitCommand(
            u"--regtest --offline --fixed-difficulty 20 --non-interactive --no-igd --no-zmq --disable-dns-checkpoints "
            u"--check-updates disabled --p2p-bind-ip 127.0.0.1 --rpc-bind-ip 127.0.0.1 --rpc-login user:secret");
        m_node = std::make_unique<Daemon>(
            "monerod", offline + QStringList{"--data-dir", m_folder.filePath("node"), "--rpc-bind-port", m_ports[0],
                                             "--rpc-restricted-bind-port", m_ports[1], "--p2p-bind-port", m_ports[2]});
        // A wallet made in the usual way would pass over all blocks below the main network's height.
        const QJsonObject recipe{{"version", 1},
                                 {"filename", m_folder.filePath("wallet")},
                                 {"scan_from_height", 1},
                                 {"spendkey", QString("01").repeated(32)}};
        QFile file(m_folder.filePath("wallet.json"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(QJsonDocument(recipe).toJson()) > 0 && file.flush());
        const QString made = wallet({"--offline", "--generate-from-json", file.fileName(), "--command", "address"});
        m_address = QRegularExpression(R"(\b4\w{94}\b)").match(made).captured();
        QVERIFY2(!m_address.isEmpty(), qPrintable(made));
        QTRY_COMPARE_WITH_TIMEOUT(nextHeight(), 1U, kPatienceMs);
    }

    void rigsAndRenewalsGetBlobsOfTheirOwn() {
        Solo solo(settings());
        const Solo other(settings(true));
        EVENTUALLY(solo.job && other.job);
        const JobPtr first = solo.job;
        solo.profile.requestFreshWork();
        EVENTUALLY(solo.job != first);
        // The Merkle roots, since the time in the header would differ anyway.
        const auto root = [](const JobPtr& job) { return job->input(0).sliced(43); };
        QCOMPARE((QSet{root(first), root(solo.job), root(other.job)}).size(), 3);
        QCOMPARE(solo.job->networkTarget->expectedHashes(), 20.0);
    }

    void aNewBlockSwitchesWork() {
        const Solo solo(settings());
        const quint64 first = nextHeight();
        EVENTUALLY(solo.job && solo.job->point.height == first);
        call("generateblocks", {{"wallet_address", kMoneroAddress}, {"amount_of_blocks", 1}});
        EVENTUALLY(solo.job->point.height == first + 1);
    }

    void mistakesAreNamed() {
        for (const auto& [member, value, expected] :
             {std::tuple(&PoolSettings::password, QString("wrong"), "refused the login"),
              {&PoolSettings::coinbaseAddress, kMoneroStagenetAddress, "(fakechain). This is a stagenet address"},
              {&PoolSettings::coinbaseAddress, m_address.chopped(1), "missing character"},
              {&PoolSettings::coinbaseAddress, kMoneroSubaddress, "primary address"}}) {
            PoolSettings node = settings();
            node.*member = value;
            const Solo solo(node);
            EVENTUALLY(solo.status().state == PoolState::Refused);
            QVERIFY2(solo.status().detail.english().contains(expected), qPrintable(solo.status().detail.english()));
        }
    }

    // monerod makes itself a certificate, and ties a digest login to the connection that it began on.
    void aPinnedCertificateGoesWithALogin() {
        PoolSettings node = settings(true);
        node.url.replace("http", "https");
        {
            const Solo solo(node);
            EVENTUALLY(solo.status().state == PoolState::Refused);
            node.tlsFingerprint = QRegularExpression("[0-9a-f]{64}").match(solo.status().detail.english()).captured();
        }
        const Solo solo(node);
        EVENTUALLY(solo.job || solo.status().state > PoolState::Active);
        QVERIFY2(solo.job, qPrintable(solo.status().detail.english()));
    }

    void aWrongNonceIsRejected() {
        Solo solo(settings());
        EVENTUALLY(solo.job);
        // One nonce in twenty makes a block by chance.
        for (int attempt = 0; attempt < 10 && solo.verdict != Verdict::Rejected; ++attempt) {
            solo.verdict.reset();
            solo.profile.submit({.job = solo.job, .input = solo.job->input(0)});
            EVENTUALLY(solo.verdict && solo.job);
        }
        QCOMPARE(solo.verdict, Verdict::Rejected);
    }

    void minedBlocksAreAcceptedAndReachTheWallet() {
        Daemon miner(qEnvironmentVariable("HEADFRAME_CLI"),
                     QProcess::splitCommand(QString("mine --coin monero --algo randomx --set light=1 --set "
                                                    "low-priority=0 --json -o %1 -u user -p secret --coinbase-addr %2")
                                                .arg(settings(true).url, m_address)));
        QByteArray output;
        const auto hasThree = [&] { return (output += miner.readAll()).count("The node accepted block") >= 3; };
        QVERIFY2(QTest::qWaitFor([&] { return hasThree() || miner.state() == QProcess::NotRunning; }, kPatienceMs) &&
                     hasThree(),
                 output.constData());
        miner.terminate();
        QVERIFY(miner.waitForFinished(kPatienceMs));
        const QJsonObject summary = QJsonDocument::fromJson(miner.readAll().trimmed().split('\n').last()).object();
        QVERIFY(summary["accepted"].toInt() >= 3);
        QCOMPARE(summary["rejected"].toInt() + summary["miscomputed"].toInt(), 0);
        QVERIFY(rewardsReceived() >= summary["accepted"].toInt());
    }
};

QTEST_GUILESS_MAIN(MonerodTest)
#include "monerod_test.moc"
