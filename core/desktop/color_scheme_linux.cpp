#include "core/desktop/color_scheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>

namespace headframe {
namespace {

constexpr auto service = "org.freedesktop.portal.Desktop";
constexpr auto objectPath = "/org/freedesktop/portal/desktop";
constexpr auto interface = "org.freedesktop.portal.Settings";
constexpr auto section = "org.freedesktop.appearance";
constexpr auto key = "color-scheme";

/// Qt D-Bus delivers only to slots that it can find by name.
class PortalListener : public QObject {
    Q_OBJECT

public:
    PortalListener(QObject* parent, std::function<void(std::optional<bool>)> changed)
        : QObject(parent), m_changed(std::move(changed)) {}

public slots:
    void read(const QDBusVariant& setting) {
        // The portal's Read wraps the value in a second variant, and its signal does not.
        QVariant value = setting.variant();
        if (value.canConvert<QDBusVariant>())
            value = value.value<QDBusVariant>().variant();
        const uint scheme = value.toUInt();
        m_changed(scheme == 1 || scheme == 2 ? std::optional(scheme == 1) : std::nullopt);
    }
    void settingChanged(const QString& /*section*/, const QString& /*key*/, const QDBusVariant& setting) {
        read(setting);
    }

private:
    std::function<void(std::optional<bool>)> m_changed;
};

} // namespace

void watchColorScheme(QObject* context, std::function<void(std::optional<bool>)> changed) {
    auto* listener = new PortalListener(context, std::move(changed));
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, objectPath, interface, "SettingChanged", {section, key}, {}, listener,
                SLOT(settingChanged(QString, QString, QDBusVariant)));
    bus.callWithCallback(QDBusMessage::createMethodCall(service, objectPath, interface, "Read") << section << key,
                         listener, SLOT(read(QDBusVariant)));
}

} // namespace headframe

#include "color_scheme_linux.moc"
