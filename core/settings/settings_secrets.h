#pragma once

#include "core/settings/settings.h"
#include "core/types/utilities/result.h"

// Keeps private keys and recovery phrases out of the settings. No message here repeats one.
namespace headframe {

/// Fails if any field holds a wallet secret, and names that field. A node's RPC password, a TLS fingerprint and a
/// folder's name may be 64 hex digits.
Result<> checkForWalletSecrets(const PoolSettings& pool);

/// Empties each field that holds one, and disables the pool. Gives a sentence for each.
Texts removeWalletSecrets(PoolSettings& pool);
/// The same for every pool, and for the other texts that are shown or saved.
Texts removeWalletSecrets(Settings& settings);

/// For a token, topic or URL of an alert channel. These may be hex, and what has the shape of a service's own token is
/// no key, whatever its letters happen to spell.
bool alertFieldHoldsWalletSecret(const QString& text);

/// Stands in printed settings for a secret of an alert channel.
inline const QString kHiddenSetting = "(hidden)";
/// Whether there was one.
bool hideSecrets(AlertSettings& alerts);

} // namespace headframe
