#include "core/storage/whole_file.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"
#include "ui/background/background.h"
#include "ui/help/help_window.h"
#include "ui/help/manual_view.h"

#include <QDesktopServices>
#include <QListWidget>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>

using namespace headframe;
using namespace headframe::test;

class HelpTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_prefix;
    QList<QUrl> m_browsed;

    /// The file name of the page that Help shows, if it exists.
    static QString shownPage() {
        for (const QWidget* window : QApplication::topLevelWidgets()) {
            const auto* view = window->findChild<ManualView*>();
            if (view && view->isVisible() && Manual().holds(view->url()))
                return view->url().fileName();
        }
        return {};
    }
    static void click(ManualView& view, const QString& link) {
        QTextCursor cursor = view.document()->find(link);
        QVERIFY(!cursor.isNull());
        cursor.setPosition(cursor.selectionStart() + 2);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect(cursor).center());
    }
    Manual installed() const { return Manual(m_prefix.filePath("bin")); }

public slots:
    void browse(const QUrl& url) { m_browsed << url; }

private slots:
    void initTestCase() {
        const QDir manual(m_prefix.filePath("share/doc/headframe-cli"));
        QVERIFY(manual.mkpath("docs") && manual.mkpath(m_prefix.filePath("bin")));
        const QByteArray filler = QByteArray("Filler.\n\n").repeated(200);
        QVERIFY(writeWholeFile(manual.filePath("README.md"), "# Headframe\n"));
        QVERIFY(writeWholeFile(manual.filePath("docs/getting-started.md"),
                               "# Start\n\n[inward](power.md#the-gpus-limit) [outward](https://pool.invalid/) "
                               "[astray](../../../../other.md)\n"));
        QVERIFY(writeWholeFile(manual.filePath("docs/power.md"),
                               "# Power\n\n" + filler + "## The GPU's `limit`\n\nFewer watts.\n\n" + filler));
        QVERIFY(writeWholeFile(m_prefix.filePath("other.md"), "# Other\n"));
        for (const char* scheme : {"https", "file"})
            QDesktopServices::setUrlHandler(scheme, this, "browse");
    }
    void cleanupTestCase() {
        for (const char* scheme : {"https", "file"})
            QDesktopServices::unsetUrlHandler(scheme);
    }

    void everyPageAndStepOpensAPageThatExists() {
        const Home home;
        Rig rig(home.paths());
        const Background background(rig.window, rig.model, {"headframe"});
        rig.model.edit([](Settings& settings) { settings = madeUpSettings(); });
        Snapshot snapshot = madeUpSnapshot(1);
        snapshot.devices[0].power.algorithm = "kawpow";
        rig.miner.takeSnapshot(snapshot);
        QVERIFY(QTest::qWaitForWindowActive(&rig.window, 60'000));
        QTest::keyClick(&rig.window, Qt::Key_F1);
        QCOMPARE(shownPage(), "window.md");

        QStringList pages;
        const auto ask = [&](const QWidget* where) {
            rig.click("help", where);
            pages << shownPage().chopped(shownPage().isEmpty() ? 0 : 3);
        };
        for (const QString& page : rig.window.pageNames()) {
            rig.window.showPage(page);
            ask(&rig.window);
        }
        rig.window.showPage("devices");
        rig.showTab("deviceTabs", "Tuning");
        ask(&rig.window);
        QCOMPARE(std::exchange(pages, {}).join(u' '), "window devices pools earnings alerts history troubleshooting "
                                                      "troubleshooting remote-rigs background settings power");
        const SetupWizard* wizard = rig.window.openWizard();
        for (ask(wizard); pages.size() < 10 && !rig.shows("summaryCoin"); ask(wizard))
            rig.click("next");
        QCOMPARE(pages.join(u' '), "getting-started earnings pools background getting-started");
        QVERIFY(Manual().holds(Manual().contents()));
    }

    void linksLeadToSectionsAndBack() {
        HelpWindow help(installed());
        help.showPage("getting-started");
        auto& view = *help.findChild<ManualView*>();
        QVERIFY(m_browsed.isEmpty());
        click(view, "outward");
        click(view, "astray");
        QCOMPARE(m_browsed, {QUrl("https://pool.invalid/")});
        QVERIFY(!view.canGoBack());
        click(view, "inward");
        QCOMPARE(view.cursorForPosition({30, 5}).block().text(), "The GPU's limit");
        help.findChild<QPushButton*>("manualBack")->click();
        QVERIFY(view.toPlainText().startsWith("Start"));
    }

    void searchGoesAcrossPages() {
        HelpWindow help(installed());
        help.showPage("getting-started");
        auto* search = help.findChild<QLineEdit*>("manualSearch");
        const auto* hits = help.findChild<QListWidget*>("manualHits");
        QTest::keyClicks(search, "WATTS limit\r");
        QCOMPARE(hits->count(), 1);
        QVERIFY(hits->item(0)->text().startsWith("Power › The GPU's limit\nFewer watts."));
        QCOMPARE(help.findChild<ManualView*>()->url().fragment(), "the-gpus-limit");
        search->setText("watts start");
        QCOMPARE(hits->item(0)->text(), "Nothing was found.");
    }

    void itIsFoundBesideTheProgramOrSaidToBeMissing() {
        QVERIFY(Manual(m_prefix.filePath("share/doc/headframe-cli")).isInstalled());
        HelpWindow help(Manual(m_prefix.filePath("share/doc")));
        help.showPage("power");
        QVERIFY(help.findChild<ManualView*>()->toPlainText().contains("not installed"));
    }

    void theRealPagesShowTheirPicturesAndFitTheWidth() {
        applyTheme(Theme::Light);
        HelpWindow help;
        help.showPage("window");
        auto& view = *help.findChild<ManualView*>();
        QVERIFY(view.loadResource(QTextDocument::ImageResource, QUrl("images/dashboard.png")).value<QImage>().width() >
                1);
        QCOMPARE(
            view.loadResource(QTextDocument::ImageResource, QUrl("https://pool.invalid/a.png")).value<QImage>().width(),
            1);
        QTest::keyClicks(help.findChild<QLineEdit*>("manualSearch"), "VRAM\r");
        QCoreApplication::processEvents();
        QCOMPARE(view.horizontalScrollBar()->maximum(), 0);
        savePicture(help, "help");
    }
};

QTEST_MAIN(HelpTest)
#include "help_test.moc"
