#include "core/practice/practice_pool.h"
#include "core/settings/settings_file.h"
#include "core/storage/whole_file.h"
#include "tests/coins/known_addresses.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"

#include <QListWidget>
#include <QSignalSpy>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

constexpr int patience = 60'000;

class EditingTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<Rig> m_rig;

    const Settings& settings() const { return m_rig->model.settings(); }
    const ProfileSettings& profile(size_t index = 0) const { return settings().profiles.at(index); }
    DeviceSettings device(size_t index) const {
        return settings().device(m_rig->model.snapshot().devices[index].facts.id);
    }

    void showStopped(int gpus) {
        Snapshot snapshot = madeUpSnapshot(gpus);
        snapshot.running = false;
        m_rig->miner.takeSnapshot(snapshot);
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }
    void init() {
        m_home.emplace();
        m_rig.emplace(m_home->paths());
        showStopped(2);
    }
    void cleanup() { m_rig.reset(); }

    void deviceEditsApplyAtOnceAndAreSaved() {
        const QSignalSpy retunes(&m_rig->miner, &LocalMiner::retuneRequested);
        m_rig->click("enabled", m_rig->find("deviceCard0"));
        QTest::keyClick(m_rig->find("intensity", m_rig->find("deviceCard1")), Qt::Key_PageDown);
        QCOMPARE(device(0), DeviceSettings{.enabled = false});
        QCOMPARE(device(1), DeviceSettings{.intensityPercent = 90});

        m_rig->window.showPage("devices");
        m_rig->find<QListWidget>("deviceList")->setCurrentRow(1);
        QVERIFY(m_rig->text("protection").contains("unprotected"));
        QCOMPARE(m_rig->text("clocks"), "Core 1,710 MHz · It is throttling itself: power limit");
        m_rig->type("targetWatts", " 180 ");
        m_rig->showTab("deviceTabs", "Tuning");
        QVERIFY(m_rig->text("kernelExplanation").contains("fastest of 9"));
        m_rig->choose("kernel_workSize", "256");
        QCOMPARE(device(1).tuning["kawpow"]["workSize"], 256);
        QCOMPARE(device(1).targetWatts, 180);
        QTRY_VERIFY_WITH_TIMEOUT(loadSettings(m_home->paths().settingsFile) == settings(), patience);
        m_rig->click("resetKernel");
        m_rig->click("retune");
        QVERIFY(device(1).tuning.empty());
        QCOMPARE(retunes.value(0), {m_rig->model.snapshot().devices[1].facts.id});
    }

    void badNumbersAreExplainedAtTheirField_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("note");
        QTest::newRow("range") << "devices" << "cutoffCelsius" << "185" << "from 30 to 110";
        QTest::newRow("unit") << "devices" << "targetWatts" << "200 W" << "without its unit";
        QTest::newRow("order") << "devices" << "targetCelsius" << "90" << "below the cut-off of 85";
        QTest::newRow("not a number") << "settings" << "electricityPrice" << "nan" << "Type a number";
        QTest::newRow("ambiguous") << "settings" << "electricityPrice" << "1,250" << "thousands or decimals";
    }
    void badNumbersAreExplainedAtTheirField() {
        QFETCH(QString, page);
        QFETCH(QString, field);
        QFETCH(QString, typed);
        QFETCH(QString, note);
        m_rig->window.showPage(page);
        m_rig->type(field, typed);
        showStopped(2);
        QVERIFY2(m_rig->text(field + "Note").contains(note), qPrintable(m_rig->text(field + "Note")));
        QCOMPARE(m_rig->text(field), typed);
        QVERIFY(settings() == Settings());
    }

    void keysReachPagesAndStart() {
        const QSignalSpy started(&m_rig->miner, &LocalMiner::startRequested);
        QVERIFY(QTest::qWaitForWindowActive(&m_rig->window, patience));
        QTest::keyClick(&m_rig->window, Qt::Key_3, Qt::ControlModifier);
        QVERIFY(m_rig->shows("poolsPage"));
        QTest::keyClick(&m_rig->window, Qt::Key_F5);
        QCOMPARE(started.size(), 1);
    }

    void coinPriceCountsBeforeItsFieldIsLeft() {
        m_rig->model.edit([](Settings& all) { all = madeUpSettings(); });
        m_rig->window.showPage("pools");
        QTest::keyClicks(m_rig->find("coinPrice"), "5");
        m_rig->click("apply");
        QCOMPARE(profile().coinPrice, 0.0125);
    }

    void typedFiguresCompleteTheEarnings() {
        m_rig->model.edit([](Settings& all) {
            all = madeUpSettings();
            all.profiles[0].coin = "quai";
            all.profiles[0].pools.resize(1);
            all.profiles[0].pools[0].user = "account";
        });
        Snapshot snapshot = madeUpSnapshot(1);
        snapshot.profiles[0].hashesPerBlock.reset();
        m_rig->miner.takeSnapshot(snapshot);
        QCOMPARE(m_rig->text("earningsFirst"), "Difficulty: see Pools");
        QCOMPARE(m_rig->text("earningsSecond"), "Reward: see Pools");

        m_rig->window.showPage("pools");
        m_rig->type("networkDifficulty", "1.5 TH/s");
        QVERIFY(m_rig->text("networkDifficultyNote").contains("hashrate"));
        m_rig->type("networkDifficulty", "1.5 T");
        m_rig->type("blockReward", "5 QUAI");
        m_rig->click("apply");
        QCOMPARE(profile().networkDifficulty, 1.5e12);
        // 66.198 MH/s finds 3.813 blocks a day, and the pool is taken to keep 1%.
        m_rig->window.showPage("dashboard");
        m_rig->miner.takeSnapshot(snapshot);
        QCOMPARE(m_rig->text("earnings"), "18.9 QUAI");
    }

    void wizardLeavesAnIntegratedGpuOutOfItsVerdicts() {
        Snapshot snapshot = madeUpSnapshot(2);
        snapshot.running = false;
        snapshot.devices[0].facts.memoryBytes = quint64{6} << 30;
        snapshot.devices[1].facts.integrated = true;
        snapshot.devices[1].enabled = false;
        m_rig->miner.takeSnapshot(snapshot);
        m_rig->window.openWizard();
        QVERIFY(!m_rig->find<QAbstractButton>("use1")->isChecked());
        m_rig->click("next");
        QVERIFY(m_rig->coinRow("ravencoin").isEmpty() && m_rig->text("tooSmall").contains("Ravencoin"));
        QVERIFY(!m_rig->coinRow("zano").isEmpty() && !m_rig->coinRow("quantus").isEmpty());
    }

    void wizardNoticesDevicesThatAreFoundLate() {
        m_rig->miner.takeSnapshot({});
        m_rig->window.openWizard();
        m_rig->click("next");
        QCOMPARE(m_rig->text("verdict"), "Looking for devices…");
        showStopped(1);
        QVERIFY(m_rig->coinRow("neurai").startsWith("Neurai"));
    }

    void cancellingTheWizardEndsItsBenchmark() {
        const QSignalSpy applied(&m_rig->miner, &LocalMiner::engineSettingsChanged);
        m_rig->window.openWizard();
        m_rig->click("next");
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->find("measure")->isEnabled(), patience);
        m_rig->click("measure");
        QVERIFY(m_rig->model.state().isMeasuring);
        m_rig->click("cancel");
        QVERIFY(!m_rig->model.state().isMeasuring);
        QVERIFY(applied.last().first().value<Settings>() == Settings());

        // The engine takes a moment to stop.
        const History before = m_rig->model.history();
        m_rig->miner.takeSnapshot(madeUpSnapshot(2));
        showStopped(2);
        QVERIFY(m_rig->model.history() == before);
        m_rig->miner.takeSnapshot(madeUpSnapshot(2));
        QVERIFY(m_rig->model.history() != before);
    }

    void miningGoesOnAsItWasAfterTheWizardsBenchmark_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QStringList>("lastCommands");
        for (const char* ending : {"cancel", "measure", "back", "finishes"}) {
            QTest::addRow("mining, %s", ending) << "mining" << ending << QStringList{"stop", "start"};
            QTest::addRow("paused, %s", ending) << "paused" << ending << QStringList{"start", "pause"};
            QTest::addRow("stopped, %s", ending) << "stopped" << ending << QStringList{"start", "stop"};
        }
        QTest::newRow("stopped from the tray") << "mining" << "tray" << QStringList{"start", "stop"};
    }

    void miningGoesOnAsItWasAfterTheWizardsBenchmark() {
        QFETCH(const QString, before);
        QFETCH(const QString, ending);
        AppModel& model = m_rig->model;
        const QObject listener;
        QStringList commands;
        connect(&m_rig->miner, &LocalMiner::startRequested, &listener, [&] { commands << "start"; });
        connect(&m_rig->miner, &LocalMiner::stopRequested, &listener, [&] { commands << "stop"; });
        connect(&m_rig->miner, &LocalMiner::pauseRequested, &listener, [&] { commands << "pause"; });
        if (before != "stopped")
            model.start();
        if (before == "paused")
            model.pause(std::chrono::hours(1));
        m_rig->window.openWizard();
        m_rig->click("next");
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->find("measure")->isEnabled(), patience);
        m_rig->click("measure");
        QVERIFY(model.state().isMeasuring);
        while (ending == "finishes" && model.state().isMeasuring) {
            m_rig->miner.takeSnapshot(madeUpSnapshot(2, 1));
            m_rig->miner.takeSnapshot(madeUpSnapshot(2, 7));
            showStopped(2);
        }
        if (ending == "tray")
            model.stop();
        if (ending != "finishes")
            m_rig->click(ending == "tray" ? "cancel" : ending);
        QCoreApplication::processEvents();
        QVERIFY(!model.state().isMeasuring);
        // A second stop changes nothing.
        commands.erase(std::ranges::unique(commands).begin(), commands.end());
        QTEST(commands.last(2), "lastCommands");
    }

    void wizardMeasuresEachCoinOnTheGpusThatItFits() {
        Snapshot stopped = m_rig->model.snapshot();
        stopped.devices[1].idleFreeMemoryBytes = quint64{5} << 30;
        m_rig->miner.takeSnapshot(stopped);
        const QSignalSpy applied(&m_rig->miner, &LocalMiner::engineSettingsChanged);
        m_rig->window.openWizard();
        m_rig->click("next");
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->find("measure")->isEnabled(), patience);
        m_rig->click("measure");
        while (m_rig->model.state().isMeasuring) {
            const auto round = applied.last().first().value<Settings>();
            for (const int seconds : {1, 7}) {
                Snapshot running = stopped;
                running.running = true;
                running.runningFor = Seconds(seconds);
                for (DeviceSnapshot& gpu : running.devices)
                    gpu.enabled = round.device(gpu.facts.id).enabled == true;
                m_rig->miner.takeSnapshot(running);
            }
            m_rig->miner.takeSnapshot(stopped);
        }
        QVERIFY2(m_rig->coinRow("ravencoin").contains("66.20 MH/s 342 W"), qPrintable(m_rig->coinRow("ravencoin")));
        // 610 W for a day at 0.25 a kWh, to two digits.
        m_rig->type("electricityPrice", "0.25");
        QVERIFY2(m_rig->coinRow("neurai").contains("113.3 MH/s 610 W — $3.70"), qPrintable(m_rig->coinRow("neurai")));
    }

    void wizardLeavesTheOwnersPauseAlone() {
        Snapshot paused = madeUpSnapshot(1);
        paused.ownerPause = OwnerPause();
        m_rig->miner.takeSnapshot(paused);
        const QSignalSpy started(&m_rig->miner, &LocalMiner::startRequested);
        m_rig->window.openWizard();
        m_rig->walkToSummary();
        showStopped(1);
        QCOMPARE(m_rig->text("next"), "&Start mining");
        m_rig->miner.takeSnapshot(paused);
        m_rig->click("next");
        QVERIFY(started.isEmpty());
    }

    void presetLinksToTheBalanceAndGetsNoNodesPassword() {
        m_rig->model.edit([](Settings& all) {
            all.profiles = {{.algorithm = "etchash", .coin = "ethereum-classic", .practice = false}};
            all.profiles[0].pools = {{"http://node.invalid:8766", "rpc", "secret"}};
            all.profiles[0].pools[0].coinbaseAddress = kEthereumAddress;
        });
        m_rig->window.openWizard();
        m_rig->click("next");
        m_rig->click("next");
        m_rig->choose("preset", "Another");
        QCOMPARE(m_rig->text("url"), "http://node.invalid:8766");
        m_rig->choose("preset", "2Miners");
        QVERIFY(m_rig->text("presetFacts").contains("/account/" + kEthereumAddress));
        const QString url = m_rig->text("url");
        m_rig->walkToSummary();
        m_rig->click("saveOnly");
        QVERIFY(profile().pools ==
                std::vector<PoolSettings>(
                    {{url, kEthereumAddress}, {"stratum+ssl://us-etc.2miners.com:11010", kEthereumAddress}}));
    }

    void electricityPriceTakesADecimalComma() {
        m_rig->window.showPage("settings");
        m_rig->type("electricityPrice", "0,315");
        QCOMPARE(settings().pricePerKilowattHour, 0.315);
    }

    void aNodeIsRefusedAtOnceWithoutSoloMining() {
        m_rig->window.showPage("pools");
        m_rig->choose("coin", "Neoxa");
        m_rig->click("addPool");
        m_rig->type("url", "http://node.invalid:8766");
        QVERIFY(m_rig->text("poolFault").contains("cannot solo-mine Neoxa"));
    }

    void aWalletSecretIsRefusedAndNeverSaved() {
        m_rig->window.showPage("pools");
        m_rig->click("addPool");
        m_rig->type("url", "pool.invalid:1");
        m_rig->type("user", "me");
        m_rig->type("worker", "p2wpkh:" + kPrivateKey);
        m_rig->click("apply");
        QVERIFY(m_rig->text("poolFault").startsWith("The worker name holds a private key"));
        QVERIFY(settings() == Settings());

        // Pools that are not in use go unchecked until they are saved.
        m_rig->click("practice");
        m_rig->click("apply");
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->text("settingsProblem").contains("the pool is disabled"), patience);
        QVERIFY(profile().pools.at(0) == (PoolSettings{.url = "pool.invalid:1", .user = "me", .enabled = false}));
        QFile file(m_home->paths().settingsFile);
        QVERIFY(file.open(QIODevice::ReadOnly) && !file.readAll().contains(kPrivateKey.toLatin1()));
    }

    void aStoredWalletSecretDisablesItsPool() {
        const QString text = R"({"groups": [{"pools": [{"url": "pool.invalid:1", "user": "%1"}]}]})";
        QVERIFY(writeWholeFile(m_home->paths().settingsFile, text.arg(kPrivateKey).toUtf8()));
        m_rig.emplace(m_home->paths());
        QVERIFY(profile().pools.at(0) == (PoolSettings{.url = "pool.invalid:1", .enabled = false}));
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->text("settingsProblem").contains("The login holds a private key"), patience);
    }

    void poolsAreCheckedBeforeTheyApply() {
        m_rig->window.showPage("pools");
        m_rig->choose("coin", "Ravencoin");
        m_rig->click("addPool");
        m_rig->type("user", kLitecoinAddress);
        QVERIFY(m_rig->text("userNote").contains("Litecoin"));
        m_rig->type("url", "pool.invalid");
        QVERIFY(m_rig->text("urlNote").contains("port"));
        m_rig->click("apply");
        QVERIFY(m_rig->text("applyNote").startsWith("Not applied"));
        QVERIFY(settings() == Settings());

        m_rig->type("user", kRavencoinAddress + " ");
        QVERIFY(m_rig->text("userNote").startsWith("✓"));
        m_rig->type("url", "pool.invalid:1");
        m_rig->click("addPool");
        m_rig->type("url", "second.invalid:2");
        m_rig->click("more");
        m_rig->type("proxy", "ftp://nowhere.invalid");
        QVERIFY(!m_rig->text("proxyNote").isEmpty());
        m_rig->type("proxy", "");
        m_rig->click("poolUp");
        m_rig->click("apply");
        QVERIFY(!profile().practice);
        QVERIFY(profile().pools == std::vector<PoolSettings>({{"second.invalid:2", kRavencoinAddress},
                                                              {"pool.invalid:1", kRavencoinAddress}}));

        m_rig->click("removePool");
        m_rig->click("revert");
        QCOMPARE(m_rig->text("url"), "second.invalid:2");
    }

    void devicesFollowTheirProfile() {
        m_rig->window.showPage("pools");
        m_rig->click("addProfile");
        m_rig->choose("coin", "Ergo");
        m_rig->click("apply");
        m_rig->window.showPage("devices");
        m_rig->choose("deviceProfile", "profile 2");
        m_rig->window.showPage("pools");
        m_rig->type("profileName", "main");
        m_rig->click("apply");
        QVERIFY(!m_rig->text("profileNameNote").isEmpty());
        m_rig->type("profileName", "small GPUs");
        m_rig->click("apply");
        QCOMPARE(profile(1).algorithm, "autolykos2");
        QCOMPARE(device(0).profile, "small GPUs");
        m_rig->click("removeProfile");
        m_rig->click("apply");
        QCOMPARE(device(0).profile, "");
    }

    void connectionTestShowsTheFirstJobOrTheCause() {
        std::optional<PracticePool> server(std::in_place, *m_rig->model.registry().find("sha256d"), PracticeOptions());
        const PoolSettings pool = server->listen().value();
        m_rig->window.resize(1024, 640);
        m_rig->window.showPage("pools");
        m_rig->choose("algorithm", "SHA");
        m_rig->click("addPool");
        m_rig->type("user", pool.user);
        m_rig->type("url", pool.url);
        m_rig->click("testConnection");
        QTRY_VERIFY2_WITH_TIMEOUT(m_rig->text("testResult").contains("First job after"),
                                  qPrintable(m_rig->text("testResult")), patience);
        QVERIFY(m_rig->text("testResult").contains("Latency"));
        const QWidget* result = m_rig->find("testResult");
        QTRY_COMPARE_WITH_TIMEOUT(result->visibleRegion().boundingRect(), result->rect(), patience);
        server.reset();
        m_rig->click("testConnection");
        QTRY_VERIFY2_WITH_TIMEOUT(m_rig->text("testResult").contains("Check the host and port"),
                                  qPrintable(m_rig->text("testResult")), patience);
    }

    void importShowsWhoIsPaidAndWhatIsLeftOut() {
        m_rig->window.showPage("pools");
        m_rig->click("import");
        const QString script = m_home->folder.filePath("start.bat");
        QVERIFY(writeWholeFile(script, "t-rex -a kawpow -o stratum+tcp://pool.invalid:1 -u " +
                                           kRavencoinAddress.toUtf8() + " --fan 70"));
        m_rig->click("openImport");
        m_rig->chooseFile(script);
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->text("importedPools").contains(kRavencoinAddress), 60000);
        QVERIFY(m_rig->text("leftOut").contains("fan"));
        m_rig->click("takeImport");
        QVERIFY(settings() == Settings());
        m_rig->click("apply");
        QCOMPARE(profile().pools.at(0).url, "stratum+tcp://pool.invalid:1");
        QVERIFY(!profile().practice);
    }

    void aBrokenOrHandEditedFileIsNeverOverwritten() {
        const QString path = m_home->paths().settingsFile;
        QVERIFY(writeWholeFile(path, "{\n\"currency\": EUR}"));
        m_rig.emplace(m_home->paths());
        QVERIFY(m_rig->text("settingsProblem").contains("line 2"));
        QVERIFY(!m_rig->model.state().isFirstStart);

        QVERIFY(writeWholeFile(path, "{\n\"currency\": \"EUR\"}"));
        m_rig->window.showPage("settings");
        m_rig->choose("theme", "Dark");
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->text("settingsProblem").contains("changed by another program"), patience);
        m_rig->click("reloadSettings");
        QTRY_COMPARE_WITH_TIMEOUT(settings().currency, "EUR", patience);
        QCOMPARE(m_rig->text("settingsProblem"), "");
    }

    void wizardKeepsEntriesOnBackAndChangesNothingOnCancel() {
        const QSignalSpy applied(&m_rig->miner, &LocalMiner::engineSettingsChanged);
        m_rig->window.openWizard();
        m_rig->click("use1");
        m_rig->click("next");
        m_rig->chooseCoin("ravencoin");
        m_rig->click("next");
        QVERIFY(m_rig->text("noWallet").contains("https://"));
        m_rig->type("user", kRavencoinAddress);
        m_rig->type("url", "");
        m_rig->click("next");
        QVERIFY(!m_rig->text("urlNote").isEmpty());
        m_rig->click("back");
        m_rig->chooseCoin("ergo");
        m_rig->chooseCoin("ravencoin");
        m_rig->click("next");
        QCOMPARE(m_rig->text("user"), kRavencoinAddress);
        m_rig->click("cancel");
        QVERIFY(applied.isEmpty());
        m_rig.reset();
        QVERIFY(!QFile::exists(m_home->paths().settingsFile));
    }

    void importOffersEachCoinAndAppliesHeatLimitsWithThePools() {
        m_rig->window.showPage("pools");
        m_rig->click("import");
        m_rig->pasteImport("SRBMiner-MULTI --algorithm-cpu randomx --pool a.invalid:1 --wallet me --algorithm-gpu "
                           "kawpow --pool b.invalid:2 --gpu-off-temperature 72 --wallet " +
                           kRavencoinAddress);
        QVERIFY(m_rig->text("importedPools").contains("a.invalid"));
        m_rig->choose("importAlgorithm", "KawPow");
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->text("importedPools").contains("b.invalid"), patience);
        QVERIFY(m_rig->text("importedPools").contains("cut-off 72"));
        m_rig->click("takeImport");
        QVERIFY(settings() == Settings());
        m_rig->click("apply");
        QCOMPARE(profile().pools.at(0).url, "stratum+tcp://b.invalid:2");
        QCOMPARE(device(1).cutoffCelsius, 72);
    }

    void wizardPutsTheOwnersWalletOnImportedBackupsToo() {
        SetupWizard* wizard = m_rig->window.openWizard();
        m_rig->click("import", wizard);
        m_rig->pasteImport("t-rex -a kawpow -o a.invalid:1 -u author -o b.invalid:2 -u author");
        m_rig->click("takeImport");
        m_rig->click("next");
        m_rig->click("next");
        m_rig->type("user", kRavencoinAddress);
        m_rig->walkToSummary();
        QCOMPARE(m_rig->text("summaryWallet"), kRavencoinAddress);
        QCOMPARE(m_rig->text("summaryPool"), "a.invalid:1\nb.invalid:2, as a backup");
    }

    void wizardKeepsAnImportedCustomCoin() {
        m_rig->click("import", m_rig->window.openWizard());
        m_rig->pasteImport("t-rex -a kawpow -o a.invalid:1 -u miner7");
        m_rig->click("takeImport");
        m_rig->click("next");
        m_rig->chooseCoin("ergo");
        m_rig->click("next");
        m_rig->click("back");
        m_rig->chooseCoin("custom");
        m_rig->walkToSummary();
        m_rig->click("saveOnly");
        QVERIFY(profile().algorithm == "kawpow" && profile().coin.isEmpty() && !profile().practice);
        QCOMPARE(profile().pools.at(0).url, "stratum+tcp://a.invalid:1");
    }

    void wizardOffersWhatFitsAndSavesWithoutStarting() {
        Snapshot snapshot = m_rig->model.snapshot();
        for (DeviceSnapshot& gpu : snapshot.devices)
            gpu.idleFreeMemoryBytes = quint64{5} << 30;
        m_rig->miner.takeSnapshot(snapshot);
        const QSignalSpy started(&m_rig->miner, &LocalMiner::startRequested);
        m_rig->window.openWizard();
        m_rig->click("next");
        QVERIFY(m_rig->coinRow("ravencoin").isEmpty() && m_rig->text("tooSmall").contains("Ravencoin"));
        QVERIFY(m_rig->coinRow("bitcoin").isEmpty() && m_rig->coinRow("litecoin").isEmpty());
        m_rig->chooseCoin("neurai");
        m_rig->click("next");
        m_rig->type("user", "account");
        m_rig->type("url", "pool.invalid:1");
        m_rig->walkToSummary();
        QCOMPARE(m_rig->text("summaryWallet"), "account");
        m_rig->click("saveOnly");
        QCOMPARE(profile().coin, "neurai");
        QVERIFY(!profile().practice);
        QVERIFY(started.isEmpty());
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
