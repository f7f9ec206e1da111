#include "core/engine/engine.h"
#include "tests/nodes/solo_rig.h"
#include "tests/support/public_data.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <list>

using namespace headframe;
using namespace headframe::test;

namespace {

const HttpReply kErgoTimeout{500,
                             R"({"error":500,"reason":"internal.error","detail":"Ask timed out after [5000 ms]."})"};

/// Saves a block as the first release did for a Bitcoin node written as `node`, and gives its path.
QString saveAsFirstRelease(const QTemporaryDir& state, const QString& node) {
    const QByteArray body = R"({"method":"submitblock","params":["00"]})";
    const auto tag = [](const QByteArray& bytes) { return toHex(sha256d(bytes)).first(16); };
    const QString name = tag("getblocktemplate " + node.toUtf8()) + u'-' + tag(body) + ".json";
    const QString path = state.filePath("found-blocks/" + name);
    QDir(state.path()).mkdir("found-blocks");
    write(path, QJsonDocument({{"title", "block 7"}, {"path", ""}, {"body", QString::fromLatin1(body)}}).toJson());
    return path;
}

/// A block that can be neither sent nor saved, until `makeRoom`.
struct UnsavedBlock {
    void find() {
        write(state.filePath("found-blocks"), "");
        node.on("submitblock", HttpReply{0, ""});
        solo.emplace(settings, kSha256d, state);
        EVENTUALLY(solo->isAt(100));
        solo->pools.submit(solo->solution());
        EVENTUALLY(solo->log.contains("cannot be saved"));
    }
    void makeRoom() const { QFile::remove(state.filePath("found-blocks")); }

    QTemporaryDir state;
    MockNode node;
    PoolSettings settings = actAsBitcoinNode(node);
    std::optional<Solo> solo;
};

} // namespace

/// What becomes of a block between its finding and the node's verdict.
class FoundBlocksTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_temporary;

