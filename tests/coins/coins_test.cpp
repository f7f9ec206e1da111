#include "core/coins/address.h"
#include "core/coins/login.h"
#include "core/types/bytes.h"
#include "tests/coins/known_addresses.h"
#include "tests/support/public_data.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>
#include <QUrl>

using namespace headframe;
using namespace headframe::test;

class CoinsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCoinAndPoolIsCompleteAndSourced() {
        QVERIFY(knownCoins().size() >= 9);
        for (const Coin& coin : knownCoins()) {
            QCOMPARE(findCoin(coin.id), &coin);
            QCOMPARE(findCoin(coin.ticker.toLower()), &coin);
            QVERIFY(!coin.algorithm.isEmpty() && !coin.source.isEmpty() && !coin.networks.empty());
            QVERIFY(coin.walletUrl.isEmpty() || coin.walletUrl.startsWith("https://"));
            for (const PoolPreset& pool : coin.pools) {
                QVERIFY(!pool.name.isEmpty() && !pool.source.isEmpty() && !pool.servers.empty());
                for (const PoolServer& server : pool.servers)
                    QVERIFY2(QUrl(server.url).port() > 0 && QUrl(server.url).userInfo().isEmpty(),
                             qPrintable(server.url));
            }
        }
        QVERIFY(!findCoin(u"litecoin")->pools.empty());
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
        QVERIFY(!findCoin(u"NEOX")->blockReward(1));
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

    void acceptedLogins_data() {
        QTest::addColumn<QString>("user");
        QTest::addColumn<QString>("coin");
        QTest::addColumn<LoginKind>("kind");
        QTest::addColumn<QString>("wallet");
        const QString& raven = kRavencoinAddress;
        QTest::newRow("plain") << raven << "ravencoin" << LoginKind::Address << raven;
        QTest::newRow("pasted") << " " + raven + "\r\n" << "ravencoin" << LoginKind::Address << raven;
        QTest::newRow("worker") << raven + ".rig-1/a@b.example" << "ravencoin" << LoginKind::Address << raven;
        QTest::newRow("solo") << "solo:" + raven + "+100" << "ravencoin" << LoginKind::Address << raven;
        QTest::newRow("ergo") << kErgoAddress << "ergo" << LoginKind::Address << kErgoAddress;
        for (const QString& monero : {kMoneroAddress, kMoneroSubaddress, kMoneroIntegratedAddress}) {
            for (const char* suffix : {"", "+50000", ".rig", ".rig+50000"})
                QTest::newRow(qPrintable(monero.first(2) + suffix))
                    << monero + suffix << "XMR" << LoginKind::Address << monero;
        }
        QTest::newRow("P2Pool") << "x+10000" << "monero" << LoginKind::Account << "x";
        QTest::newRow("capitals") << kBitcoinAddress.toUpper() << "bitcoin" << LoginKind::Address
                                  << kBitcoinAddress.toUpper();
        QTest::newRow("EIP-55") << kEthereumAddress << "ethereum-classic" << LoginKind::Address << kEthereumAddress;
        QTest::newRow("no checksum") << kEthereumAddress.toLower() << "ethereum-classic" << LoginKind::Unchecked
                                     << kEthereumAddress.toLower();
        QTest::newRow("account") << "miner42.rig" << "litecoin" << LoginKind::Account << "miner42";
        QTest::newRow("long account") << "my_very_long_account_name_at_a_pool" << "ergo" << LoginKind::Account
                                      << "my_very_long_account_name_at_a_pool";
        QTest::newRow("custom coin") << QString('F' + raven) << "" << LoginKind::Unchecked << QString('F' + raven);
        QTest::newRow("no coin") << raven << "" << LoginKind::Unchecked << raven;
    }

    void acceptedLogins() {
        QFETCH(QString, user);
        QFETCH(QString, coin);
        const auto login = checkLogin(user, coin);
        QVERIFY2(login.has_value(), qPrintable(login ? "" : login.error().message));
        QTEST(login->kind, "kind");
        QTEST(login->wallet, "wallet");
        QVERIFY(!login->remark.isEmpty());
    }

