#include "core/coins/login.h"
#include "tests/coins/known_addresses.h"
#include "tests/coins/made_up_wallets.h"

#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

/// Every form in minershive/hive-pooltemplates, and those of unMineable, MoneroOcean, Nanopool and solo pools.
const QStringList kLoginForms{"{A}",
                              "{A}.rig1",
                              "{A}.rig1.rig1",
                              "{A}/rig1",
                              "{A}+rig1",
                              "{A}-rig1",
                              "{A}@rig1",
                              "{A}_rig1",
                              "{A}:rig1",
                              "{A}.rig1%",
                              "{A}.$rig1%",
                              "{A}.my rig",
                              "{A}/rig1/first.last@mail.example",
                              "{A}.rig1/me@mail.example",
                              "{A}.rig1+50000",
                              "{A}.50000",
                              "{A}#1024",
                              "solo:{A}",
                              "solo:{A}.rig1",
                              "{T}:{A}",
                              "{T}:{A}.shed#ab12-cd34",
                              "{A}%10%{A}",
                              "{A}%2.5%{A}+50000",
                              "{A}.507f1f77bcf86cd799439011507f1f77",
                              "{A}.RigInTheBarnBehindTheOldFarmhouse1"};

/// Coin and address.
std::vector<std::pair<QString, QString>> someAddresses(QRandomGenerator& random) {
    std::vector<std::pair<QString, QString>> all{{"bitcoin", kBitcoinAddress},
                                                 {"ergo", kErgoAddress},
                                                 {"quantus", kQuantusAddress},
                                                 {"conflux", kConfluxAddress},
                                                 {"conflux", kConfluxAddress.mid(4)},
                                                 {"quai", kQuaiAddress},
                                                 {"zano", kZanoAddress},
                                                 {"monero", kMoneroAddress},
                                                 {"monero", kMoneroIntegratedAddress},
                                                 {"ethereum-classic", kEthereumAddress}};
    for (const Coin& coin : knownCoins()) {
        const AddressRules& rules = coin.networks.front();
        for (const auto& versions : {rules.keyHashVersions, rules.scriptHashVersions, rules.exchangeVersions}) {
            for (const QByteArray& version : versions)
                all.emplace_back(coin.id, base58Check(version + randomBytes(random, 20)));
        }
    }
    return all;
}

QString fill(QString form, const QString& coin, const QString& address) {
    return form.replace("{T}", findCoin(coin)->ticker).replace("{A}", address);
}

} // namespace

