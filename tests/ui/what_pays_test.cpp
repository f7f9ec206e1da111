#include "core/earnings/profit_wording.h"
#include "core/service/parts/speed_meter_requests.h"
#include "tests/earnings/feed_stand_in.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"
#include "ui/earnings/what_pays_view.h"

#include <QComboBox>
#include <QMessageBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

constexpr int kPatience = 60'000;

} // namespace

class WhatPaysTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<FeedStandIn> m_feeds;
    std::optional<Rig> m_rig;

    const Settings& settings() const { return m_rig->model.settings(); }
    ProfitList* list() const { return m_rig->find<ProfitList>("profitList"); }
    QString cell(const QString& coin, int column) const {
        return list()->findItems(coin, Qt::MatchExactly).at(0)->text(column);
    }

    void showGpus(int count, bool running = false) {
        Snapshot snapshot = madeUpSnapshot(count);
        snapshot.time = QDateTime::currentDateTime();
        snapshot.running = running;
        m_rig->miner.takeSnapshot(snapshot);
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->miner.topic<WhatPays>().isReady, kPatience);
    }

    /// As if every round had run. The second GPU is poor at the first algorithm.
    void measure() {
        const auto pays = m_rig->miner.topic<WhatPays>();
        Measuring measuring;
        for (const MeasuringRound& round : roundsForAllCoins(pays.basis, pays.table)) {
            for (const QString& id : round.deviceIds) {
                const bool isFast = round.algorithm == "quantus" && id == round.deviceIds.first();
                measuring.speeds.push_back({round.algorithm, id, isFast ? 1.6e9 : 6.6e7, 342});
            }
        }
        m_rig->miner.publish(measuring);
    }

    void agree() {
        m_rig->click("lookUpPrices");
        m_rig->miner.ask(request::RefreshPrices(), this, [this](const auto&) { m_hasPrices = true; });
        QTRY_VERIFY_WITH_TIMEOUT(m_hasPrices, kPatience);
    }
    bool m_hasPrices = false;

    void answer(const char* button) {
        m_rig->click(button);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// With HEADFRAME_SCREENSHOTS naming a folder, it also saves a picture there.
    void fitsALaptop(const QString& name) {
        m_rig->window.resize(1366, 768);
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            m_rig->model.edit([&](Settings& all) { all.theme = theme; });
            for (int pass = 0; pass < 4; ++pass)
                QCoreApplication::processEvents();
            if (const QString folder = qEnvironmentVariable("HEADFRAME_SCREENSHOTS"); !folder.isEmpty())
                QVERIFY(m_rig->window.grab().save(
                    QString("%1/%2-%3.png").arg(folder, name, theme == Theme::Dark ? "dark" : "light")));
        }
        for (const QAbstractScrollArea* area : m_rig->window.findChildren<QAbstractScrollArea*>())
            QVERIFY(!area->isVisible() ||
                    area->verticalScrollBar()->maximum() + area->horizontalScrollBar()->maximum() == 0);
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }
    void init() {
        m_hasPrices = false;
        m_rig.emplace(m_home.emplace().paths());
        m_rig->model.edit([this](Settings& all) { m_feeds.emplace().pointAtIt(all); });
        m_rig->window.showPage("earnings");
    }
    void cleanup() { m_rig.reset(); }

    void fromNothingToTheBestCoin() {
        m_feeds->coins["firo"] = {1.2, 2e10, 150, 0.3125, 900};
        m_feeds->coins["ergo"] = {0.3, 8e11, 120, 3};
        showGpus(1);
        QVERIFY(m_rig->text("consentText").contains("127.0.0.1") && m_rig->text("consentText").contains("No wallet"));
        QCOMPARE(cell("Quantus", ProfitWording::Remark), "not measured");
        fitsALaptop("earnings-new");
        measure();
        QCOMPARE(m_feeds->requests(), 0);
        agree();
        QVERIFY(m_rig->text("verdict").contains("not known without your electricity price"));
        QCOMPARE(cell("Quantus", ProfitWording::Result), "—");

        m_rig->type("electricityPrice", "0.12");
        m_rig->type("otherWatts", "58");
        QCOMPARE(settings().currency, "USD");
        QCOMPARE(cell("Quantus", ProfitWording::Electricity), "$1.20");
        QCOMPARE(cell("Firo", ProfitWording::Remark), "thinly traded");
        QVERIFY(m_rig->text("verdict").startsWith("Quantus pays best"));
        QTest::keyClick(list(), Qt::Key_Down);
        QVERIFY(m_rig->text("profitDetails").contains("WhatToMine"));
        fitsALaptop("earnings-gain");
        m_rig->type("electricityPrice", "0.45");
        QVERIFY(m_rig->text("verdict").startsWith("Mining loses money"));
        fitsALaptop("earnings-loss");
    }

    void gpusThatDifferAndAFeedThatFails() {
        m_feeds->whatToMine.on("/coins.json", {403, ""});
        m_rig->model.edit([](Settings& all) { all.pricePerKilowattHour = 0.03; });
        showGpus(2);
        measure();
        agree();
        QVERIFY(m_rig->text("consentText").contains("403"));
        QVERIFY(m_rig->text("currencyBanner").contains("“$”"));
        QCOMPARE(cell("Quantus", ProfitWording::Result), "—");
        fitsALaptop("earnings-question");
        m_rig->click("likelyCurrency");
        QVERIFY(settings().currency == "USD" && !m_rig->shows("currencyBanner"));
        QVERIFY(m_rig->text("verdict").contains("RTX 3080 does better on Ravencoin"));
        m_rig->choose("profitDevice", "RTX 3080");
        QCOMPARE(list()->topLevelItem(0)->text(0), "Ravencoin");
        fitsALaptop("earnings-one-gpu-of-two");
    }

    void aPriceInCentsIsQueried_data() {
        QTest::addColumn<QString>("page");
        QTest::newRow("earnings") << "earnings";
        QTest::newRow("settings") << "settings";
    }
    void aPriceInCentsIsQueried() {
        QFETCH(const QString, page);
        m_rig->window.showPage(page);
        m_rig->type("electricityPrice", "32,5");
        QVERIFY(!settings().pricePerKilowattHour);
        answer("useLikelyPrice");
        QCOMPARE(settings().pricePerKilowattHour, 0.325);
        m_rig->type("electricityPrice", "7");
        answer("cancelPrice");
        QCOMPARE(settings().pricePerKilowattHour, 0.325);
        m_rig->type("electricityPrice", "7");
        answer("keepPrice");
        QCOMPARE(settings().pricePerKilowattHour, 7);
        QVERIFY(m_rig->text("electricityPriceNote").contains("very much"));
    }

    void anotherCurrencyConvertsStoredPricesOnlyIfTold() {
        showGpus(1);
        agree();
        m_rig->type("electricityPrice", "0.2");
        m_rig->choose("currency", "EUR");
        answer("cancelCurrency");
        QVERIFY(settings().currency == "USD" && m_rig->find<QComboBox>("currency")->currentData() == "USD");
        m_rig->choose("currency", "EUR");
        answer("convertPrices");
        QVERIFY(settings().currency == "EUR" && settings().pricePerKilowattHour == 0.18);
    }

    void theFirstCoinPriceKeepsTheCurrencyThatWasShown() {
        m_rig->model.edit([](Settings& all) {
            all.profiles[0] = {.coin = "ravencoin", .practice = false, .pools = madeUpSettings().profiles[0].pools};
        });
        m_rig->window.showPage("pools");
        m_rig->type("coinPrice", "0.01");
        m_rig->click("apply");
        QCOMPARE(settings().currency, "USD");
    }

    void theDashboardUsesTheSameFigures() {
        m_rig->model.edit([](Settings& all) {
            all.profiles = madeUpSettings().profiles;
            all.currency = "€";
            all.pricePerKilowattHour = 0.3;
        });
        showGpus(1, true);
        agree();
        m_rig->window.showPage("dashboard");
        // 66.198 MH/s of 610 GH/s find 193.4 RVN after 1%, at 0.0018. 342 W cost 2.46.
        QCOMPARE(m_rig->text("earnings"), "193 RVN");
        QCOMPARE(m_rig->text("earningsFirst"), "€0.35 a day (WhatToMine)");
        QCOMPARE(m_rig->text("earningsSecond"), "€2.10 loss after power");
    }
};

QTEST_MAIN(WhatPaysTest)
#include "what_pays_test.moc"
