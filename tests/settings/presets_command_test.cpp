#include "core/storage/whole_file.h"
#include "tests/cli/cli_process.h"
#include "tests/coins/known_addresses.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace headframe;
using namespace headframe::test;

/// Presets and payout coins through the command line. None of these commands connects to anything.
class PresetsCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void listsPresetsAndNamesAFaultyFile() {
        const QString config = " --config " + m_folder.filePath("settings.json");
        Cli all("pools" + config);
        QCOMPARE(all.exitCode(), 0);
        QVERIFY(all.output().contains("Kryptex: Fee 3%, PROP, minimum payout 0.1 QTC, as of 2026-11"));
        QVERIFY(all.output().contains("Suprnova (weak evidence): Fee not known, scheme not known"));

        QVERIFY(writeWholeFile(m_folder.filePath("pool-presets.json"), "{\n pools"));
        Cli one("pools --coin ERG" + config);
        QCOMPARE(one.exitCode(), 1);
        QVERIFY(one.output().contains("-u BTC:WALLET --worker RIG --payout-coin bitcoin"));
        QVERIFY(one.errors().contains("pool-presets.json, line 2"));
    }

    void onlyAnEntryThatNamesItsPayoutCoinTakesThatCoinsAddress_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("refusal");
        const QString paid = "--payout-coin BTC -u ";
        QTest::newRow("named") << paid + kBitcoinAddress << "";
        QTest::newRow("prefix") << paid + "BTC:" + kBitcoinAddress + ".rig" << "";
        QTest::newRow("not named") << "-u " + kBitcoinAddress << "set the payout coin";
        QTest::newRow("mistyped") << paid + kBitcoinAddress.chopped(1) + 'q' << "not a valid Bitcoin address";
        QTest::newRow("test network") << paid + kBitcoinTestAddress << "test-network";
        QTest::newRow("mined coin") << paid + kRavencoinAddress << "is to pay in Bitcoin";
        QTest::newRow("backup") << paid + kBitcoinAddress + " -o b.invalid:2 -u " + kBitcoinAddress << "in Ravencoin";
        QTest::newRow("unknown") << "--payout-coin gold -u me" << "is not known";
    }
    void onlyAnEntryThatNamesItsPayoutCoinTakesThatCoinsAddress() {
        QFETCH(const QString, options);
        QFETCH(const QString, refusal);
        Cli cli("settings --check --coin ravencoin -o a.invalid:1 " + options);
        QCOMPARE(cli.exitCode(), refusal.isEmpty() ? 0 : 2);
        const QString errors = QString::fromUtf8(cli.errors());
        QVERIFY2(errors.contains(refusal), qPrintable(errors));
    }

    void importNamesThePayoutCoinAtPoolsThatPayInIt_data() {
        QTest::addColumn<QString>("pool");
        QTest::addColumn<QString>("payoutCoin");
        QTest::addColumn<int>("problems");
        const QString mistyped = kBitcoinAddress.chopped(1) + 'q';
        QTest::newRow("prefix") << "kp-eu.unmineable.com:3333 -u BTC:" + kBitcoinAddress << "bitcoin" << 0;
        QTest::newRow("another") << "kp.unmineable.com:3333 -u LTC:" + kLitecoinAddress << "litecoin" << 0;
        QTest::newRow("by address") << "rvn.2miners.com:6060 -u " + kBitcoinAddress << "bitcoin" << 0;
        QTest::newRow("mistyped") << "rvn.2miners.com:6060 -u " + mistyped << "bitcoin" << 1;
        QTest::newRow("own coin") << "rvn.2miners.com:6060 -u " + kRavencoinAddress << "" << 0;
        QTest::newRow("elsewhere") << "a.invalid:1 --coin RVN -u " + kBitcoinAddress << "" << 1;
    }
    void importNamesThePayoutCoinAtPoolsThatPayInIt() {
        QFETCH(const QString, pool);
        const QString script = m_folder.filePath("start.bat");
        QVERIFY(writeWholeFile(script, "t-rex -a kawpow -o " + pool.toUtf8()));
        Cli cli("import --json " + script);
        QVERIFY(cli.exitCode() >= 0);
        const QJsonValue result = cli.lastJson();
        QTEST(result["pools"][0]["payoutCoin"].toString(), "payoutCoin");
        QTEST(int(result["problems"].toArray().size()), "problems");
    }
};

QTEST_GUILESS_MAIN(PresetsCommandTest)
#include "presets_command_test.moc"
