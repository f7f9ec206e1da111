#pragma once

#include <QObject>

#include <functional>
#include <optional>

namespace headframe {

/// Follows whether the desktop wants dark windows, which Qt 6.4 does not pass on under GNOME or Windows.
/// `changed` is called later from the event loop, for as long as `context` lives, and never where the desktop does not
/// say. It is given nothing when the desktop has no preference.
void watchColorScheme(QObject* context, std::function<void(std::optional<bool> dark)> changed);

} // namespace headframe
