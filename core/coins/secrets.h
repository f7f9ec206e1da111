#pragma once

#include "core/types/utilities/result.h"

namespace headframe {

/// Whether a private key or a recovery phrase stands anywhere in `text`, whatever surrounds it. Such text may not be
/// sent, saved, logged or repeated in a message.
bool holdsWalletSecret(QStringView text);
/// The same without keys in hex, for text that may rightly be 64 hex digits.
bool holdsUnmistakableWalletSecret(QStringView text);
/// For the path of a file. Its folders' names make no phrase, and may be hex.
bool pathHoldsWalletSecret(QStringView path);

/// `where` is a sentence such as `The password holds a private key or recovery phrase.`
tl::unexpected<Error> walletSecretRefusal(const Text& where);

} // namespace headframe
