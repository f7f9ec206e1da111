#include "core/language/language.h"
#include "core/service/parts/standard_parts.h"
#include "core/service/settings_file_store.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"
#include "ui/background/window_keeper.h"
#include "ui/wording.h"

#include <QSignalSpy>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

/// The window as the program has it, so that it is built anew for a language.
struct Desk {
    Desk() {
        addStandardParts(miner);
        keeper.background().showWindow();
        miner.takeSnapshot(madeUpSnapshot(2));
    }

    /// Chooses it as the owner would, and lets the window follow.
    static void choose(const QWidget* parent, Language language) {
        auto* choice = parent->findChild<QComboBox*>("language");
        QVERIFY(choice && choice->isVisible());
        choice->setCurrentIndex(static_cast<int>(language));
        emit choice->activated(choice->currentIndex());
        QCoreApplication::processEvents();
    }

    Home home;
    LocalMiner miner{Face::Window, home.paths(), Registry::standard(home.paths().cacheFolder),
                     std::make_unique<SettingsFileStore>(home.paths().settingsFile)};
    AppModel model{miner, miner.registry()};
    WindowKeeper keeper{model, {"headframe"}};
};

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }
    void cleanup() { useLanguage(Language::English); }

    void aChangeBuildsTheWindowAnewWhileMiningGoesOn() {
        Desk desk;
        const QSignalSpy stops(&desk.miner, &LocalMiner::stopRequested);
        const QPointer<QWidget> before = desk.keeper.window().showPage("settings");
        Desk::choose(before, Language::German);
        QTRY_VERIFY(!before);
        QCOMPARE(desk.model.settings().language, Language::German);
        QVERIFY(desk.keeper.window().isVisible());
        QCOMPARE(desk.keeper.window().pageName(), "settings");
        QCOMPARE(Wording::spoken().dayName(Qt::Monday), "Montag");
        QCOMPARE(Wording::watts(1234), "1,234 W");
        QVERIFY(stops.isEmpty());

        Desk::choose(desk.keeper.window().showPage("settings"), Language::English);
        QTRY_COMPARE(Wording::spoken().dayName(Qt::Monday), "Monday");
    }

    void itWaitsForPoolEdits() {
        Desk desk;
        const QPointer<QWidget> pools = desk.keeper.window().showPage("pools");
        pools->findChild<QPushButton*>("addProfile")->click();
        Desk::choose(desk.keeper.window().showPage("settings"), Language::Spanish);
        QVERIFY(pools && desk.keeper.window().hasUnappliedEdits());
        QVERIFY(desk.keeper.window().findChild<QLabel*>("languageNote")->text().contains("pool edits"));
        pools->findChild<QPushButton*>("revert")->click();
        desk.miner.takeSnapshot(madeUpSnapshot(2, 7600));
        QTRY_VERIFY(!pools);
        QCOMPARE(Wording::spoken().language(), QLocale::Spanish);
    }

    void guidedSetUpComesBackWithItsChoices() {
        Desk desk;
        const QPointer<SetupWizard> before = desk.keeper.window().openWizard();
        before->findChild<QAbstractButton*>("use1")->click();
        Desk::choose(before, Language::Russian);
        QTRY_VERIFY(!before);
        const auto* after = desk.keeper.window().findChild<SetupWizard*>();
        QVERIFY(after && after->isVisible());
        QVERIFY(!after->findChild<QAbstractButton*>("use1")->isChecked());
        QCOMPARE(after->choices().value().language, Language::Russian);
        QVERIFY(desk.model.settings().devices.empty());
    }
};

QTEST_MAIN(LanguagesTest)
#include "languages_test.moc"
