#pragma once

#include "core/settings/settings.h"

namespace headframe {

/// Stands where a wallet or a secret stood.
inline const QString kLeftOut = "***";

/// Without anything that is shaped like an address of any coin.
QString withoutAddresses(QString text);
/// A pool's or node's words, also without the logins and passwords of these settings, whole or shortened.
QString withoutLogins(QString text, const Settings& settings);

} // namespace headframe
