#pragma once

#include <QString>

namespace headframe {

/// For desktops that show notifications but have no tray, such as GNOME, where Qt shows none. It does not wait, and
/// does nothing where the desktop has no such service.
void sendNotification(const QString& title, const QString& text);

} // namespace headframe
