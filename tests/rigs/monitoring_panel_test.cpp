// With HEADFRAME_SCREENSHOTS set to a folder, it leaves a picture there.

#include "core/settings/settings_file.h"
#include "tests/rigs/client.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"

#include <QTest>

using namespace headframe;
using namespace headframe::test;

constexpr int patience = 60'000;

class MonitoringPanelTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowServesWhatIsSwitchedOn() {
        const Home home;
        Rig rig(home.paths());
        const MonitoringSettings& settings = rig.model.settings().monitoring;
        rig.window.showPage("settings");
        QVERIFY(!rig.shows("token") && !rig.shows("cgminerAllow"));

        rig.type("cgminerAddress", "0.0.0.0:4028");
        rig.click("cgminer");
        QVERIFY(rig.text("cgminerNote").contains("needs an allow-list") && rig.shows("cgminerAllow"));
        QCOMPARE(settings, MonitoringSettings());

        rig.type("httpAddress", "0");
        rig.click("http");
        rig.click("newToken");
        QCOMPARE(settings.token.size(), 32);
        QTRY_VERIFY_WITH_TIMEOUT(rig.text("httpNote").startsWith("Serving"), patience);
        rig.miner.takeSnapshot(madeUpSnapshot(2));
        const quint16 port = portOf(rig.miner.monitor().state()->http.address);
        const QByteArray request =
            httpRequest("/metrics", "Authorization: Bearer " + settings.token.toLatin1() + "\r\n");
        QTRY_VERIFY_WITH_TIMEOUT(httpGet(port, "/metrics").startsWith("Send the token"), patience);
        QVERIFY(exchange(port, request).contains("\nheadframe_devices 2\n"));
        QTRY_VERIFY_WITH_TIMEOUT(loadSettings(home.paths().settingsFile).value_or(Settings()).monitoring == settings,
                                 patience);
        QCOMPARE(rig.text("cgminerAddress"), "0.0.0.0:4028");
        if (const QString folder = qEnvironmentVariable("HEADFRAME_SCREENSHOTS"); !folder.isEmpty())
            QVERIFY(rig.window.grab().save(folder + "/monitoring.png"));

        rig.click("http");
        QTRY_VERIFY_WITH_TIMEOUT(rig.miner.monitor().state()->http.address.isEmpty(), patience);
        QVERIFY(settings.http.isEmpty() && settings.cgminer.isEmpty());
    }
};

QTEST_MAIN(MonitoringPanelTest)
#include "monitoring_panel_test.moc"
