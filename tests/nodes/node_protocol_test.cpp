#include "core/coins/coin.h"
#include "core/pools/nodes/block_template.h"
#include "core/pools/profile_pools.h"
#include "tests/coins/known_addresses.h"
#include "tests/nodes/mock_node.h"
#include "tests/nodes/node_samples.h"
#include "tests/support/public_data.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

Hash256 merkleRootOfAll(std::vector<Hash256> level) {
    while (level.size() > 1) {
        if (level.size() % 2 != 0)
            level.push_back(level.back());
        for (size_t i = 0; i < level.size() / 2; ++i)
            level[i] = sha256d(toBytes(level[2 * i]) + toBytes(level[2 * i + 1]));
        level.resize(level.size() / 2);
    }
    return level.front();
}

NodeResult<Text> openBitcoinNode(const QString& address, const QString& coin, const QJsonObject& validation) {
    return createNodeProtocol({.coinbaseAddress = address}, {.coin = coin}, kSha256d)
        ->readOpening({MockNode::result(QJsonObject{{"chain", "regtest"}}), MockNode::result(validation)});
}

QString blockIn(const HttpRequest& submission) {
    return QJsonDocument::fromJson(submission.body)["params"][0].toString();
}

QString verdictOf(const AlgorithmTraits& algorithm, const HttpReply& reply) {
    const auto answer = createNodeProtocol({}, {}, algorithm)->readVerdict(reply);
    if (!answer)
        return "again";
    return answer->verdict == Verdict::Accepted ? "accepted" : answer->verdict == Verdict::Stale ? "stale" : "rejected";
}

} // namespace

/// What is sent to nodes and made of their replies, without a socket.
class NodeProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void rebuildsThePublishedMwebBlock() {
        const auto transcript = publicJson("vectors/transcripts/getblocktemplate-litecoin-mweb.json");
        if (!transcript)
            QSKIP("The public transcripts are not present.");
        const QJsonValue messages = (*transcript)["messages"];
        const QJsonValue expected = (*transcript)["expect"];
        auto block = readBlockTemplate(messages[1]["json"]["result"]);
        QVERIFY(block);

