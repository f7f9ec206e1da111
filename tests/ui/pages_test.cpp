#include "core/status/exports.h"
#include "tests/coins/known_addresses.h"
#include "tests/ui/cut_off.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"
#include "ui/background/background.h"
#include "ui/dashboard/history_plot.h"
#include "ui/dashboard/plot_panel.h"
#include "ui/log/log_view.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

using namespace headframe;
using namespace headframe::test;

Q_DECLARE_METATYPE(Theme)

namespace {

void fill(Rig& rig, int gpus, Theme theme = Theme::Light) {
    rig.model.edit([&](Settings& settings) {
        settings = madeUpSettings();
        settings.theme = theme;
    });
    const Snapshot snapshot = madeUpSnapshot(gpus);
    rig.miner.takeSnapshot(madeUpSnapshot(gpus, 0));
    rig.miner.takeSnapshot(snapshot);
    rig.miner.samples() = madeUpHistory(snapshot, 1);
    rig.window.findChild<PlotPanel*>()->showLast(300);
    rig.miner.takeSnapshot(snapshot);
    rig.miner.takeLogEntry(
        {snapshot.time, LogLevel::Info, "rvn.pool.invalid:5555", Text::verbatim("Connected, with Stratum (KawPow).")});
    rig.miner.takeLogEntry({snapshot.time, LogLevel::Detail, "rvn.pool.invalid:5555", Text::verbatim("New job.")});
    rig.miner.takeLogEntry({snapshot.time, LogLevel::Warning, "Device 1", Text::verbatim("A share came too late.")});
}

/// With HEADFRAME_SCREENSHOTS naming a folder, it also saves a picture there.
void inspect(QWidget& window, const QString& name) {
    QTest::qWait(0);

    for (const QSize size : {window.size(), QSize(1024, 640).boundedTo(window.size()), window.size()}) {
        window.resize(size);
        for (int pass = 0; pass < 4; ++pass)
            QCoreApplication::processEvents();
        QCOMPARE(window.size(), size);
        savePicture(window, name + u'-' + QString::number(size.width()));
        for (const QScrollArea* area : window.findChildren<QScrollArea*>())
            QVERIFY2(!area->isVisible() || area->horizontalScrollBar()->maximum() == 0,
                     qPrintable(name + " is too wide"));
    }
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy())
            continue;
        const QString spoken = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
        QVERIFY2(!spoken.isEmpty(), qPrintable(name + ": no accessible name for " + widget->metaObject()->className()));
    }
}

double contrast(const QColor& first, const QColor& second) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(first), luminance(second)) / std::min(luminance(first), luminance(second));
}

} // namespace

class PagesTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }
    void init() { m_home.emplace(); }

    void everyPageFitsASmallScreenAndHasNames_data() {
        QTest::addColumn<Theme>("theme");
        QTest::addColumn<int>("gpus");
        QTest::addColumn<int>("pointSize");
        for (const int gpus : {0, 1, 8}) {
            QTest::addRow("light-%d", gpus) << Theme::Light << gpus << 10;
            QTest::addRow("dark-%d", gpus) << Theme::Dark << gpus << 10;
        }
        QTest::addRow("dark-16") << Theme::Dark << 16 << 10;
        QTest::addRow("large-text-3") << Theme::Light << 3 << 11;
    }
    void everyPageFitsASmallScreenAndHasNames() {
        QFETCH(Theme, theme);
        QFETCH(int, gpus);
        QFETCH(int, pointSize);
        QApplication::setFont(QFont(QApplication::font().family(), pointSize));
        Rig rig(m_home->paths());
        const Background background(rig.window, rig.model, {"headframe"});
        fill(rig, gpus, theme);
        for (const QString& page : rig.window.pageNames()) {
            rig.window.showPage(page);
            inspect(rig.window, page);
        }
        rig.window.showPage("devices");
        rig.showTab("deviceTabs", "Tuning");
        inspect(rig.window, "tuning");
        rig.showTab("deviceTabs", "Properties");
        inspect(rig.window, "properties");

        SetupWizard* wizard = rig.window.openWizard();
        wizard->resize(940, 600);
        for (int step = 1; step < 10; ++step) {
            inspect(*wizard, QString("wizard%1").arg(step));
            if (rig.shows("summaryCoin"))
                return;
            rig.click("next");
        }
        QFAIL("The set-up does not reach its summary");
    }

    void nothingScrollsOnALaptop_data() {
        QTest::addColumn<Theme>("theme");
        QTest::addColumn<int>("gpus");
        for (const int gpus : {1, 12}) {
            QTest::addRow("light-%d", gpus) << Theme::Light << gpus;
            QTest::addRow("dark-%d", gpus) << Theme::Dark << gpus;
        }
        QTest::newRow("light-4") << Theme::Light << 4;
    }
    void nothingScrollsOnALaptop() {
        QFETCH(Theme, theme);
        QFETCH(int, gpus);
        QApplication::setFont(QFont(QApplication::font().family(), 10));
        Rig rig(m_home->paths());
        const Background background(rig.window, rig.model, {"headframe"});
        fill(rig, gpus, theme);
        rig.model.edit([](Settings& settings) {
            settings.profiles[0].pools[0].url = "stratum+tcp://rvn.kryptex.network:7031";
            settings.background.rules.whileInUse = Reaction::Pause;
            settings.background.rules.schedule = {{.from = {22, 0}, .until = {7, 0}}};
        });
        QStringList scrolling;
        const auto look = [&](QWidget& window, const QString& name) {
            if (!fitsALaptop(window, name))
                scrolling.append(name);
        };
        for (const QString& page : rig.window.pageNames()) {
            rig.window.showPage(page);
            look(rig.window, page);
        }
        rig.window.showPage("earnings");
        for (const int tab : {1, 2}) {
            rig.find<QTabWidget>("earningsTabs")->setCurrentIndex(tab);
            look(rig.window, QString("earnings%1").arg(tab + 1));
        }
        rig.window.showPage("devices");
        rig.showTab("deviceTabs", "Properties");
        look(rig.window, "properties");
        rig.showTab("deviceTabs", "Tuning");
        Snapshot snapshot = rig.model.snapshot();
        PowerStatus& power = snapshot.devices[0].power;
        power.algorithm = power.search.algorithm = "kawpow";
        power.ranges = {.watts = {{100, 220}}, .percent = {{46, 100}}, .coreMegahertz = {{210, 2100}}};
        rig.miner.takeSnapshot(snapshot);
        look(rig.window, "tuning");
        for (const auto& [watts, megahashes] : {std::pair(220, 31.0), {190, 30.2}, {160, 27.9}, {130, 18.0}})
            power.search.points.push_back({{.watts = watts}, watts - 1.0, megahashes * 1e6});
        rig.miner.takeSnapshot(snapshot);
        QVERIFY(rig.shows("useBestPower"));
        look(rig.window, "best-power");
        QCOMPARE(scrolling.join(u' '), "");
    }

    void nothingIsCutOffInAnyLanguage_data() { addLanguageRows(); }
    void nothingIsCutOffInAnyLanguage() {
        const RowLanguage language;
        QApplication::setFont(QFont(QApplication::font().family(), 10));
        Rig rig(m_home->paths());
        const Background background(rig.window, rig.model, {"headframe"});
        fill(rig, 4);
        rig.model.edit([](Settings& settings) {
            settings.background.rules.whileInUse = Reaction::Slow;
            settings.background.rules.schedule = {{.from = {22, 0}, .until = {7, 0}}};
        });
        QStringList faults;
        const auto look = [&](const QString& name) {
            // The other pages may scroll in a language that is longer than English.
            if (!fitsALaptop(rig.window, name) && name.startsWith("dashboard"))
                faults << name + " scrolls";
            for (const QString& text : cutOffTexts(rig.window))
                faults << name + ": " + text;
        };
        for (const QString& name : rig.window.pageNames()) {
            auto* tabs = rig.window.showPage(name)->findChild<QTabWidget*>();
            look(name);
            for (int tab = 1; tabs && tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                look(name + QString::number(tab + 1));
            }
        }
        rig.window.showPage("dashboard");
        for (const int gpus : {1, 12}) {
            rig.miner.takeSnapshot(madeUpSnapshot(gpus));
            look(QString("dashboard-%1").arg(gpus));
        }
        for (const QString& fault : std::as_const(faults))
            qWarning("%s", qUtf8Printable(fault));
        QVERIFY(faults.isEmpty());
    }

    void profilesNodesAndImportFitToo() {
        Rig rig(m_home->paths());
        fill(rig, 3);
        rig.model.edit([&](Settings& settings) {
            settings.profiles[0].pools[0] = {.url = "http://node.invalid:8766", .proxy = "bad"};
            settings.profiles.push_back({.name = "small", .algorithm = "autolykos2"});
        });
        Snapshot snapshot = rig.model.snapshot();
        snapshot.devices[2].profile = "small";
        rig.miner.samples() = madeUpHistory(snapshot, 20);
        rig.miner.takeSnapshot(snapshot);
        rig.click("last2592000");
        QCOMPARE(rig.text("totalHashrate"), "113.3 MH/s");
        QCOMPARE(rig.text("status"), "Mining Ravencoin and Autolykos 2");
        QVERIFY(rig.text("practiceBadge").contains("small"));
        inspect(rig.window, "profiles");
        rig.window.showPage("pools");
        QVERIFY(rig.shows("cookieFile") && !rig.shows("worker"));
        inspect(rig.window, "node");
        rig.click("import");
        rig.pasteImport("miner -o pool.invalid:1 -u YOUR_WALLET --cclock 100");
        inspect(*rig.find("importDialog"), "import");
    }

    void textIsReadableInBothThemes() {
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            applyTheme(theme);
            const QPalette palette = QApplication::palette();
            QCOMPARE(isDark(palette), theme == Theme::Dark);
            for (const Tone tone : {Tone::Plain, Tone::Muted, Tone::Accent, Tone::Good, Tone::Warning, Tone::Bad}) {
                for (const QColor& behind :
                     {palette.base().color(), palette.window().color(), washColor(tone, palette)})
                    QVERIFY2(contrast(toneColor(tone, palette), behind) >= 4.5,
                             qPrintable(toneColor(tone, palette).name()));
            }
        }
        applyTheme(Theme::System);
        QVERIFY(!isDark(QApplication::palette()));
    }

    void themeFollowsTheDesktopUnlessChosen() {
        Rig rig(m_home->paths());
        rig.window.setDesktopDark(true);
        QTRY_VERIFY(isDark(rig.find("status")->palette()));
        QVERIFY(rig.find("status")->palette().windowText().color().lightness() > 200);
        rig.window.showPage("settings");
        rig.choose("theme", "Light");
        QTRY_VERIFY(!isDark(rig.find("status")->palette()));
    }

    void dashboardShowsFiguresAndWhatIsMissing() {
        Rig rig(m_home->paths());
        fill(rig, 8);
        QCOMPARE(rig.text("status"), "Mining Ravencoin");
        QVERIFY(rig.text("statusDetail").contains("Device 5: Reached 85 °C"));
        QCOMPARE(rig.text("totalHashrate"), "221.7 MH/s");
        QCOMPARE(rig.text("power"), "≥ 1,454 W");
        const auto cell = [&](int row, int column) {
            return rig.find<QTreeWidget>("deviceTable")->topLevelItem(row)->text(column);
        };
        QVERIFY(!rig.shows("deviceCard0"));
        QCOMPARE(cell(0, 2), "67 °C");
        QCOMPARE(cell(0, 7), "193.6 kH/W");
        QCOMPARE(cell(7, 2), "—");
        QCOMPARE(cell(5, 1), "—");
        QVERIFY(cell(6, 9).startsWith("Preparing · 62%"));
        rig.find<QTreeWidget>("deviceTable")->topLevelItem(3)->setCheckState(0, Qt::Unchecked);
        QCOMPARE(rig.model.settings().device(rig.model.snapshot().devices[3].facts.id).enabled, false);
        QCOMPARE(rig.text("practiceBadge"), "");

        // 66.198 MH/s finds 0.035747 blocks a day, of 1,250 coins less 1%; 342 W for a day costs 1.149.
        rig.miner.takeSnapshot(madeUpSnapshot(1));
        QVERIFY(rig.shows("deviceCard0") && !rig.shows("deviceTable"));
        QCOMPARE(rig.text("reading0", rig.find("deviceCard0")), "67 °C");
        QCOMPARE(rig.text("earnings"), "44.2 RVN");
        QCOMPARE(rig.text("earningsSecond"), "$0.62 loss after power");
    }

    void practiceSaysThatItEarnsNothing() {
        Rig rig(m_home->paths());
        const QSignalSpy started(&rig.miner, &LocalMiner::startRequested);
        QVERIFY(rig.find<QAbstractButton>("last300")->isChecked());
        rig.miner.takeSnapshot(madeUpSnapshot(1));
        QCOMPARE(rig.text("earnings"), "Nothing");
        QCOMPARE(rig.text("status"), "Mining KawPow");
        for (const QString& page : rig.window.pageNames()) {
            rig.window.showPage(page);
            QVERIFY(rig.text("practiceBadge").contains("earns nothing"));
        }
        QVERIFY(started.isEmpty());
    }

    void outsideTextStaysText() {
        Rig rig(m_home->paths());
        Snapshot snapshot = madeUpSnapshot(1);
        snapshot.devices[0].facts.name = "<b>card</b>";
        snapshot.devices[0].reason = Text::verbatim("<b>reason</b>");
        snapshot.findings = {{.severity = Severity::Problem,
                              .title = Text::verbatim("<b>title</b>"),
                              .evidence = Text::verbatim("<b>evidence</b>")}};
        rig.miner.takeSnapshot(snapshot);
        for (const QString& page : rig.window.pageNames())
            rig.window.showPage(page);
        int seen = 0;
        for (const QLabel* label : rig.window.findChildren<QLabel*>()) {
            seen += label->text().contains("<b>");
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
        }
        QVERIFY(seen >= 5);
        const qint64 now = snapshot.time.toSecsSinceEpoch();
        QVERIFY(
            PlotData::collect(rig.model, "main", {now - 60, now}, true).describe(now, 1, {}).contains("&lt;b&gt;card"));
    }

    void plotsZoomPanAndExport() {
        Rig rig(m_home->paths());
        fill(rig, 2);
        auto* plot = rig.find<HistoryPlot>("plot");
        const qint64 now = plot->plotted().span.to;
        QVERIFY(plot->plotted().describe(now - 242, 1, {}).contains("Nothing ran"));
        QVERIFY(plot->plotted().describe(now - 230, 1, {}).contains("kawpow on rvn.pool.invalid"));
        QCOMPARE(plot->plotted().heatLimits.size(), 2);
        rig.click("last3600");
        QTest::keyClick(plot, Qt::Key_Plus);
        QCOMPARE(rig.text("ownSpan"), "30 min");
        QTest::keyClick(plot, Qt::Key_Left);
        QCOMPARE(rig.text("ownSpan"), "Back to now");
        QCOMPARE(plot->plotted().span.from, now - 2250);
        rig.miner.takeSnapshot(madeUpSnapshot(2, 7600));
        QCOMPARE(plot->plotted().span.to, now - 450);
        QTest::keyClick(plot, Qt::Key_End);
        QCOMPARE(plot->plotted().span.to, now + 100);

        const QString csv = m_home->folder.filePath("a.csv");
        const QString png = m_home->folder.filePath("run 1.2");
        const QList<QAction*> exports = rig.window.findChild<PlotPanel*>()->findChild<QMenu*>()->actions();
        exports.at(0)->trigger();
        rig.chooseFile(m_home->folder.filePath("a"));
        exports.at(1)->trigger();
        rig.chooseFile(png);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(png), 60'000);
        QVERIFY(QImage(png).width() > 500);
        QCOMPARE(QFileInfo(csv).size(),
                 samplesCsv(rig.model.history(), plot->plotted().span, CsvWriter(QLocale())).size());
    }

    void historyOutlastsTheWindowAndNothingIsDrawnWhileHidden() {
        History recorded;
        {
            Rig rig(m_home->paths());
            rig.miner.takeSnapshot(madeUpSnapshot(1, 0));
            const qint64 drawn = rig.find<HistoryPlot>("plot")->plotted().span.to;
            rig.window.hide();
            rig.miner.takeSnapshot(madeUpSnapshot(1, 20));
            QCOMPARE(rig.find<HistoryPlot>("plot")->plotted().span.to, drawn);
            rig.window.show();
            QCOMPARE(rig.find<HistoryPlot>("plot")->plotted().span.to, drawn + 20);
            recorded = rig.model.history();
        }
        const Rig again(m_home->paths());
        QTRY_COMPARE_WITH_TIMEOUT(again.model.history().series.keys(), recorded.series.keys(), 60'000);
        QCOMPARE(again.model.history().series.first().byTier.back(), recorded.series.first().byTier.back());
    }

    void logIsFilteredAndBounded() {
        Rig rig(m_home->paths());
        fill(rig, 1);
        rig.window.showPage("log");
        const QAbstractItemModel* shown = rig.find<LogView>("log")->model();
        QCOMPARE(shown->rowCount(), 2);
        rig.choose("logLevel", "Everything");
        rig.type("logSearch", "POOL job");
        rig.click("copyLog");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("\trvn.pool.invalid:5555\tNew job.\n"));
        QCOMPARE(shown->rowCount(), 1);
        for (size_t count = 0; count < LogModel::capacity; ++count)
            rig.miner.takeLogEntry({.level = LogLevel::Detail});
        QVERIFY(rig.model.log().entries().size() <= LogModel::capacity);
    }

    void inspectorIsSearchedAndCopied() {
        Rig rig(m_home->paths());
        fill(rig, 1);
        rig.window.showPage("devices");
        rig.showTab("deviceTabs", "Properties");
        rig.type("propertySearch", "global_mem_size");
        rig.click("copyProperties");
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY2(copied.contains("8.00 GiB") && !copied.contains("kawpow"), qPrintable(copied));
    }

    void doctorGivesCommandsAndAReport() {
        Rig rig(m_home->paths());
        fill(rig, 0);
        const QSignalSpy rescans(&rig.miner, &LocalMiner::rescanRequested);
        QVERIFY(rig.text("advice").contains("no OpenCL driver"));
        rig.click("followAdvice");
        rig.click("copyCommand");
        QCOMPARE(QGuiApplication::clipboard()->text(), "sudo apt install nvidia-opencl-icd");
        rig.click("copyReport");
        QVERIFY(QGuiApplication::clipboard()->text().contains("no OpenCL driver"));
        QVERIFY(!QGuiApplication::clipboard()->text().contains(kRavencoinAddress));
        rig.click("checkAgain");
        QCOMPARE(rescans.size(), 1);
        QVERIFY(rig.text("verdict").startsWith("Looking"));
        rig.miner.takeSnapshot(madeUpSnapshot(1));
        QCOMPARE(rig.text("verdict"), "Nothing needs your attention");
    }
};

QTEST_MAIN(PagesTest)
#include "pages_test.moc"
#include "tests/ui/cut_off.h"
