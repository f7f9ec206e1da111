#include "core/desktop/color_scheme.h"

#include <QDBusConnection>
#include <QDBusVariant>
#include <QProcess>
#include <QTest>

/// Answers as the desktop's settings portal does.
class Portal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    QDBusVariant Read(const QString& section, const QString& key) {
        const bool known = section == "org.freedesktop.appearance" && key == "color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(known ? 1U : 0U)));
    }

signals:
    void SettingChanged(const QString& section, const QString& key, const QDBusVariant& value);
};

class ColorSchemeTest : public QObject {
    Q_OBJECT

    QProcess m_bus;

private slots:
    void followsThePortalOnAPrivateBus() {
        m_bus.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        if (!m_bus.waitForReadyRead(60'000))
            QSKIP("dbus-daemon is not installed");
        const QByteArray address = m_bus.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        Portal portal;
        QDBusConnection desktop = QDBusConnection::connectToBus(QString::fromLatin1(address), "desktop");
        QVERIFY(desktop.registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllContents));
        QVERIFY(desktop.registerService("org.freedesktop.portal.Desktop"));

        QList<std::optional<bool>> heard;
        headframe::watchColorScheme(&portal, [&](std::optional<bool> dark) { heard.append(dark); });
        QTRY_COMPARE_WITH_TIMEOUT(heard.size(), 1, 60'000);
        emit portal.SettingChanged("org.freedesktop.appearance", "contrast", QDBusVariant(1U));
        emit portal.SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(2U));
        emit portal.SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(0U));
        QTRY_COMPARE_WITH_TIMEOUT(heard.size(), 3, 60'000);
        QCOMPARE(heard, QList<std::optional<bool>>({true, false, std::nullopt}));
    }

    void cleanup() {
        m_bus.terminate();
        m_bus.waitForFinished();
    }
};

QTEST_GUILESS_MAIN(ColorSchemeTest)
#include "color_scheme_test.moc"
