#pragma once

#include "core/settings/settings.h"
#include "core/types/utilities/result.h"

#include <functional>

namespace headframe {

/// Reads UTF-8, or UTF-16 with a byte-order mark, up to 1 MiB. A missing file is an error too. An error names the file
/// and, for a fault inside it, the line and the setting. Wallet secrets are left out as `removeWalletSecrets` does it,
/// and `warnings` gets what the owner must be told of them.
Result<Settings> loadSettings(const QString& path, Texts* warnings = nullptr);

/// Writes atomically and makes the folder. A new file is for the owner's eyes alone, and no wallet secret is written.
/// It refuses settings that could not be loaded again, and never replaces a file that does not load, since that would
/// lose what the owner typed.
Result<> saveSettings(const Settings& settings, const QString& path);

/// Loads, calls `change` and saves, with no other save in between. `change` gets nothing where there is no file yet.
Result<> updateSettings(const QString& path, const std::function<Result<Settings>(std::optional<Settings>)>& change,
                        Texts* warnings = nullptr);

} // namespace headframe
