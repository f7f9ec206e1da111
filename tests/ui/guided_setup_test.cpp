#include "core/earnings/currency.h"
#include "core/practice/practice_pool.h"
#include "core/service/parts/earnings_requests.h"
#include "core/settings/settings_file.h"
#include "tests/coins/known_addresses.h"
#include "tests/earnings/feed_stand_in.h"
#include "tests/ui/cut_off.h"
#include "tests/ui/made_up.h"
#include "tests/ui/own_presets.h"
#include "tests/ui/rig.h"
#include "ui/background/background.h"
#include "ui/earnings/profit_list.h"

#include <QApplication>
#include <QScrollBar>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 240'000)

/// Guided set-up by keyboard alone: every key goes to whatever has the focus.
class GuidedSetupTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<FeedStandIn> m_feeds;
    std::optional<Rig> m_rig;
    std::optional<Background> m_background;
    QPointer<SetupWizard> m_wizard;

    static QString focused() { return QApplication::focusWidget() ? QApplication::focusWidget()->objectName() : ""; }
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QVERIFY(QApplication::focusWidget());
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        QCoreApplication::processEvents();
    }
    static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }
    static void tabTo(const QString& name) {
        for (int tabs = 0; tabs < 40 && focused() != name; ++tabs)
            press(Qt::Key_Tab);
        QCOMPARE(focused(), name);
    }
    /// The names that Tab passes on its way from the focus to the Next button.
    static QString tabStops() {
        QStringList names{focused()};
        while (names.size() < 40 && names.last() != "next") {
            press(Qt::Key_Tab);
            names.append(focused());
        }
        // A label with links takes one Tab for each.
        names.removeDuplicates();
        return names.join(u' ');
    }
    QString choice() const { return m_rig->find<ProfitList>("profitList", m_wizard)->choice(); }

    void start(Rig::Kind kind) {
        m_rig.emplace(m_home->paths(), kind);
        m_background.emplace(m_rig->window, m_rig->model, QStringList{"headframe"});
        QVERIFY(m_rig->model.state().isFirstStart);
        m_rig->model.edit([this](Settings& settings) { m_feeds->pointAtIt(settings); });
    }
    void openWizard() {
        m_wizard = m_rig->window.openWizard();
        QVERIFY(QTest::qWaitForWindowActive(m_wizard, 60'000));
    }
    void showStopped(int gpus) {
        Snapshot stopped = madeUpSnapshot(gpus);
        stopped.running = false;
        m_rig->miner.takeSnapshot(stopped);
    }
    /// From the coin step: agrees to the feeds, and plays the engine's part in a measurement.
    void lookUpAndMeasure(int gpus) {
        tabTo("lookUpPrices");
        press(Qt::Key_Space);
        EVENTUALLY(m_rig->find("measure", m_wizard)->isEnabled());
        tabTo("measure");
        press(Qt::Key_Space);
        while (m_rig->model.state().isMeasuring) {
            for (const int seconds : {1, 30}) {
                Snapshot running = madeUpSnapshot(gpus, seconds);
                const DeviceSnapshot like = running.devices.front();
                for (DeviceSnapshot& device : running.devices) {
                    device = {.facts = device.facts,
                              .enabled = true,
                              .state = like.state,
                              .hashrate = like.hashrate,
                              .sensors = like.sensors,
                              .totals = like.totals};
                }
                m_rig->miner.takeSnapshot(running);
            }
            showStopped(gpus);
        }
        EVENTUALLY(bestOf(m_rig->miner.topic<WhatPays>().table.rows));
    }

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale("en_US"));
        QApplication::setFont(QFont(QApplication::font().family(), 10));
    }
    void init() {
        m_home.emplace();
        m_feeds.emplace();
    }
    void cleanup() {
        m_background.reset();
        m_rig.reset();
    }

    void fromAFreshProfileToAnAcceptedShare() {
        // The processor poses as a GPU that holds no DAG, so that one algorithm is measured.
        qputenv("OCL_ICD_VENDORS", qgetenv("FAULTY_DRIVER"));
        qputenv("FAULTY_PROPERTIES", "CL_DEVICE_TYPE=4;CL_DEVICE_GLOBAL_MEM_SIZE=1073741824");
        PracticePool pool(*Registry::standard({}).find("quantus"), {});
        const QString url = pool.listen().value().url;
        QVERIFY(replacePresets(m_home->paths(), "quantus", {url}));
        start(Rig::Kind::RealEngine);
        openWizard();
        EVENTUALLY(m_rig->text("deviceState").startsWith("Found a GPU"));
        press(Qt::Key_Return);

        QCOMPARE(focused(), "profitList");
        QCOMPARE(choice(), "practice");
        EVENTUALLY(m_rig->find("measure", m_wizard)->isEnabled());
        tabTo("measure");
        press(Qt::Key_Space);
        EVENTUALLY(m_rig->text("measureState", m_wizard).contains("passed its self-test"));
        QCOMPARE(m_feeds->requests(), 0);
        tabTo("lookUpPrices");
        press(Qt::Key_Space);
        EVENTUALLY(choice() == "quantus");
        tabTo("electricityPrice");
        type("0.15");
        press(Qt::Key_Return);
        QCOMPARE(focused(), "profitList");
        press(Qt::Key_Return);

        QCOMPARE(focused(), "user");
        type(kQuantusAddress);
        press(Qt::Key_Return);
        QCOMPARE(focused(), "onlyWhenAway");
        press(Qt::Key_Return);
        QCOMPARE(m_rig->text("summaryWallet"), kQuantusAddress);
        QVERIFY(m_rig->text("summaryEarnings").contains("a day"));
        press(Qt::Key_Return);

        const Snapshot& snapshot = m_rig->model.snapshot();
        EVENTUALLY(m_rig->text("status") == "Mining Quantus" && m_rig->text("accepted").toInt() > 0);
        QVERIFY(!snapshot.profiles.at(0).practice && url.endsWith(snapshot.profiles[0].pools.at(0).status.label));
        EVENTUALLY(loadSettings(m_home->paths().settingsFile) == m_rig->model.settings());
        QVERIFY(m_rig->model.settings().profiles[0].pools == std::vector<PoolSettings>({{url, kQuantusAddress}}));
        QCOMPARE(m_rig->model.settings().pricePerKilowattHour, 0.15);
    }

    void tabGoesDownEachStepAndArrowsMoveTheChoice() {
        start(Rig::Kind::MadeUp);
        openWizard();
        showStopped(2);
        tabTo("checkAgain");
        QCOMPARE(tabStops(), "checkAgain use0 use1 import cancel help next");
        press(Qt::Key_Return);
        EVENTUALLY(m_rig->find("measure", m_wizard)->isEnabled());
        QCOMPARE(choice(), "practice");
        press(Qt::Key_Home);
        press(Qt::Key_Down);
        press(Qt::Key_Down);
        const Coin* coin = findCoin(choice());
        QVERIFY(coin);
        QCOMPARE(tabStops(),
                 "profitList measure lookUpPrices currency electricityPrice otherWatts cancel help back next");
        press(Qt::Key_Return);
        QVERIFY(m_rig->text("userNote").startsWith(coin->name + "'s own wallet"));
        QCOMPARE(
            tabStops(),
            "user noWallet preset region presetFacts url worker password more testConnection cancel help back next");
        press(Qt::Key_Return);
        QCOMPARE(focused(), "user");
        press(Qt::Key_B, Qt::AltModifier);
        EVENTUALLY(focused() == "profitList");
        QCOMPARE(choice(), coin->id);
    }

    void aLossIsSaidAndNeverChosenForTheOwner() {
        start(Rig::Kind::MadeUp);
        m_feeds->coins.at("quantus").dollars = 1;
        showStopped(1);
        openWizard();
        press(Qt::Key_Return);
        lookUpAndMeasure(1);
        QVERIFY(findCoin(choice()));
        tabTo("electricityPrice");
        type("0.40");
        tabTo("profitList");
        QCOMPARE(choice(), "practice");
        QVERIFY2(m_rig->text("verdict", m_wizard).contains("los"), qPrintable(m_rig->text("verdict", m_wizard)));
        press(Qt::Key_Home);
        press(Qt::Key_Return);
        type("account");
        press(Qt::Key_Return);
        press(Qt::Key_Return);
        QVERIFY(m_rig->text("caution").startsWith("This loses money"));
    }

    void aQueriedOrRefusedPriceHoldsTheStep_data() {
        QTest::addColumn<QString>("price");
        QTest::newRow("cents") << "32,5";
        QTest::newRow("unit") << "12 ct";
    }
    void aQueriedOrRefusedPriceHoldsTheStep() {
        QFETCH(const QString, price);
        start(Rig::Kind::MadeUp);
        showStopped(1);
        openWizard();
        press(Qt::Key_Return);
        tabTo("electricityPrice");
        type(price);
        press(Qt::Key_Return);
        QVERIFY(m_rig->find("profitList", m_wizard)->isVisible());
    }

    void withLittleToMineOnAndNoFeedItStillEnds_data() {
        QTest::addColumn<int>("gpus");
        QTest::newRow("no-gpu") << 0;
        QTest::newRow("small-gpu") << 1;
    }
    void withLittleToMineOnAndNoFeedItStillEnds() {
        QFETCH(const int, gpus);
        start(Rig::Kind::MadeUp);
        m_rig->model.edit([](Settings& settings) {
            settings.earnings.whatToMineUrl += "/gone";
            settings.earnings.kryptexUrl += "/gone";
        });
        Snapshot snapshot = madeUpSnapshot(gpus);
        snapshot.running = false;
        for (DeviceSnapshot& device : snapshot.devices)
            device.idleFreeMemoryBytes = device.facts.memoryBytes = quint64{2} << 30;
        m_rig->miner.takeSnapshot(snapshot);
        openWizard();
        QVERIFY(fitsALaptop(*m_wizard, "step1"));
        press(Qt::Key_Return);
        tabTo("lookUpPrices");
        press(Qt::Key_Space);
        EVENTUALLY(m_rig->text("consentText", m_wizard).contains("500"));
        QCOMPARE(choice(), "practice");
        QVERIFY(fitsALaptop(*m_wizard, "step2"));
        tabTo("profitList");
        press(Qt::Key_Return);
        press(Qt::Key_Return);
        QCOMPARE(m_rig->text("caution").startsWith("No device would mine"), gpus == 0);
        QVERIFY(fitsALaptop(*m_wizard, "step5"));
    }

    void aProcessorThatOnlyPractisesOffersNoGpuCoins() {
        start(Rig::Kind::MadeUp);
        Snapshot snapshot = madeUpSnapshot(1);
        snapshot.running = false;
        snapshot.devices[0].facts.type = DeviceType::Cpu;
        m_rig->miner.takeSnapshot(snapshot);
        openWizard();
        press(Qt::Key_Return);
        QCOMPARE(m_rig->coinRow("quantus"), "");
    }

    void everyStepFitsALaptop_data() { addLanguageRows(); }
    void everyStepFitsALaptop() {
        const RowLanguage language;
        constexpr int gpus = 12;
        start(Rig::Kind::MadeUp);
        m_feeds->coins.at("quantus").networkHashrate = 1e12;
        QStringList faults;
        const auto look = [&](const QString& name) {
            if (!fitsALaptop(*m_wizard, name))
                faults << name + " scrolls";
            for (const QString& text : cutOffTexts(*m_wizard))
                faults << name + ": " + text;
        };
        Snapshot troubled = madeUpSnapshot(1);
        troubled.running = false;
        troubled.findings.assign(2, madeUpSnapshot(0).findings.front());
        m_rig->miner.takeSnapshot(troubled);
        openWizard();
        look("step1-findings");
        showStopped(gpus);
        look("step1");
        press(Qt::Key_Return);
        EVENTUALLY(m_rig->find("measure", m_wizard)->isEnabled());
        look("step2-blank");
        lookUpAndMeasure(gpus);
        tabTo("electricityPrice");
        type(QLocale().toString(0.15 * roughlyPerDollar(currencyOf({}).code).value()));
        press(Qt::Key_Return);
        QCOMPARE(choice(), "quantus");
        look("step2");
        QCOMPARE(m_rig->find<ProfitList>("profitList", m_wizard)->verticalScrollBar()->maximum(), 0);
        press(Qt::Key_Return);
        look("step3");
        type(kQuantusAddress);
        press(Qt::Key_Return);
        press(Qt::Key_Space);
        look("step4");
        press(Qt::Key_Return);
        QVERIFY(m_rig->shows("summaryWhen"));
        look("step5");
        for (const QString& fault : std::as_const(faults))
            qWarning("%s", qUtf8Printable(fault));
        QVERIFY(faults.isEmpty());
    }
};

QTEST_MAIN(GuidedSetupTest)
#include "guided_setup_test.moc"
#include "tests/ui/cut_off.h"