class LoginTest : public QObject {
    Q_OBJECT

private slots:
    void acceptedLogins_data() {
        QTest::addColumn<QString>("user");
        QTest::addColumn<QString>("coin");
        QTest::addColumn<LoginKind>("kind");
        QTest::addColumn<QString>("wallet");
        const QString& raven = kRavencoinAddress;
        QTest::newRow("plain") << raven << "ravencoin" << LoginKind::Address << raven;
        QTest::newRow("pasted") << " " + raven + "\r\n" << "ravencoin" << LoginKind::Address << raven;
        // Pools get the login without invisible characters.
        QTest::newRow("invisible") << raven + QChar(0x200b) << "ravencoin" << LoginKind::Address << raven;
        QTest::newRow("URI") << "ravencoin:" + raven + "?amount=1" << "ravencoin" << LoginKind::Address << raven;
        QTest::newRow("worker") << raven + ".rig-1/a@b.example" << "ravencoin" << LoginKind::Address << raven;
        QTest::newRow("solo") << "solo:" + raven + "+100" << "ravencoin" << LoginKind::Address << raven;
        QTest::newRow("ergo") << kErgoAddress << "ergo" << LoginKind::Address << kErgoAddress;
        for (const QString& monero : {kMoneroAddress, kMoneroSubaddress, kMoneroIntegratedAddress}) {
            for (const char* suffix : {"", "+50000", ".rig", ".rig+50000"})
                QTest::newRow(qPrintable(monero.first(2) + suffix))
                    << monero + suffix << "XMR" << LoginKind::Address << monero;
        }
        // From each coin's own source. The last is the verbose spelling of Conflux's.
        for (const auto& [coin, address] : std::initializer_list<std::pair<QString, QString>>{
                 {"firo", "aLgRaYSFk6iVw2FqY1oei8Tdn2aTsGPVmP"},
                 {"evrmore", "EXBurnXXXXXXXXXXXXXXXXXXXXXXZ8ZjfN"},
                 {"evrmore", "eHNUGzw8ZG9PGC8gKtnneyMaQXQTtAUm98"},
                 {"zano",
                  "ZxD5aoLDPTdcaRx4uCpyW4XiLfEXejepAVz8cSY2fwHNEiJNu6NmpBBDLGTJzCsUvn3acCVDVDPMV8yQXdPooAp3APrDvRoL5C"},
                 {"zano", "aZxb9Et6FhP9AinRwcPqSqBKjckre7PgoZjK3q5YG2fUKHYWFZMWjB6YAEAdw4yDDUGEQ7CGEgbqhGRKeadGV1jLYcEJ"
                          "MEmqQFn"},
                 {"zano", "iZ2Zi6RmTWwcaRx4uCpyW4XiLfEXejepAVz8cSY2fwHNEiJNu6NmpBBDLGTJzCsUvn3acCVDVDPMV8yQXdPooAp3iTqE"
                          "sjvJoco1aLSZXS6T"},
                 {"zano", "iZ4mBxubNfqcaRx4uCpyW4XiLfEXejepAVz8cSY2fwHNEiJNu6NmpBBDLGTJzCsUvn3acCVDVDPMV8yQXdPooAp3iTrG"
                          "7nU5rRCWmcozLaMoY95sAbo6"},
                 {"zano", "aiZXDondHWu9AinRwcPqSqBKjckre7PgoZjK3q5YG2fUKHYWFZMWjB6YAEAdw4yDDUGEQ7CGEgbqhGRKeadGV1jLYcEJ"
                          "M9xJH8EbjuRiMJgFmPRATsEV9"},
                 {"zano", "gwZ5sqZkre33rxhoo9ht5xcmzy5khvr2hFSfvk7TeXeMXxby7acC3fs1D"},
                 {"conflux", "CFX:TYPE.USER:AAJG4WT2MBMBB44SP6SZD783RY0JTAD5BEA80XDY7P"}})
            QTest::newRow(qPrintable(address.right(8))) << address + ".rig" << coin << LoginKind::Address << address;
        QTest::newRow("Zano alias") << "@barn.rig" << "zano" << LoginKind::Account << "@barn";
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
        QVERIFY2(login.has_value(), qPrintable(login ? "" : login.error().message.english()));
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
        QTest::newRow("no zone") << kEthereumAddress << "quai" << "start with 0x00";
        QTest::newRow("eSpace") << kEthereumAddress << "conflux" << "Core Space";
        QTest::newRow("Conflux's test network")
            << "cfxtest:aarc9abycue0hhzgyrr53m6cxedgccrmmy8m50bu1p" << "CFX" << "test-network address of Conflux";
        QTest::newRow("wrong network's name") << "cfxtest" + kConfluxAddress.mid(3) << "CFX" << "other text";
        QTest::newRow("Firo's regtest") << "EXRSxX8yJHudk4QswGf3N5aPVTUi5Q1ZdX56" << "firo"
                                        << "regtest address of Firo";
        QTest::newRow("stagenet") << kMoneroStagenetAddress << "monero" << "stagenet address of Monero";
        QTest::newRow("Monero's 25 words") << QString("abbey ").repeated(25) << "" << "recovery phrase";
        QTest::newRow("no coin, Monero") << kMoneroAddress.chopped(1) + "+500" << "" << "address of Monero, but";
        QTest::newRow("cut short") << kErgoAddress.chopped(9) << "ergo" << "not a valid Ergo address";
        QTest::newRow("one capital") << QString(kEthereumAddress).replace("aA", "aa") << "ETC" << "not a valid";
        QTest::newRow("unknown coin") << kRavencoinAddress << "ravenkoin" << "not known";
        QTest::newRow("private key") << kPrivateKey << "" << "private key";
        QTest::newRow("key in hex") << "0x" + QString("4c").repeated(32) << "" << "private key";
        QTest::newRow("recovery phrase") << QString("abandon ").repeated(11) + "about" << "" << "recovery phrase";
        QTest::newRow("no coin, cut short") << kRavencoinAddress.chopped(1) << "" << "address of Ravencoin, but";
        QTest::newRow("no coin, Ergo") << kErgoAddress + "1.rig" << "" << "address of Ergo, but";
        QTest::newRow("no coin, Bech32") << kBitcoinAddress.chopped(1) << "" << "address of Bitcoin, but";
        QTest::newRow("no coin, hex") << kEthereumAddress.chopped(1) << "" << "Ethereum Classic or EthereumPoW, but";
        const QString& raven = kRavencoinAddress;
        const QString typo = QString(raven).replace(9, 1, u'x');
        QTest::newRow("typo behind ticker") << "RVN:" + typo + ".shed#aaaa-1111" << "RVN" << "not a valid Ravencoin";
        QTest::newRow("typo in URI") << "ravencoin:" + typo << "RVN" << "not a valid Ravencoin";
        QTest::newRow("typo in second payee") << raven + "%10%" + typo << "RVN" << "not a valid Ravencoin";
        QTest::newRow("no coin, typo behind ticker") << "RVN:" + typo << "" << "address of Ravencoin, but";
        QTest::newRow("other coin's URI") << "bitcoin:" + kBitcoinAddress << "RVN" << "address of Bitcoin";
        QTest::newRow("other coin's ticker") << "LTC:" + kLitecoinAddress << "RVN" << "address of Litecoin";
        QTest::newRow("other coin second") << raven + "+" + kLitecoinAddress << "RVN" << "address of Litecoin";
        QTest::newRow("unknown coin's") << "DOGE:" + base58Check(QByteArray(21, 30)) << "RVN" << "another coin's";
        QTest::newRow("dots") << raven.left(6) + "..." + raven.right(4) << "RVN" << "shortened";
        QTest::newRow("ellipsis") << "RVN:" + raven.left(4) + u'…' + raven.right(4) << "" << "shortened";
        QTest::newRow("first half") << raven.left(22) + ".rig" << "RVN" << "not a valid Ravencoin";
        QTest::newRow("hyphen") << QString(raven).insert(12, u'-') << "RVN" << "inside it";
        QTest::newRow("three lines") << QString(raven).insert(24, u'\n').insert(12, u'\n') << "" << "inside it";
        QTest::newRow("label") << "Address: " + raven << "RVN" << "other text";
        QTest::newRow("brackets") << u'<' + raven + u'>' << "RVN" << "other text";
        for (const char* placeholder : {"YOUR_WALLET", "WALLET.rig1", "YourRvnAddress", "RVN:wallet-address-here.rig",
                                        "<wallet>", "%WAL%.%WORKER_NAME%", "{wallet}", "$WALLET", "YOUR_DOGE_ADDRESS"})
            QTest::newRow(placeholder) << placeholder << "RVN" << "placeholder";
        QTest::newRow("no coin, placeholder") << "YOUR_WALLET" << "" << "placeholder";
        QTest::newRow("huge") << QString(1'000'000, u'z') << "ravencoin" << "not a valid";
    }

