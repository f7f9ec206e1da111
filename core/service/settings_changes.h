#pragma once

// Edits as differences between two documents of `toJson(Settings)`, so that edits from two places can both hold.

#include "core/settings/settings.h"
#include "core/types/utilities/result.h"

#include <QJsonObject>

namespace headframe {

/// Such as `profiles[0].pools[0].url, currency`, cut short if there are many. Never a value, which may be a secret.
QString namesOfChanges(const Settings& before, const Settings& after);

/// `current` with the changes that lead from `base` to `wanted`. Fails if `current` has another change to one of the
/// same settings, or if the outcome is not valid. A profile counts as one setting, as does any other list: a wallet
/// from one place must not meet a coin from another.
Result<Settings> mergeSettings(const QJsonObject& base, const QJsonObject& wanted, const Settings& current);

/// Fails if `after` has a file read that `before` has not, or has one's contents sent elsewhere.
Result<> checkNoNewFiles(const Settings& before, const Settings& after);

} // namespace headframe
