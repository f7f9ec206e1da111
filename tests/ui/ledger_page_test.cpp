#include "core/history/history_store.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"
#include "ui/dashboard/history_plot.h"
#include "ui/ledger/ledger_page.h"

#include <QRandomGenerator>
#include <QTest>
#include <QTreeView>

using namespace headframe;
using namespace headframe::test;

constexpr int patience = 60'000;

namespace {

void bookDays(const QString& folder, QDate last, int days) {
    Bookings bookings;
    QRandomGenerator random(1);
    const Rates rates{{{{"main", "kawpow"}, "ravencoin"}}, {}, Amount{0.12, "EUR"}};
    for (QDate day = last; day > last.addDays(-days); day = day.addDays(-1)) {
        const double hours = 20 + random.bounded(4.0);
        for (LedgerRow& row : ledgerRowsOf(madeUpSnapshot(2, 0), madeUpSnapshot(2, 10), rates)) {
            const int gpus = row.gpu.isEmpty() ? 2 : 1;
            row.start = day;
            row.seconds = hours * 3600;
            row.accepted = 1000ULL * gpus;
            row.stale = 3ULL * gpus;
            row.acceptedHashes = row.seconds * 3e7 * gpus;
            row.kilowattHours = hours * 0.18 * gpus;
            row.cost = {*row.kilowattHours * 0.12, "EUR"};
            row.estimatedCoins = hours * 2 * gpus;
            bookings.days.add(row);
        }
        bookings.add(DayPrice{day, "ravencoin", {0.015 + random.bounded(0.01), "EUR"}});
        if (day.dayOfWeek() == Qt::Monday)
            bookings.payouts.push_back({day, "main", {600, "ravencoin"}});
    }
    HistoryStore(folder, [](LogLevel, const Text&) {}).add(bookings);
}

void picture(Rig& rig, const QString& name) {
    const QString folder = qEnvironmentVariable("HEADFRAME_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    for (const auto& [theme, suffix] : {std::pair{Theme::Light, "-light.png"}, {Theme::Dark, "-dark.png"}}) {
        rig.model.edit([wanted = theme](Settings& settings) { settings.theme = wanted; });
        QTest::qWait(200);
        rig.window.grab().save(folder + u'/' + name + suffix);
    }
}

} // namespace

class LedgerPageTest : public QObject {
    Q_OBJECT

private slots:
    void showsPeriodsAndExportsThemWhole() {
        const Home home;
        bookDays(home.paths().stateFolder, QDate(2026, 12, 31), 730);
        Rig rig(home.paths());
        rig.window.resize(1366, 768);
        auto* page = rig.window.showPage("ledger");
        const QAbstractItemModel& table = *rig.find<QTreeView>("ledger")->model();
        QTRY_COMPARE_WITH_TIMEOUT(table.rowCount(), 600, patience);
        QCOMPARE(table.index(0, 0).data(), "2026-12-31");
        picture(rig, "ledger-days");

        QLocale::setDefault(QLocale("de_DE"));
        QFile tax(home.folder.filePath("tax.csv"));
        qobject_cast<LedgerPage*>(page)->exportTo(tax.fileName(), LedgerPage::Export::TaxReturn);
        QTRY_VERIFY_WITH_TIMEOUT(tax.exists(), patience);
        QLocale::setDefault(QLocale::c());
        QVERIFY(tax.open(QIODevice::ReadOnly));
        const QByteArray text = tax.readAll();
        QCOMPARE(text.count('\n'), 731);
        QVERIFY(text.contains("\n2026-12-28;main;ravencoin;600;0,0"));

        rig.click("ledgerEarlier");
        QTRY_COMPARE_WITH_TIMEOUT(table.rowCount(), 730, patience);
        QCOMPARE(table.index(729, 0).data(), "2025-01-01");
        QVERIFY(!rig.shows("ledgerEarlier"));
        rig.choose("ledgerPeriod", "month");
        rig.choose("ledgerDetail", "GPU");
        rig.choose("ledgerYear", "2025");
        QTRY_COMPARE_WITH_TIMEOUT(table.rowCount(), 24, patience);
        QCOMPARE(table.index(0, 5).data(), "31000");
        picture(rig, "ledger-gpus");
    }

    void plotsEachAlgorithmApart() {
        const Home home;
        Rig rig(home.paths());
        rig.window.resize(1366, 768);
        for (int second = 0; second <= 240; second += 4) {
            Snapshot snapshot = madeUpSnapshot(1, second);
            snapshot.profiles[0].algorithm = second < 120 ? "etchash" : "kawpow";
            snapshot.devices[0].hashrate = second < 120 ? 6e7 : 3e7;
            snapshot.devices[0].targetCelsius = *snapshot.devices[0].cutoffCelsius - 1;
            if (second == 120)
                snapshot.devices[0].hashrate.reset();
            rig.miner.takeSnapshot(snapshot);
        }
        const PlotData& shown = rig.find<HistoryPlot>("plot")->plotted();
        QCOMPARE(shown.series.first().hashrates.size(), 2);
        QVERIFY(shown.describe(shown.span.to - 200, 1, {}).contains(shown.series.first().hashrates.firstKey()));
        picture(rig, "plot-algorithms");
    }
};

QTEST_MAIN(LedgerPageTest)
#include "ledger_page_test.moc"