        // The published block has its finder's own coinbase script and a later time.
        const QByteArray header = *parseHex(expected["header"].toString());
        const QByteArray published = *parseHex(expected["coinbase"].toString());
        const QByteArray coinbase = published.first(4) + published.sliced(6).chopped(38) + published.last(4);
        block->time = stratum::headerTime(header);
        auto work = workFor(*block, *parseHex(u"76a914ef94ec7962fc91a3d1df1dd1b274fb02a564eb5f88ac"), 0);
        QVERIFY(coinbase.endsWith(work.coinbaseEnd));
        work.coinbaseStart = coinbase.chopped(work.coinbaseEnd.size());
        QCOMPARE(blockIn(blockSubmission(*block, work.header({}), 0x3f58d352, coinbase)),
                 messages[2]["json"]["params"][0].toString());
    }

    void heightsAreMinimalScriptNumbers() {
        for (const auto& [height, script] : {std::pair(1, "51"),
                                             {16, "60"},
                                             {17, "0111"},
                                             {127, "017f"},
                                             {128, "028000"},
                                             {256, "020001"},
                                             {32768, "03008000"},
                                             {2273263, "03efaf22"}}) {
            const auto work = workFor(*readBlockTemplate(sampleTemplate(height)), "", 8);
            QCOMPARE(toHex(work.coinbaseStart.sliced(42).chopped(1)), script);
        }
    }

    void merkleRootsMatchTheWholeTree() {
        for (const int count : {0, 1, 2, 3, 4, 5, 6, 7, 8, 11, 251, 252, 300}) {
            const auto block = readBlockTemplate(sampleTemplate(100, count));
            const auto work = workFor(*block, "", 0);
            std::vector ids{sha256d(work.coinbaseStart + work.coinbaseEnd)};
            for (int i = 0; i < count; ++i)
                ids.push_back(reversed(*parseHash(sampleHash(i))));
            QCOMPARE(work.header({}).sliced(36, 32), toBytes(merkleRootOfAll(ids)));
            const QString counted = blockIn(blockSubmission(*block, work.header({}), 0, "12345678")).sliced(2 * 80);
            QVERIFY(counted.startsWith(count < 252 ? toHexNumber(count + 1, 2) : count == 252 ? "fdfd00" : "fd2d01"));
        }
    }

    void badTemplates_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* key, const QJsonValue& value, const char* expected) {
            QTest::addRow("%s: %s", key, expected) << QString(key) << value << QString(expected);
        };
        row("bits", "00000000", "target");
        row("height", 1e15, "height");
        row("previousblockhash", "00", "previous block");
        row("curtime", QJsonValue(), "time");
        row("coinbasevalue", -1, "reward");
        row("coinbaseaux", QJsonObject{{"flags", QString(200, u'0')}}, "coinbase flags");
        row("transactions", QJsonArray{QJsonObject{{"data", "xy"}, {"txid", sampleHash(1)}}}, "transaction list");
        row("rules", QJsonArray{"!signet"}, "\"signet\"");
        row("rules", QJsonArray{"mweb"}, "needs the scrypt");
    }

    void badTemplates() {
        QFETCH(QString, key);
        QFETCH(QJsonValue, value);
        QFETCH(QString, expected);
        QJsonObject block = sampleTemplate(100);
        block[key] = value;
        const auto work = createNodeProtocol({}, {}, kSha256d)->readWork(MockNode::result(block));
        QVERIFY(!work);
        QVERIFY2(work.error().message.english().contains(expected), qPrintable(work.error().message.english()));
    }

    void aServerThatNamesItsOwnPayeeIsRefused() {
        QJsonObject block = sampleTemplate(100);
        block.remove("coinbasevalue");
        block["coinbasetxn"] = QJsonObject{{"data", "00"}};
        QVERIFY(readBlockTemplate(block).error().message.english().contains("own payee"));
    }

    void theChainDecidesWhichAddressesAreValid() {
        const auto valid = [](const QString& script) {
            return QJsonObject{{"isvalid", true}, {"scriptPubKey", script}};
        };
        for (const QString coin : {"bitcoin", ""}) {
            QCOMPARE(openBitcoinNode(kBitcoinAddress, coin, valid(kBitcoinScript))->english(),
                     "Blocks pay " + kBitcoinAddress + ".");
            QVERIFY(openBitcoinNode(kBitcoinAddress, coin, {{"isvalid", false}})
                        .error()
                        .message.english()
                        .contains("chain (regtest). This is an address of Bitcoin"));
            const auto diverted = openBitcoinNode(kBitcoinAddress, coin, valid(kBitcoinScript.chopped(2) + "00"));
            QVERIFY(diverted.error().needsOwner && diverted.error().message.english().contains("someone other"));
        }
        QVERIFY(openBitcoinNode(kLitecoinAddress, "bitcoin", valid("51"))
                    .error()
                    .message.english()
                    .contains("another coin"));
        QVERIFY(openBitcoinNode("othercoin:qq12", "", valid("51"))->english().contains("only the node could check"));
    }

    void settingsThatWouldPayTheWrongOwnerAreRefused() {
        const auto complaint = [](const PoolSettings& pool, const char* coin, const AlgorithmTraits& algorithm) {
            const auto checked = checkPool(pool, {.coin = coin}, algorithm);
            return checked ? QString() : checked.error().message.english();
        };
        const QString node = "http://127.0.0.1:1";
        const QString pool = "127.0.0.1:1";
        for (const AlgorithmTraits& algorithm : {kKawpow, kEtchash, kAutolykos}) {
            QCOMPARE(complaint({.url = node}, "", algorithm), "");
            QVERIFY(complaint({.url = node, .coinbaseAddress = "x"}, "", algorithm).contains("would ignore"));
        }
        QVERIFY(complaint({.url = node}, "", kSha256d).contains("needs a payout address"));
        QCOMPARE(complaint({.url = pool, .user = kRavencoinAddress + ".rig"}, "ravencoin", kKawpow), "");
        QVERIFY(complaint({.url = pool, .user = kLitecoinAddress}, "ravencoin", kKawpow).contains("of Litecoin"));
        QVERIFY(complaint({.url = kLitecoinAddress + "@" + pool}, "ravencoin", kKawpow).contains("of Litecoin"));
        QVERIFY(complaint({.url = pool, .user = kLitecoinAddress}, "litecoin", kKawpow).contains("scrypt"));
    }

    void aCoinNamesItsProtocol() {
        for (const Coin& coin : knownCoins()) {
            const AlgorithmTraits algorithm{.name = coin.algorithm};
            const auto offered = checkSoloMining({.coin = coin.id}, algorithm);
            QCOMPARE(offered.has_value(), !coin.nodeProtocol.isEmpty());
            if (offered)
                QCOMPARE(createNodeProtocol({}, {}, algorithm)->name(),
                         createNodeProtocol({}, {.coin = coin.id}, algorithm)->name());
            else
                QVERIFY(checkPool({.url = "http://127.0.0.1:1", .coinbaseAddress = "x"}, {.coin = coin.id}, algorithm)
                            .error()
                            .message.english()
                            .contains("cannot solo-mine " + coin.name));
        }
        QVERIFY(checkSoloMining({}, {.name = "other", .title = "Other"})
                    .error()
                    .message.english()
                    .contains("solo-mine Other"));
    }

    void onlyADefiniteAnswerEndsTheRetries() {
        QCOMPARE(verdictOf(kSha256d, MockNode::result({})), "accepted");
        QCOMPARE(verdictOf(kSha256d, MockNode::result("duplicate")), "accepted");
        QCOMPARE(verdictOf(kSha256d, MockNode::result("rejected: duplicate")), "accepted");
        QCOMPARE(verdictOf(kSha256d, MockNode::result("inconclusive")), "stale");
        QCOMPARE(verdictOf(kSha256d, MockNode::result("duplicate-invalid")), "rejected");
        QCOMPARE(verdictOf(kSha256d, MockNode::result("rejected: high-hash")), "rejected");
        QCOMPARE(verdictOf(kSha256d, MockNode::result(false)), "rejected");
        QCOMPARE(verdictOf(kSha256d, MockNode::error(-22, "Block decode failed")), "rejected");
        QCOMPARE(verdictOf(kSha256d, MockNode::result("prev-blk-not-found")), "again");
        QCOMPARE(verdictOf(kSha256d, MockNode::error(-28, "Loading block index")), "again");
        // The node's own trouble, which says nothing of the block.
        QCOMPARE(verdictOf(kSha256d, MockNode::error(-25, "Disk space is too low!")), "again");
        QCOMPARE(verdictOf(kKawpow, MockNode::result(true)), "accepted");
        QCOMPARE(verdictOf(kKawpow, MockNode::error(-32602, "Block header hash not found in block data")), "stale");
        QCOMPARE(verdictOf(kEtchash, MockNode::result(false)), "rejected");
        const auto ergoError = [](const QString& detail) {
            const QJsonObject error{{"error", 500}, {"reason", "internal.error"}, {"detail", detail}};
            return HttpReply{500, QJsonDocument(error).toJson()};
        };
        QCOMPARE(verdictOf(kAutolykos, ergoError("Invalid block mined: hit too high")), "rejected");
        QCOMPARE(verdictOf(kAutolykos, ergoError("Block already solved : None")), "stale");
        QCOMPARE(verdictOf(kAutolykos, ergoError("Ask timed out")), "again");
        QCOMPARE(verdictOf(kRandomx, MockNode::result(QJsonObject{{"status", "OK"}})), "accepted");
        QCOMPARE(verdictOf(kRandomx, MockNode::result(QJsonObject{{"status", "BUSY"}})), "again");
        QCOMPARE(verdictOf(kRandomx, MockNode::error(-9, "Core is busy")), "again");
        QCOMPARE(verdictOf(kRandomx, MockNode::error(-7, "Block not accepted")), "rejected");
        for (const AlgorithmTraits& algorithm : {kSha256d, kKawpow, kEtchash, kAutolykos, kRandomx}) {
            for (const HttpReply& reply : {HttpReply{401, ""}, {502, "<html>"}, {200, "<html>"}, {503, "{}"}})
                QCOMPARE(verdictOf(algorithm, reply), "again");
        }
    }

    void moneroTemplatesThatCannotBeMined_data() {
        QTest::addColumn<QJsonObject>("work");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* member, const QJsonValue& value, const char* expected) {
            QJsonObject work = sampleMoneroTemplate(100);
            work[member] = value;
            QTest::addRow("%s: %s", member, expected) << work << expected;
        };
        const QString blob = sampleMoneroTemplate(100).value("blockhashing_blob").toString();
        row("blockhashing_blob", QString("11" + blob.sliced(2)), "version 17");
        row("blockhashing_blob", blob.first(84), "hashing blob");
        row("blocktemplate_blob", blob.first(84), "block header");
        row("prev_hash", sampleHash(5), "block header");
        row("seed_hash", "", "CryptoNight");
        row("difficulty", 0, "difficulty");
        row("difficulty_top64", 1, "difficulty");
        row("untrusted", true, "not caught up");
    }

    void moneroTemplatesThatCannotBeMined() {
        QFETCH(QJsonObject, work);
        QFETCH(QString, expected);
        const auto read = createNodeProtocol({}, {}, kRandomx)->readWork(MockNode::result(work));
        QVERIFY(!read);
        QVERIFY2(read.error().message.english().contains(expected), qPrintable(read.error().message.english()));
    }

    void aMoneroBlockPaysOnlyAPrimaryAddress() {
        QVERIFY(checkNode({.coinbaseAddress = kMoneroAddress}, {}, kRandomx));
        for (const QString& address : {kMoneroSubaddress, kMoneroIntegratedAddress})
            QVERIFY(checkNode({.coinbaseAddress = address}, {}, kRandomx)
                        .error()
                        .message.english()
                        .contains("primary address"));
        QVERIFY(
            checkNode({.user = kMoneroAddress}, {}, kRandomx).error().message.english().contains("--coinbase-addr"));
    }

    void damagedRepliesGiveValidWorkOrASentence() {
        QRandomGenerator random(7);
        const QByteArray characters = "0123456789abcdef-e.\"{}[],: x";
        for (const auto& [algorithm, clean] : {std::pair(kSha256d, MockNode::result(sampleTemplate(100, 3)).body),
                                               {kKawpow, MockNode::result(sampleRavencoinTemplate(100)).body},
                                               {kEtchash, MockNode::result(sampleEthereumWork(100)).body},
                                               {kAutolykos, sampleErgoCandidate(100)},
                                               {kRandomx, MockNode::result(sampleMoneroTemplate(100)).body}}) {
            const auto protocol = createNodeProtocol({}, {}, algorithm);
            int usable = 0;
            for (int round = 0; round < 500; ++round) {
                QByteArray body = clean;
                body.replace(random.bounded(body.size()), random.bounded(3),
                             QByteArray(random.bounded(20), characters[random.bounded(characters.size())]));
                const auto work = protocol->readWork({200, body});
                QVERIFY(work || work.error().message.english().endsWith(u'.'));
                if (work) {
                    ++usable;
                    QVERIFY(!work->job.target.isZero() && work->job.point.height <= 0xffffffff);
                    QVERIFY(algorithm.layout.acceptsInputBytes(work->job.input(0).size()));
                }
            }
            QVERIFY(usable > 0 && usable < 500);
        }
    }
};

QTEST_GUILESS_MAIN(NodeProtocolTest)
#include "node_protocol_test.moc"