    void refusedLogins_data() {
        QTest::addColumn<QString>("user");
        QTest::addColumn<QString>("coin");
        QTest::addColumn<QString>("expected");
        QTest::newRow("empty") << " .rig" << "ravencoin" << "No wallet";
        QTest::newRow("other coin") << kLitecoinAddress + ".rig" << "ravencoin" << "address of Litecoin";
        QTest::newRow("sister chain") << kRavencoinAddress << "neurai" << "address of Ravencoin";
        QTest::newRow("other format") << kEthereumAddress << "ergo" << "Ethereum Classic or EthereumPoW";
        QTest::newRow("test network") << kBitcoinTestAddress << "bitcoin" << "test-network address of Bitcoin";
        QTest::newRow("stagenet") << kMoneroStagenetAddress << "monero" << "stagenet address of Monero";
        QTest::newRow("Monero's 25 words") << QString("abbey ").repeated(25) << "" << "recovery phrase";
        QTest::newRow("no coin, Monero") << kMoneroAddress.chopped(1) + "+500" << "" << "address of Monero, but";
        QTest::newRow("cut short") << kErgoAddress.chopped(9) << "ergo" << "not a valid Ergo address";
        QTest::newRow("invisible") << kRavencoinAddress + QChar(0x200b) << "ravencoin" << "not a valid";
        QTest::newRow("one capital") << QString(kEthereumAddress).replace("aA", "aa") << "ETC" << "not a valid";
        QTest::newRow("unknown coin") << kRavencoinAddress << "ravenkoin" << "not known";
        // The example key of the Bitcoin wiki's page on the Wallet Import Format.
        QTest::newRow("private key") << "5HueCGU8rMjxEXxiPuD5BDku4MkFqeZyd4dZ1jvhTVqvbTLvyTJ" << "" << "private key";
        QTest::newRow("key in hex") << "0x" + QString("4c").repeated(32) << "" << "private key";
        QTest::newRow("recovery phrase") << QString("abandon ").repeated(11) + "about" << "" << "recovery phrase";
        QTest::newRow("no coin, cut short") << kRavencoinAddress.chopped(1) << "" << "address of Ravencoin, but";
        QTest::newRow("no coin, invisible") << kRavencoinAddress + QChar(0x200b) << "" << "address of Ravencoin, but";
        QTest::newRow("no coin, Ergo") << kErgoAddress + "1.rig" << "" << "address of Ergo, but";
        QTest::newRow("no coin, Bech32") << kBitcoinAddress.chopped(1) << "" << "address of Bitcoin, but";
        QTest::newRow("no coin, hex") << kEthereumAddress.chopped(1) << "" << "Ethereum Classic or EthereumPoW, but";
        QTest::newRow("huge") << QString(1'000'000, u'z') << "ravencoin" << "not a valid";
    }

    void refusedLogins() {
        QFETCH(QString, user);
        QFETCH(QString, coin);
        QFETCH(QString, expected);
        const auto login = checkLogin(user, coin);
        QVERIFY(!login);
        QVERIFY2(login.error().message.contains(expected), qPrintable(login.error().message));
        QVERIFY(!login.error().message.contains(user));
    }

    void anAddressOfNoKnownShapeGetsAWarning() {
        QVERIFY(checkLogin('F' + kRavencoinAddress, "")->remark.contains("may be mistyped"));
        QVERIFY(checkLogin(kRavencoinAddress, "")->remark.contains("valid as an address of Ravencoin"));
    }

    void everySlipOfTheHandIsCaught() {
        const QString characters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz ";
        QRandomGenerator random(1);
        for (const auto& [address, coin] : {std::pair(kRavencoinAddress, "ravencoin"),
                                            {kBitcoinAddress, "bitcoin"},
                                            {kErgoAddress, "ergo"},
                                            {kMoneroAddress, "monero"}}) {
            for (qsizetype i = 0; i < address.size(); ++i) {
                const QChar other = characters[random.bounded(characters.size())];
                for (const QString& slip : {QString(address).remove(i, 1), QString(address).insert(i, other),
                                            QString(address).replace(i, 1, other)})
                    QVERIFY2(slip.trimmed() == address || !checkLogin(slip, coin), qPrintable(slip));
            }
        }
    }

    void anAddressNamesItsCoin() {
        QCOMPARE(coinOfLogin(kRavencoinAddress + ".rig", ""), findCoin(u"RVN"));
        QCOMPARE(coinOfLogin(kEthereumAddress, "etchash"), findCoin(u"ETC"));
        QVERIFY(!coinOfLogin(kEthereumAddress, ""));
        QVERIFY(!coinOfLogin(kBitcoinAddress, "kawpow"));
    }
};

QTEST_GUILESS_MAIN(CoinsTest)
#include "coins_test.moc"