private slots:
    void initTestCase() { qputenv("TMPDIR", QFile::encodeName(m_temporary.path())); }

    void aBlockIsSentUntilTheNodeDecides() {
        const QTemporaryDir state;
        MockNode node;
        Solo solo(actAsBitcoinNode(node), kSha256d, state);
        std::vector replies{MockNode::result("duplicate"), MockNode::error(-28, "Loading"), {401, ""}, {0, ""}};
        node.on("submitblock", [&](const MockNode::Call&) {
            const HttpReply reply = replies.back();
            replies.resize(std::max<size_t>(replies.size() - 1, 1));
            return reply;
        });
        EVENTUALLY(solo.isAt(100));
        const Share share = solo.solution();
        solo.pools.submit(share);
        solo.pools.submit(share);
        QVERIFY(!solo.job);
        EVENTUALLY(solo.verdicts == (std::vector{Verdict::Stale, Verdict::Accepted}));
        const auto calls = node.calls("submitblock");
        QCOMPARE(calls.size(), 4);
        QCOMPARE(calls.back().parameters, calls.front().parameters);
        QVERIFY(calls.back().parameters[0].toString().contains(kBitcoinScript));
        EVENTUALLY(journalOf(state).isEmpty());
    }

    void miningGoesOnAfterARejection() {
        const QTemporaryDir state;
        MockNode node;
        Solo solo(actAsBitcoinNode(node), kSha256d, state);
        node.on("submitblock", MockNode::result("high-hash"));
        EVENTUALLY(solo.isAt(100));
        const Share share = solo.solution();
        solo.pools.submit(share);
        EVENTUALLY(solo.verdicts == std::vector{Verdict::Rejected} && solo.isAt(100));
        QVERIFY(solo.job->input(0) != share.input);
        QVERIFY(solo.log.contains("rejected block 100: high-hash"));
    }

    void aBlockSurvivesARestart() {
        const QTemporaryDir state;
        MockNode node;
        const PoolSettings settings = actAsBitcoinNode(node);
        node.on("submitblock", [](const MockNode::Call&) { return std::nullopt; });
        {
            Solo solo(settings, kSha256d, state);
            EVENTUALLY(solo.isAt(100));
            solo.pools.submit(solo.solution());
            EVENTUALLY(!node.calls("submitblock").empty());
        }
        QCOMPARE(journalOf(state).size(), 1);
        QFile kept(journalOf(state).front().filePath());
        QVERIFY(kept.open(QIODevice::ReadOnly) && !kept.readAll().contains("hunter2"));
        const QString damaged = kept.fileName().chopped(5) + "0.json";
        write(damaged, "{\"body\": \"cut sh");

        MockNode otherNode;
        const Solo other(actAsBitcoinNode(otherNode), kSha256d, state);
        node.on("getblocktemplate", MockNode::error(-9, "Not connected"));
        node.on("submitblock", MockNode::result({}));
        const Solo solo(settings, kSha256d, state);
        EVENTUALLY(solo.log.contains("accepted block 100") && journalOf(state).size() == 1 && other.isAt(100));
        QCOMPARE(node.calls("submitblock").at(1).parameters, node.calls("submitblock").at(0).parameters);
        QVERIFY(solo.log.contains(damaged + " is damaged"));
        QVERIFY(otherNode.calls("submitblock").empty());
    }

    void anUnwritableJournalDoesNotHoldABlockUp() {
        const QTemporaryDir state;
        write(state.filePath("found-blocks"), "");
        MockNode node;
        Solo solo(actAsBitcoinNode(node), kSha256d, state);
        node.on("submitblock", MockNode::result({}));
        EVENTUALLY(solo.isAt(100));
        solo.pools.submit(solo.solution());
        EVENTUALLY(solo.verdicts == std::vector{Verdict::Accepted} && solo.log.contains("cannot be saved"));
    }

    void aBlockIsSavedOnceThereIsRoom() {
        UnsavedBlock block;
        block.find();
        block.makeRoom();
        EVENTUALLY(journalOf(block.state).size() == 1 && block.solo->log.contains("is saved now"));
        QCOMPARE(block.solo->log.count("cannot be saved"), 1);
    }

    void aBlockIsSavedAtTheStop() {
        UnsavedBlock block;
        block.find();
        block.makeRoom();
        block.solo.reset();
        QCOMPARE(journalOf(block.state).size(), 1);
    }

    void anUnsavedBlockOutlivesItsProfile() {
        UnsavedBlock block;
        MockNode otherNode;
        const Solo otherProfile(actAsBitcoinNode(otherNode), kSha256d, block.state);
        block.find();
        block.solo.reset();
        block.node.on("submitblock", MockNode::result({}));
        block.solo.emplace(block.settings, kSha256d, block.state);
        EVENTUALLY(block.solo->log.contains("accepted block 100"));
        block.makeRoom();
        block.solo.reset();
        QVERIFY(journalOf(block.state).isEmpty());
    }

    void anUnsavedBlockLeavesACopyElsewhere() {
        UnsavedBlock block;
        block.find();
        const QString copy = QRegularExpression(R"(A copy is in (.+?\.json))").match(block.solo->log).captured(1);
        block.solo.reset();
        block.makeRoom();
        QVERIFY(QDir(block.state.path()).mkdir("found-blocks"));
        QVERIFY(QFile::copy(copy, block.state.filePath("found-blocks/" + QFileInfo(copy).fileName())));
        block.node.on("submitblock", MockNode::result({}));
        block.solo.emplace(block.settings, kSha256d, block.state);
        EVENTUALLY(block.solo->log.contains("accepted block 100"));
    }

    void withNoDiskAtAllTheLogHasTheBlock() {
        UnsavedBlock block;
        qputenv("TMPDIR", QFile::encodeName(block.state.filePath("found-blocks")));
        block.find();
        initTestCase();
        EVENTUALLY(!block.node.calls("submitblock").empty());
        EVENTUALLY(block.solo->log.contains(block.node.calls("submitblock").at(0).parameters[0].toString()));
    }

    void anySpellingOfTheNodeSendsItsBlock_data() {
        QTest::addColumn<QString>("saved");
        QTest::addColumn<QString>("url");
        for (const auto& [saved, url] : {std::pair("127.0.0.1:%1", "http://localhost:%1"),
                                         {"127.0.0.1:%1", "HTTP://user:secret@LocalHost:%1/"},
                                         {"localhost:%1", "http://127.0.0.1:%1"},
                                         {"localhost.:%1", "http://127.0.0.1:%1"},
                                         {"[::1]:%1", "http://127.0.0.1:%1//"},
                                         {"localhost:%1/ltc", "http://127.0.0.1:%1/ltc/"},
                                         {"127.0.0.1:%1", "http://127.0.0.1:%1/wallet/main"}})
            QTest::addRow("%s as %s", saved, url) << saved << url;
    }

    void anySpellingOfTheNodeSendsItsBlock() {
        QFETCH(QString, saved);
        QFETCH(QString, url);
        const QTemporaryDir state;
        MockNode node;
        PoolSettings settings = actAsBitcoinNode(node);
        settings.url = url.arg(node.port());
        node.on("submitblock", MockNode::result({}));
        const QString file = saveAsFirstRelease(state, saved.arg(node.port()));
        saveAsFirstRelease(state, QString("127.0.0.1:%1/another").arg(node.port()));
        const Solo solo(settings, kSha256d, state);
        EVENTUALLY(solo.isAt(100));
        QCOMPARE(solo.log.count("Sending block 7"), 1);
        EVENTUALLY(solo.log.contains("accepted block 7") && !QFile::exists(file));
        QCOMPARE(journalOf(state).size(), 1);
    }

    void aBlockThatTheFirstReleaseStoredIsSent() {
        const QString name = "found-blocks/eb5d5a6807321912-82cbe7356b4dd3b7.json";
        const auto stored = publicFile("fixtures/stored-by-d7c4d6a/" + name);
        MockNode node(41987);
        if (!stored || node.port() == 0)
            QSKIP("The stored files are not present, or their node's port is taken.");
        const QTemporaryDir state;
        QVERIFY(QDir(state.path()).mkdir("found-blocks"));
        write(state.filePath(name), *stored);
        PoolSettings settings = actAsBitcoinNode(node);
        settings.url.replace("127.0.0.1", "localhost");
        node.on("submitblock", MockNode::result({}));
        const Solo solo(settings, kSha256d, state);
        EVENTUALLY(solo.log.contains("accepted block 2") && journalOf(state).isEmpty());
        QVERIFY(stored->contains(node.calls("submitblock").at(0).parameters[0].toString("none").toLatin1()));
    }

    void otherNodesBlocksAreNamedAtEachStart() {
        const QTemporaryDir state;
        MockNode node;
        const PoolSettings settings{.url = node.url(), .coinbaseAddress = kMoneroAddress};
        const QString other = saveAsFirstRelease(state, "node.example:8332");
        {
            node.on("get_info", MockNode::result(QJsonObject()));
            node.on("get_block_template", MockNode::result(sampleMoneroTemplate(100)));
            Solo solo(settings, kRandomx, state);
            EVENTUALLY(solo.isAt(100));
            solo.pools.submit(solo.solution());
        }
        node.on("get_info", MockNode::result(QJsonObject{{"synchronized", false}}));
        Engine engine({.registry = Registry::standard(state.path()),
                       .cacheFolder = state.path(),
                       .stateFolder = state.path(),
                       .discover = [] { return Discovery(); }});
        QString log;
        connect(&engine, &Engine::logged, &engine, [&](const LogEntry& entry) { log += entry.text.english() + u'\n'; });
        const QString own = "block 100, found for " + node.url().remove("http://");
        engine.start();
        EVENTUALLY(log.contains(other) && log.contains(own));

        log.clear();
        engine.stop();
        const Settings mining{
            .profiles = {{.algorithm = "randomx", .coin = "monero", .practice = false, .pools = {settings}}}};
        engine.applySettings(mining);
        engine.start();
        engine.applySettings(mining);
        EVENTUALLY(log.contains("Sending block 100") && log.contains("not caught up"));
        QCOMPARE(log.count(other), 1);
        QVERIFY(!log.contains(own));
    }

    void aLateErgoSolutionIsGivenUp() {
        const QTemporaryDir state;
        MockNode node;
        Solo solo(actAsErgoNode(node, 100), kAutolykos, state);
        node.on("/mining/solution", [&](const auto&) {
            if (node.calls("/mining/solution").size() == 2)
                actAsErgoNode(node, 101);
            return kErgoTimeout;
        });
        EVENTUALLY(solo.isAt(100));
        const Share share = solo.solution();
        solo.pools.submit(share);
        EVENTUALLY(solo.verdicts == std::vector{Verdict::Stale} && journalOf(state).isEmpty() && solo.isAt(101));

        solo.pools.submit(share);
        EVENTUALLY(solo.verdicts == std::vector(2, Verdict::Stale));
        QCOMPARE(node.calls("/mining/solution").size(), 2);
    }

    void aSavedErgoSolutionIsSentOnlyWhileItCanCount() {
        for (const int height : {100, 101}) {
            const QTemporaryDir state;
            MockNode node;
            node.on("/mining/solution", [](const auto&) { return std::nullopt; });
            {
                Solo solo(actAsErgoNode(node, 100), kAutolykos, state);
                EVENTUALLY(solo.isAt(100));
                solo.pools.submit(solo.solution());
                EVENTUALLY(node.calls("/mining/solution").size() == 1);
            }
            node.on("/mining/solution", height == 100 ? HttpReply{200, "{}"} : kErgoTimeout);
            const Solo solo(actAsErgoNode(node, height), kAutolykos, state);
            EVENTUALLY(journalOf(state).isEmpty());
            QCOMPARE(node.calls("/mining/solution").size(), height == 100 ? 2 : 1);
        }
    }

    void noProtocolSendsADeadBlockForEver() {
        struct Case {
            AlgorithmTraits algorithm;
            QString workCall;
            std::function<QJsonValue(int)> work;
            QString submitCall;
            HttpReply undecided;
        };
        const auto withoutHeight = [](int height) {
            QJsonArray work = sampleEthereumWork(height);
            work.removeLast();
            return work;
        };
        const auto bitcoin = [](int height) { return sampleTemplate(height); };
        const auto monero = [](int height) { return sampleMoneroTemplate(height); };
        const std::vector<Case> cases{
            {kSha256d, "getblocktemplate", bitcoin, "submitblock", MockNode::result("prev-blk-not-found")},
            {kSha256d, "getblocktemplate", bitcoin, "submitblock", {413, "<html>"}},
            {kKawpow, "getblocktemplate", sampleRavencoinTemplate, "pprpcsb", MockNode::error(-1, "failed")},
            {kEtchash, "eth_getWork", sampleEthereumWork, "eth_submitWork", MockNode::error(-32000, "failed")},
            {kEtchash, "eth_getWork", withoutHeight, "eth_submitWork", {0, ""}},
            {kRandomx, "get_block_template", monero, "submit_block", MockNode::error(-9, "Core is busy")}};

        // Side by side, since each takes some seconds.
        const QTemporaryDir state;
        std::list<MockNode> nodes;
        std::list<Solo> rigs;
        for (const Case& each : cases) {
            MockNode& node = nodes.emplace_back();
            PoolSettings settings = actAsBitcoinNode(node);
            if (each.submitCall != "submitblock")
                settings = {.url = node.url(),
                            .coinbaseAddress = each.submitCall == "submit_block" ? kMoneroAddress : ""};
            node.on("get_info", MockNode::result(QJsonObject()));
            node.on(each.submitCall, each.undecided);
            // The chain waits until the block has been looked at once, and found to be alive.
            node.on(each.workCall, [&node, &each](const auto&) {
                return MockNode::result(each.work(node.calls(each.submitCall).size() < 6 ? 100 : 101));
            });
            Solo& solo = rigs.emplace_back(settings, each.algorithm, state);
            EVENTUALLY(solo.job);
            solo.pools.submit(solo.solution());
        }
        auto node = nodes.begin();
        auto solo = rigs.begin();
        for (const Case& each : cases) {
            EVENTUALLY(solo->verdicts == std::vector{Verdict::Stale});
            QVERIFY(node->calls(each.submitCall).size() > 6);
            ++node;
            ++solo;
        }
        EVENTUALLY(journalOf(state).isEmpty());
    }
};

QTEST_GUILESS_MAIN(FoundBlocksTest)
#include "found_blocks_test.moc"