    void refusedLogins() {
        QFETCH(QString, user);
        QFETCH(QString, coin);
        QFETCH(QString, expected);
        const auto login = checkLogin(user, coin);
        QVERIFY(!login);
        QVERIFY2(login.error().message.english().contains(expected), qPrintable(login.error().message.english()));
        QVERIFY(!login.error().message.english().contains(user));
    }

    void anAddressOfNoKnownShapeGetsAWarning() {
        QVERIFY(checkLogin('F' + kRavencoinAddress, "")->remark.english().contains("may be mistyped"));
        QVERIFY(checkLogin(kRavencoinAddress, "")->remark.english().contains("This is an address of Ravencoin"));
    }

    void aQiAddressGetsAWarning() {
        const auto login = checkLogin("0x00a3e45aa16163f2663015b6695894d918866d19", "quai");
        QVERIFY(login && login->kind == LoginKind::Unchecked && login->remark.english().contains("Qi"));
    }

    void accountNamesPass() {
        for (const char* name :
             {"x", "user", "yourself42", "walletguy.rig", "krxYR4M9Q2.rig1", "first.last@mail.example", "barn.7.shed",
              "Robert1985.RTX3080Ti-Garage-Rig1-GPU2A", "RTX3080TiRig2024A", "NorthCountryMiningCooperative2024.rig",
              "averyveryverylongaccountnameatthepool", "3f2504e0-4f89-11d3-9a0c-0305e82c3301", "solo:miner42",
              "507f1f77bcf86cd799439011507f1f77.rig", "NHbSHmqm1ojuTRtdwkURwhamQ1pNC9SkJU9T.rig",
              "miner42.x8Kq2LmZ7pW3vNc5RtY9bHd4Gf", "矿工.1"}) {
            for (const Coin& coin : knownCoins()) {
                const auto login = checkLogin(name, coin.id);
                QVERIFY2(login && login->kind == LoginKind::Account, qPrintable(coin.id + u' ' + name));
            }
            QVERIFY2(checkLogin(name, ""), name);
        }
    }

