#include "core/coins/address.h"
#include "core/coins/login.h"
#include "core/types/utilities/bytes.h"
#include "tests/coins/known_addresses.h"
#include "tests/support/public_data.h"

#include <QJsonArray>
#include <QTest>

#include <numbers>

using namespace headframe;
using namespace headframe::test;

class CoinsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCoinIsCompleteAndSourced() {
        QVERIFY(knownCoins().size() >= 15);
        for (const Coin& coin : knownCoins()) {
            QCOMPARE(findCoin(coin.id), &coin);
            QCOMPARE(findCoin(coin.ticker.toLower()), coin.sharesTickerWith.isEmpty() ? &coin : nullptr);
            QVERIFY(!coin.algorithm.isEmpty() && !coin.source.isEmpty() && !coin.networks.empty());
            QVERIFY(coin.walletUrl.isEmpty() || coin.walletUrl.startsWith("https://"));
        }
        QVERIFY(!findCoin(u""));
    }

    void rewardsFollowEachCoinsSchedule() {
        QCOMPARE(findCoin(u"RVN")->blockReward(4'199'999), 2500);
        QCOMPARE(findCoin(u"RVN")->blockReward(4'200'000), 1250);
        QCOMPARE(findCoin(u"XNA")->blockReward(1'555'200), 3000);
        QCOMPARE(findCoin(u"BTC")->blockReward(840'000), 3.125);
        QCOMPARE(findCoin(u"ETC")->blockReward(5'000'000), 5);
        QCOMPARE(findCoin(u"ETC")->blockReward(5'000'001), 4);
        QCOMPARE(findCoin(u"XMR")->blockReward(3'851'000), 0.6);
        QCOMPARE(findCoin(u"FIRO")->blockReward(1'798'654), 0.3125);
        QCOMPARE(findCoin(u"FIRO")->blockReward(1'798'655), 0.05);
        QCOMPARE(*findCoin(u"EVR")->blockReward(1'648'776), 2778 * 0.9 / 2);
        QCOMPARE(findCoin(u"ZANO")->blockReward(3'000'000), 1);
        // Each block pays a fifty-millionth of the 15.33 million coins that are left.
        QVERIFY(std::abs(*findCoin(u"quantus")->blockReward(50'000'000) - 15.33 / 50 / std::numbers::e) < 1e-6);
        QVERIFY(!findCoin(u"NEOX")->blockReward(1));
    }

    void aSharedTickerChoosesNoCoin() {
        QVERIFY(!findCoin(u"QTC"));
        QVERIFY(checkCoin("qtc", "quantus")
                    .error()
                    .message.english()
                    .contains("both Quantus and Qubitcoin. Write quantus"));
        QVERIFY(checkCoin("Quantus", "quantus"));
    }

    void publishedQuantusAddresses() {
        const auto file = publicJson("vectors/quantus.json");
        if (!file)
            QSKIP("The public Quantus vectors are not present.");
        const QJsonArray vectors = file->value("addresses").toArray();
        QVERIFY(!vectors.isEmpty());
        for (const QJsonValue vector : vectors)
            QCOMPARE(coinOfLogin(vector["address"].toString(), {}), findCoin(u"quantus"));
    }

    void publishedAddresses() {
        const auto file = publicJson("vectors/addresses.json");
        if (!file)
            QSKIP("The public address vectors are not present.");
        const QJsonArray vectors = file->value("vectors").toArray();
        QVERIFY(!vectors.isEmpty());
        for (const QJsonValue vector : vectors) {
            const QString address = vector["address"].toString();
            const Coin* coin = findCoin(vector["coin"] == "ethereum" ? "ETC" : vector["coin"].toString());
            QVERIFY(coin);
            auto owners = addressOwners(address);
            std::erase_if(owners, [&](const AddressOwner& owner) { return owner.coin != coin; });
            QVERIFY2(owners.empty() != vector["valid"].toBool(), qPrintable(address));
            if (owners.empty())
                continue;
            const QString network = vector["network"].toString("main");
            QCOMPARE(owners.front().network, network == "main"    ? Network::Main
                                             : network == "stage" ? Network::Stage
                                                                  : Network::Test);
            if (coin->id == "monero")
                QCOMPARE(owners.front().takesBlockRewards, vector["type"] == "standard");
            QCOMPARE(toHex(owners.front().script), vector["script_pubkey"].toString());
        }
    }
};

QTEST_GUILESS_MAIN(CoinsTest)
#include "coins_test.moc"
