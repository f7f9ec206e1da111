// Follows freedesktop.org's Desktop Notifications specification.

#include "core/desktop/notification.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace headframe {

void sendNotification(const QString& title, const QString& text) {
    constexpr auto service = "org.freedesktop.Notifications";
    constexpr uint replacesNone = 0;
    constexpr int usualTimeout = -1;
    QDBusMessage message = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    message.setArguments(
        {"Headframe", replacesNone, "headframe", title, text, QStringList(), QVariantMap(), usualTimeout});
    QDBusConnection::sessionBus().send(message);
}

} // namespace headframe
