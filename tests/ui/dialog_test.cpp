// The keyboard in dialogs, and the questions that keep the owner's edits from being lost.

#include "core/storage/whole_file.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"
#include "ui/background/background.h"

#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

constexpr int patience = 60'000;

class DialogTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<Rig> m_rig;

    QString savedUrl() const { return m_rig->model.settings().profiles.at(0).pools.at(0).url; }

    void pressEnterOn(const QString& name, Qt::Key key = Qt::Key_Return) const {
        QWidget* widget = m_rig->find(name);
        widget->setFocus();
        QTest::keyClick(widget, key);
    }

    void editAPool() {
        QObject listener;
        bool saved = false;
        connect(&m_rig->model, &AppModel::settingsSaved, &listener, [&] { saved = true; });
        m_rig->model.edit([](Settings& settings) { settings = madeUpSettings(); });
        QTRY_VERIFY_WITH_TIMEOUT(saved, patience);
        m_rig->window.showPage("pools");
        m_rig->type("url", "edited.invalid:1");
        m_rig->window.showPage("dashboard");
    }

    void chooseQuit(const QMenu& menu) const {
        const QList<QAction*> actions = menu.actions();
        (*std::ranges::find(actions, "&Quit", &QAction::text))->trigger();
    }

    void photograph(const QString& name) const {
        if (const QString folder = qEnvironmentVariable("HEADFRAME_SCREENSHOTS"); !folder.isEmpty())
            m_rig->find(name)->grab().save(folder + u'/' + name + ".png");
    }

