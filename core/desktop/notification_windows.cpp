#include "core/desktop/notification.h"

namespace headframe {

// Windows shows notifications through the tray, so where there is no tray there is nothing to send them to.
void sendNotification(const QString& /*title*/, const QString& /*text*/) {}

} // namespace headframe
