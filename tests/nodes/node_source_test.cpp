#include "tests/nodes/solo_rig.h"

#include <QJsonDocument>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

/// Solo mining against mocks, which stand in for the nodes that cannot be installed and for every kind of failure.
class NodeSourceTest : public QObject {
    Q_OBJECT

private slots:
    void ravencoin() {
        const QTemporaryDir state;
        MockNode node;
        node.on("getblocktemplate", MockNode::result(sampleRavencoinTemplate(4'660000)));
        node.on("pprpcsb", MockNode::result(true));
        Solo solo({.url = node.url()}, kKawpow, state);
        EVENTUALLY(solo.isAt(4'660000));
        QCOMPARE(solo.job->target.toHex(), kSampleTarget);
        QVERIFY(solo.status().detail.english().contains("-miningaddress"));

        const Share share = solo.solution();
        solo.pools.submit(share);
        EVENTUALLY(solo.verdicts == std::vector{Verdict::Accepted});
        QCOMPARE(node.calls("pprpcsb").at(0).parameters,
                 (QJsonArray{sampleHash(4'660000), sampleHash(77), toHexNumber(share.nonce, 16)}));
    }

    void ravencoinWithoutAMiningAddress() {
        const QTemporaryDir state;
        MockNode node;
        node.on("getblocktemplate", MockNode::result(sampleTemplate(100)));
        const Solo solo({.url = node.url()}, kKawpow, state);
        EVENTUALLY(solo.status().state == PoolState::Refused);
        QVERIFY(solo.status().detail.english().contains("Start it with -miningaddress"));
    }

    void monero() {
        const QTemporaryDir state;
        MockNode node;
        int height = 100;
        node.on("get_info", MockNode::result(QJsonObject{{"synchronized", false}}));
        node.on("get_block_template", [&](const auto&) { return MockNode::result(sampleMoneroTemplate(height)); });
        node.on("/get_height", [&](const auto&) {
            return HttpReply{200, QJsonDocument(QJsonObject{{"hash", sampleHash(height - 1)}}).toJson()};
        });
        const PoolSettings settings{.url = node.url(), .coinbaseAddress = kMoneroAddress};
        std::optional<Solo> solo(std::in_place, settings, kRandomx, state);
        EVENTUALLY(solo->status().detail.english().contains("not caught up"));
        QCOMPARE(solo->status().state, PoolState::Retrying);
        node.on("get_info", MockNode::result(QJsonObject{{"synchronized", true}}));
        EVENTUALLY(solo->isAt(100));
        QCOMPARE(toHex(solo->job->point.nextKey), sampleHash(2));
        QCOMPARE(solo->job->nonces, (NonceRange{0, 0xffffffff}));
        QCOMPARE(solo->job->target.expectedHashes(), 7e11);

        EVENTUALLY(node.calls("/get_height").size() >= 2);
        height = 101;
        EVENTUALLY(solo->isAt(101));
        const auto asked = node.calls("get_block_template");
        QCOMPARE(asked.front().parameters["wallet_address"], kMoneroAddress);
        QVERIFY(asked.front().parameters["extra_nonce"] != asked.back().parameters["extra_nonce"]);

        // A busy node has not decided, so the block outlives this run.
        node.on("submit_block", MockNode::result(QJsonObject{{"status", "BUSY"}}));
        solo->pools.submit(solo->solution());
        EVENTUALLY(solo->log.contains("is kept"));
        solo.reset();
        QCOMPARE(journalOf(state).size(), 1);
        node.on("submit_block", MockNode::result(QJsonObject{{"status", "OK"}}));
        solo.emplace(settings, kRandomx, state);
        EVENTUALLY(solo->log.contains("accepted block 101") && solo->job);
        QString block = sampleMoneroTemplate(101).value("blocktemplate_blob").toString();
        QCOMPARE(node.calls("submit_block").back().parameters, QJsonArray{block.replace(2 * 39, 8, "bc0a0000")});

        QJsonObject next = sampleMoneroTemplate(++height);
        next["blockhashing_blob"] = next["blockhashing_blob"].toString().replace(0, 2, "11");
        node.on("get_block_template", MockNode::result(next));
        EVENTUALLY(!solo->job && solo->status().detail.english().contains("rx/2"));
    }

    void ethereum() {
        const QTemporaryDir state;
        MockNode node;
        node.on("eth_coinbase", MockNode::result(kEthereumAddress.toLower()));
        node.on("eth_getWork", MockNode::result(sampleEthereumWork(100)));
        node.on("eth_submitWork", MockNode::result(true));
        Solo solo({.url = node.url()}, kEtchash, state);
        EVENTUALLY(solo.isAt(100));
        QCOMPARE(toHex(solo.job->point.key), sampleHash(1));
        QVERIFY(solo.status().detail.english().contains(kEthereumAddress.toLower()));

        const JobPtr first = solo.job;
        EVENTUALLY(node.calls("eth_getWork").size() >= 3);
        QCOMPARE(solo.job, first);
        solo.pools.requestFreshWork();
        EVENTUALLY(solo.job != first);

        // The node still takes recent work, as an uncle.
        const Share share = solo.solution();
        node.on("eth_getWork", MockNode::result(sampleEthereumWork(101)));
        EVENTUALLY(solo.isAt(101));
        solo.pools.submit(share);
        EVENTUALLY(solo.verdicts == std::vector{Verdict::Accepted});
        QCOMPARE(node.calls("eth_submitWork").at(0).parameters,
                 (QJsonArray{"0x" + toHexNumber(share.nonce, 16), "0x" + sampleHash(100), "0x" + sampleHash(77)}));
        QVERIFY(solo.isAt(101));
    }

    void ethereumPayingNobody() {
        const QTemporaryDir state;
        MockNode node;
        node.on("eth_coinbase", MockNode::result("0x" + QString(40, u'0')));
        const Solo solo({.url = node.url()}, kEtchash, state);
        EVENTUALLY(solo.status().state == PoolState::Refused);
        QVERIFY(solo.status().detail.english().contains("zero address"));
    }

    void ergo() {
        const QTemporaryDir state;
        MockNode node;
        actAsErgoNode(node, 1'761'792);
        node.on("/mining/solution", HttpReply{200, "{ }"});
        Solo solo({.url = node.url()}, kAutolykos, state);
        EVENTUALLY(solo.isAt(1'761'792));
        QCOMPARE(solo.job->target.toDecimal().toLatin1(), kSampleErgoBound.chopped(1) + '6');
        QCOMPARE(toHex(solo.job->input(0)), sampleHash(1'761'792));
        QVERIFY(solo.status().detail.english().contains(kErgoAddress));

        const Share share = solo.solution();
        solo.pools.submit(share);
        EVENTUALLY(solo.verdicts == std::vector{Verdict::Accepted});
        QCOMPARE(node.calls("/mining/solution").at(0).parameters, (QJsonObject{{"n", toHexNumber(share.nonce, 16)}}));
    }

    void aNewBlockIsNoticedWithoutHoldingOrLoadingTheNode() {
        const QTemporaryDir state;
        MockNode node;
        const Solo solo(actAsBitcoinNode(node), kSha256d, state);
        int height = 100;
        node.on("getbestblockhash", [&](const auto&) { return MockNode::result(sampleHash(height - 1)); });
        node.on("getblocktemplate", [&](const MockNode::Call& call) {
            QJsonObject block = sampleTemplate(height);
            block["longpollid"] = "id";
            return call.parameters[0]["longpollid"].isString() ? std::nullopt : std::optional(MockNode::result(block));
        });
        EVENTUALLY(solo.isAt(100) && node.calls("getbestblockhash").size() >= 4);
        height = 101;
        EVENTUALLY(solo.isAt(101));
        const auto asked = node.calls("getblocktemplate");
        QVERIFY(asked.size() < node.calls("getbestblockhash").size());
        for (const MockNode::Call& call : asked)
            QVERIFY(call.parameters[0]["longpollid"].isUndefined());
    }

    void aNodeThatHidesItsTipIsAskedForWork() {
        const QTemporaryDir state;
        MockNode node;
        const Solo solo(actAsBitcoinNode(node), kSha256d, state);
        node.on("getbestblockhash", HttpReply{403, ""});
        EVENTUALLY(solo.isAt(100) && node.calls("getblocktemplate").size() >= 2);
        node.on("getblocktemplate", MockNode::result(sampleTemplate(101)));
        EVENTUALLY(solo.isAt(101));
        QCOMPARE(node.calls("getbestblockhash").size(), 1);
    }

    void aFullQueueIsWaitedOut() {
        const QTemporaryDir state;
        MockNode node;
        Solo solo(actAsBitcoinNode(node), kSha256d, state);
        for (const auto& [method, result] :
             {std::pair("getblocktemplate", QJsonValue(sampleTemplate(100))), {"submitblock", QJsonValue()}}) {
            node.on(method, [&node, name = method, reply = MockNode::result(result)](const auto&) {
                // Ravencoin and Litecoin say it with one status, and Bitcoin Core with the other.
                const size_t count = node.calls(name).size();
                return count > 2 ? reply : HttpReply{count == 1 ? 500 : 503, "Work queue depth exceeded"};
            });
        }
        EVENTUALLY(solo.isAt(100));
        solo.pools.submit(solo.solution());
        EVENTUALLY(solo.verdicts == std::vector{Verdict::Accepted});
        QVERIFY2(solo.warnings.isEmpty(), qPrintable(solo.warnings));
    }

    void aCoinWithoutSoloMiningLeavesItsPoolsWorking() {
        const QTemporaryDir state;
        MockNode node;
        node.on("getblocktemplate", MockNode::result(sampleTemplate(100)));
        const MockNode listener;
        const PoolSettings pool{.url = listener.url().replace("http", "stratum+tcp"), .user = "account"};
        const Solo solo({.coin = "neoxa", .practice = false, .pools = {{.url = node.url()}, pool}}, kKawpow, state);
        EVENTUALLY(solo.pools.statuses().back().state == PoolState::Connecting);
        QCOMPARE(solo.status().state, PoolState::Refused);
        QVERIFY2(solo.warnings.contains("cannot solo-mine Neoxa"), qPrintable(solo.warnings));
        QVERIFY(node.calls("getblocktemplate").empty());
    }

    void theCookieIsReadAfresh() {
        const QTemporaryDir state;
        MockNode node;
        PoolSettings settings = actAsBitcoinNode(node);
        settings.cookieFile = state.filePath(".cookie");
        const Solo solo(settings, kSha256d, state);
        EVENTUALLY(solo.status().detail.english().contains("cannot be read"));
        for (const QByteArray cookie : {"__cookie__:first", "__cookie__:second"}) {
            write(settings.cookieFile, cookie + "\r\n");
            EVENTUALLY(solo.isAt(100) && node.calls("getblocktemplate").back().login == cookie);
        }
        write(settings.cookieFile, "rpcuser=a\nrpcpassword=b:c\n");
        EVENTUALLY(solo.status().detail.english().contains("is not a cookie file"));
    }

    void aCustomCoinsAddressIsMarkedUnchecked() {
        const QTemporaryDir state;
        const MockNode listener;
        const Solo solo({.url = listener.url().replace("http", "stratum+tcp"), .user = kLitecoinAddress}, kKawpow,
                        state);
        EVENTUALLY(solo.log.contains("address of Litecoin. No known coin is chosen, so the address is unchecked"));
    }

    void aWrongLoginNeedsTheOwner() {
        const QTemporaryDir state;
        MockNode node;
        const Solo solo(actAsBitcoinNode(node), kSha256d, state);
        node.on("getblockchaininfo", HttpReply{401, ""});
        EVENTUALLY(solo.status().state == PoolState::Refused);
        QVERIFY(solo.status().detail.english().contains("refused the login"));
        QCOMPARE(node.calls("getblockchaininfo").at(0).login, "user:hunter2");
        QVERIFY(!solo.log.contains("hunter2"));
    }
};

QTEST_GUILESS_MAIN(NodeSourceTest)
#include "node_source_test.moc"