private slots:
    void init() {
        m_home.emplace();
        m_rig.emplace(m_home->paths());
        Snapshot snapshot = madeUpSnapshot(1);
        snapshot.running = false;
        m_rig->miner.takeSnapshot(snapshot);
    }
    void cleanup() { m_rig.reset(); }

    void enterPressesTheFocusedButtonInTheSetUp_data() {
        QTest::addColumn<bool>("staysOpen");
        QTest::addColumn<bool>("saves");
        QTest::addColumn<int>("starts");
        QTest::newRow("cancel") << false << false << 0;
        QTest::newRow("back") << true << false << 0;
        QTest::newRow("saveOnly") << false << true << 0;
        QTest::newRow("next") << false << true << 1;
    }

    void enterPressesTheFocusedButtonInTheSetUp() {
        const QSignalSpy started(&m_rig->miner, &LocalMiner::startRequested);
        m_rig->window.openWizard();
        m_rig->click("next");
        m_rig->chooseCoin("ravencoin");
        m_rig->click("next");
        m_rig->type("user", "account");
        m_rig->type("url", "pool.invalid:1");
        // In a field, it goes on.
        pressEnterOn("url");
        QVERIFY(m_rig->shows("summaryCoin"));
        pressEnterOn(QTest::currentDataTag());
        QTEST(int(started.size()), "starts");
        QVERIFY(!m_rig->shows("summaryCoin"));
        QTEST(m_rig->shows("wizard"), "staysOpen");
        QTEST(m_rig->model.settings() != Settings(), "saves");
    }

    void aHeldEnterKeyStartsNothing() {
        const QSignalSpy started(&m_rig->miner, &LocalMiner::startRequested);
        m_rig->model.edit([](Settings& settings) { settings = madeUpSettings(); });
        m_rig->window.openWizard();
        m_rig->walkToSummary();
        for (const char* focused : {"next", "summaryCoin"}) {
            QKeyEvent repeat(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
            QCoreApplication::sendEvent(m_rig->find(focused), &repeat);
            QVERIFY(started.isEmpty());
        }
    }

    void enterPressesTheFocusedButtonInTheImport() {
        m_rig->window.showPage("pools");
        for (const char* button : {"cancelImport", "takeImport"}) {
            QVERIFY(!m_rig->find("apply")->isEnabled());
            m_rig->click("import");
            m_rig->pasteImport("t-rex -a kawpow -o a.invalid:1 -u account");
            pressEnterOn(button, Qt::Key_Enter);
            QVERIFY(!m_rig->shows("importDialog"));
        }
        QVERIFY(m_rig->find("apply")->isEnabled());
    }

    void pastedTextIsReadInTheBackgroundAndTheLastOneCounts() {
        m_rig->window.showPage("pools");
        m_rig->click("import");
        m_rig->pasteImport("t-rex -a kawpow -o a.invalid:1 -u first");
        for (const QString user : {"second", "third", "last"}) {
            m_rig->find<QPlainTextEdit>("importText")->setPlainText("t-rex -a kawpow -o a.invalid:1 -u " + user);
            QVERIFY(!m_rig->find("takeImport")->isEnabled());
        }
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->find("takeImport")->isEnabled(), 60000);
        QVERIFY(m_rig->text("importedPools").endsWith("pays last"));
    }

    void quittingAsksAboutPoolEdits_data() {
        QTest::addColumn<QString>("way");
        QTest::addColumn<QString>("answer");
        for (const char* way : {"close", "menu", "tray"}) {
            for (const char* answer : {"applyAndQuit", "discardAndQuit", "cancelQuit"})
                QTest::addRow("%s, %s", way, answer) << way << answer;
        }
    }

    void quittingAsksAboutPoolEdits() {
        QFETCH(const QString, way);
        QFETCH(const QString, answer);
        Background background(m_rig->window, m_rig->model, {});
        const QSignalSpy quits(&background, &Background::quitWanted);
        editAPool();
        if (way == "close") {
            m_rig->window.close();
        } else if (way == "menu") {
            chooseQuit(*m_rig->window.menu());
        } else {
            m_rig->window.hide();
            emit background.tray().quitWanted();
        }
        QVERIFY(quits.isEmpty() && m_rig->shows("quitQuestion") && m_rig->shows("poolsPage"));
        photograph("quitQuestion");
        pressEnterOn(answer);
        QVERIFY(!m_rig->shows("quitQuestion"));
        QTRY_COMPARE_WITH_TIMEOUT(quits.size(), answer == "cancelQuit" ? 0 : 1, patience);
        QCOMPARE(savedUrl() == "edited.invalid:1", answer == "applyAndQuit");
        QCOMPARE(m_rig->text("url"), "edited.invalid:1");
    }

    void editsThatCannotBeAppliedKeepTheWindowOpen() {
        const Background background(m_rig->window, m_rig->model, {});
        const QSignalSpy quits(&background, &Background::quitWanted);
        editAPool();
        m_rig->window.showPage("pools");
        m_rig->type("url", "no-port.invalid");
        m_rig->window.close();
        m_rig->click("applyAndQuit");
        QVERIFY(quits.isEmpty() && m_rig->text("applyNote").startsWith("Not applied:"));
        m_rig->click("revert");
        m_rig->window.close();
        QCOMPARE(quits.size(), 1);
    }

    void editsThatCannotBeSavedKeepTheWindowOpen() {
        const Background background(m_rig->window, m_rig->model, {});
        const QSignalSpy quits(&background, &Background::quitWanted);
        editAPool();
        QVERIFY(writeWholeFile(m_home->paths().settingsFile, "{"));
        m_rig->window.close();
        m_rig->click("applyAndQuit");
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->shows("settingsProblem"), patience);
        QVERIFY(quits.isEmpty());
    }

    void applyingAsksBeforeItUndoesAnotherChange_data() {
        QTest::addColumn<QString>("url");
        QTest::newRow("replacePools") << "edited.invalid:1";
        QTest::newRow("discardEdits") << "guided.invalid:2";
        QTest::newRow("cancelApply") << "guided.invalid:2";
    }

    void applyingAsksBeforeItUndoesAnotherChange() {
        QFETCH(const QString, url);
        const QString answer = QTest::currentDataTag();
        editAPool();
        m_rig->window.openWizard();
        m_rig->click("next");
        m_rig->click("next");
        m_rig->type("url", "guided.invalid:2");
        m_rig->walkToSummary();
        m_rig->click("saveOnly");
        m_rig->window.showPage("pools");
        m_rig->click("apply");
        QCOMPARE(savedUrl(), "guided.invalid:2");
        QVERIFY(m_rig->find<QMessageBox>("replaceQuestion")->informativeText().contains("guided.invalid:2"));
        photograph("replaceQuestion");
        photograph("poolsPage");
        m_rig->click(answer);
        QCOMPARE(savedUrl(), url);
        QCOMPARE(m_rig->text("url"), answer == "cancelApply" ? "edited.invalid:1" : url);
        QCOMPARE(m_rig->find("apply")->isEnabled(), answer == "cancelApply");
    }
};

QTEST_MAIN(DialogTest)
#include "dialog_test.moc"
