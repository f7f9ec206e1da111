#include "core/settings/settings_file.h"
#include "tests/alerts/mock_services.h"
#include "tests/coins/known_addresses.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"
#include "ui/background/background.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 120'000)

namespace {

void mineFor(Rig& rig, int from, int until, bool withFaults) {
    Snapshot snapshot = madeUpSnapshot(3);
    if (withFaults) {
        snapshot.devices[0] = {snapshot.devices[0].facts, true, "main", DeviceState::AwaitingRetry,
                               Text::verbatim("The driver said <b>no</b>.")};
        snapshot.devices[1] = {snapshot.devices[1].facts,
                               true,
                               "main",
                               DeviceState::Paused,
                               Text::verbatim("The GPU temp reached its cut-off of 85 °C."),
                               std::nullopt,
                               true};
    }
    const QDateTime start = snapshot.time;
    for (int second = from; second < until; second += 4) {
        snapshot.time = start.addSecs(second);
        rig.miner.takeSnapshot(snapshot);
    }
}

} // namespace

class AlertsPageTest : public QObject {
    Q_OBJECT

private slots:
    void aChannelIsSetUpAndTested() {
        const Home home;
        MockServices services;
        Rig rig(home.paths());
        rig.window.showPage("alerts");
        rig.find<QTabWidget>("channels")->setCurrentIndex(static_cast<int>(Channel::Discord));
        QCOMPARE(rig.text("channelStatus"), "This is off until it is filled in.");
        rig.type("discordUrl", kPrivateKey);
        QVERIFY(rig.text("discordUrlNote").contains("private key") && rig.model.settings().alerts == AlertSettings());
        rig.type("discordUrl", "https://discord.com/channels/1/2");
        EVENTUALLY(rig.text("channelStatus").startsWith("That is not a webhook's URL"));

        rig.type("discordUrl", services.settings().discord.url);
        rig.type("rigName", "attic");
        QCOMPARE(rig.find<QLineEdit>("discordUrl")->echoMode(), QLineEdit::Password);
        services.scripted[Channel::Discord] = {{404, R"({"message":"Unknown Webhook"})"}};
        EVENTUALLY(rig.text("channelStatus") == "This is on.");
        rig.click("sendTest");
        EVENTUALLY(rig.text("channelStatus").contains("Unknown Webhook"));
        rig.click("sendTest");
        EVENTUALLY(rig.text("channelStatus") == "The test was sent.");
        QVERIFY(
            services.received[Channel::Discord].at(0).body["content"].toString().startsWith("**attic: This is a test"));
        EVENTUALLY(loadSettings(home.paths().settingsFile).value_or(Settings()).alerts.rigName == "attic");
    }

    void theTrayThePageAndTheChannelsTellTheSame() {
        const Home home;
        MockServices services;
        Rig rig(home.paths());
        Background background(rig.window, rig.model, {});
        const QSignalSpy notes(&background.tray(), &Tray::notified);
        services.scripted[Channel::Telegram].assign(
            10, {400, R"({"ok":false,"description":"Bad Request: chat not found"})"});
        rig.model.edit([&](Settings& settings) {
            settings = madeUpSettings();
            settings.alerts = {.ntfy = services.settings().ntfy, .telegram = services.settings().telegram};
        });
        rig.window.resize(1366, 700);
        rig.window.showPage("alerts");
        mineFor(rig, 0, 20, true);
        QCOMPARE(notes.size(), 1);
        QVERIFY(notes[0][1].toString().contains("has failed") && notes[0][0].toString().contains("heat"));
        rig.model.edit([](Settings& settings) { settings.background.notifications = false; });
        mineFor(rig, 20, 640, false);
        QCOMPARE(notes.size(), 1);
        EVENTUALLY(services.received[Channel::Ntfy].size() == 4);
        QVERIFY(rig.text("recentAlert").endsWith("has cooled down"));

        auto* tabs = rig.find<QTabWidget>("channels");
        tabs->setCurrentIndex(static_cast<int>(Channel::Telegram));
        EVENTUALLY(rig.text("channelStatus").endsWith("4 alerts are waiting."));
        const QString folder = qEnvironmentVariable("HEADFRAME_SCREENSHOTS");
        for (const Channel channel : kAllChannels) {
            tabs->setCurrentIndex(static_cast<int>(channel));
            rig.model.edit(
                [&](Settings& settings) { settings.theme = channel == Channel::Ntfy ? Theme::Light : Theme::Dark; });
            QTest::qWait(20);
            QVERIFY(folder.isEmpty() || rig.window.grab().save(folder + "/alerts-" + toString(channel) + ".png"));
            for (const QScrollArea* area : rig.window.findChildren<QScrollArea*>())
                QVERIFY(!area->isVisible() || area->verticalScrollBar()->maximum() == 0);
        }
        rig.model.edit([](Settings& settings) { settings.alerts = {}; });
    }
};

QTEST_MAIN(AlertsPageTest)
#include "alerts_page_test.moc"
