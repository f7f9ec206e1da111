#pragma once

#include "core/coins/coin.h"
#include "core/types/utilities/result.h"

namespace headframe {

enum class LoginKind {
    /// A main-network address of the coin, with a correct checksum.
    Address,
    /// It holds no address, so only the pool can tell whether it exists.
    Account,
    /// It could not be checked: the coin is a custom one, or the address has no checksum or is of a doubtful kind.
    Unchecked,
};

struct CheckedLogin {
    LoginKind kind = LoginKind::Unchecked;
    /// The address or account alone, without worker name or options.
    QString wallet;
    /// One sentence for the owner, saying what was and was not checked.
    Text remark;
};

/// `findCoin`, or why there is none.
Result<const Coin*> requireCoin(const QString& name);

/// Refuses a coin that is not known or is mined with another algorithm. Empty, for a custom coin, passes.
Result<> checkCoin(const QString& coinId, const QString& algorithm);

/// Finds the addresses in a pool's user name, such as `ADDRESS.rig`, `RVN:ADDRESS/rig` or `ADDRESS%10%ADDRESS`, and
/// checks them for the coin with that identifier (empty for a custom coin). One without an address is an account name.
/// It fails on a mistyped, broken or shortened address, on another coin's, which it names, on a placeholder and on a
/// wallet secret. No error repeats the text.
Result<CheckedLogin> checkLogin(const QString& user, const QString& coinId);

/// The address in a wallet's payment URI, such as `ravencoin:ADDRESS?amount=1`. Any other text, as it is.
QString withoutWalletUri(const QString& text);

/// The one coin whose main network the address in `user` belongs to, among the coins of `algorithm` or, if that is
/// empty, among all. Null if there is none, or more than one.
const Coin* coinOfLogin(const QString& user, const QString& algorithm);

} // namespace headframe