    void noValidAddressInAKnownFormIsRefusedOrChanged() {
        QRandomGenerator random(1);
        for (int round = 0; round < 2; ++round) {
            for (const auto& [coin, address] : someAddresses(random)) {
                for (const QString& form : kLoginForms) {
                    const QString user = fill(form, coin, address);
                    const auto login = checkLogin(user, round == 0 ? coin : "");
                    QVERIFY2(login && login->wallet.endsWith(address), qPrintable(user));
                    QCOMPARE(withoutWalletUri(user), user);
                }
            }
        }
    }

    void everySlipOfTheHandIsCaught() {
        constexpr QStringView letters = u"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
        constexpr QStringView marks = u" .-_:@/+#%,?*'аО";
        const QStringList forms{"{A}", "{A}.rig1", "{T}:{A}.shed#ab12-cd34", "solo:{A}/rig1", "ravencoin:{A}"};
        QRandomGenerator random(2);
        for (const auto& [coin, address] : someAddresses(random)) {
            for (qsizetype i = 0; i < address.size(); i += i < 5 ? 1 : random.bounded(1, 8)) {
                const QString letter = randomText(random, letters, 1);
                const QString mark = randomText(random, marks, 1);
                const QString& form = forms[random.bounded(forms.size())];
                for (const QString& slip :
                     {QString(address).remove(i, 1), QString(address).insert(i, letter),
                      QString(address).replace(i, 1, letter), QString(address).replace(i, 1, mark),
                      QString(address).insert(std::max<qsizetype>(i, 1), mark)}) {
                    // Where a prefix is optional, a slip in it may leave the same payee.
                    const auto login = checkLogin(fill(form, coin, slip), coin);
                    QVERIFY2(!login || slip == address ||
                                 (i < 4 && login->wallet == address.right(login->wallet.size()) &&
                                  login->kind == LoginKind::Address),
                             qPrintable(fill(form, coin, slip)));
                }
            }
        }
    }

    void onlyAWalletsUriIsCut() {
        const QString& raven = kRavencoinAddress;
        for (const char* form : {"raven:{A}", "Ravencoin:{A}?amount=1.5&label=a%20b", "raven://{A}", "{A}?amount=1",
                                 "RVN:{A}?amount=1", "dogecoin:{A}?label=me"})
            QCOMPARE(withoutWalletUri(fill(form, "RVN", raven)), raven);
        QCOMPARE(withoutWalletUri("ravencoin:" + raven + ".rig"), raven + ".rig");
        QCOMPARE(withoutWalletUri("ethereum:" + kEthereumAddress + "@61?value=1e18"), kEthereumAddress);
        QCOMPARE(withoutWalletUri("conflux:" + kConfluxAddress), kConfluxAddress);
        QCOMPARE(withoutWalletUri(kConfluxAddress + "?value=1"), kConfluxAddress);
        QCOMPARE(withoutWalletUri("zano:action=send&address=" + kZanoAddress + "&amount=1"), kZanoAddress);
        QCOMPARE(withoutWalletUri("monero:" + kMoneroAddress + "?tx_amount=2"), kMoneroAddress);
        for (const QString& other : {QString("monero:me"), QString("who?me=you"), "kaspa:" + QString(61, u'q')})
            QCOMPARE(withoutWalletUri(other), other);
    }

    void anAddressNamesItsCoin() {
        QCOMPARE(coinOfLogin(kRavencoinAddress + ".rig", ""), findCoin(u"RVN"));
        QCOMPARE(coinOfLogin(kEthereumAddress, "etchash"), findCoin(u"ETC"));
        QVERIFY(!coinOfLogin(kEthereumAddress, ""));
        QVERIFY(!coinOfLogin(kBitcoinAddress, "kawpow"));
    }
};

QTEST_GUILESS_MAIN(LoginTest)
#include "login_test.moc"
