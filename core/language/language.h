#pragma once

#include "core/settings/settings.h"

#include <QStringList>

namespace headframe {

/// The first of `preferred`, such as `de-AT` or `zh-Hans`, that Headframe speaks, or else English.
Language closestLanguage(const QStringList& preferred);

/// What the settings file asks for, even if another key is wrong. One that is missing or no JSON leaves it to the
/// system.
Language savedLanguage(const QString& settingsFile);

/// Makes `tr()` and `Text::translated()` speak it from now on. It needs the application object.
void useLanguage(Language language);

/// As its own speakers write it, such as `Deutsch`. Empty for the system's.
QString nativeName(Language language);

} // namespace headframe
