#include "core/coins/login.h"

#include "core/coins/address.h"
#include "core/coins/address_encodings.h"
#include "core/types/units.h"

#include <QRegularExpression>

#include <algorithm>

namespace headframe {
namespace {

/// Pools hang worker names, e-mail addresses and difficulties on the end, and solo pools a mark on the front.
QString walletOf(const QString& user) {
    static const QRegularExpression decoration("^solo:|[./+#].*", QRegularExpression::CaseInsensitiveOption |
                                                                      QRegularExpression::DotMatchesEverythingOption);
    return user.trimmed().remove(decoration);
}

/// Long enough to be an address, and without the punctuation of long account names. Stray spaces and the invisible
/// characters that copying picks up leave it looking like an address, so that they are refused and not sent.
bool looksLikeAddress(const QString& wallet) {
    constexpr qsizetype shortestAddress = 25;
    static const QRegularExpression accountPunctuation("[-_@:]");
    const qsizetype punctuation = wallet.indexOf(accountPunctuation);
    return (punctuation < 0 ? wallet.size() : punctuation) >= shortestAddress;
}

bool lacksChecksum(const QString& wallet, const Coin& coin) {
    const QString digits = wallet.right(40);
    return coin.addressFormat == AddressFormat::Ethereum && (digits.isLower() || digits.isUpper());
}

/// The coins whose addresses begin like this text and are about as long.
QStringList resembledCoins(const QString& wallet) {
    static const QRegularExpression stray(R"([\s\p{Cf}])", QRegularExpression::UseUnicodePropertiesOption);
    const QString visible = QString(wallet).remove(stray);
    QStringList names;
    for (const Coin& coin : knownCoins()) {
        const QRegularExpression shape(QRegularExpression::anchoredPattern(coin.addressShape));
        if (!coin.addressShape.isEmpty() && visible.contains(shape))
            names += coin.name;
    }
    return names;
}

Result<CheckedLogin> customCoinLogin(const QString& wallet, const std::vector<AddressOwner>& owners) {
    const bool hasChecksum = !owners.empty() || decodeBase58Check(wallet) || decodeBech32(wallet);
    if (const QStringList names = hasChecksum ? QStringList() : resembledCoins(wallet); !names.isEmpty())
        return fail(QString("That looks like an address of %1, but a character is wrong or missing. Copy it from your "
                            "wallet again.")
                        .arg(names.join(" or ")));
    QString remark = "No known coin is chosen, so the address is unchecked";
    if (!owners.empty())
        remark += "; it is valid as " + describeOwners(owners);
    else if (!hasChecksum)
        remark += "; it passes no checksum that Headframe knows, so it may be mistyped";
    return CheckedLogin{LoginKind::Unchecked, wallet, remark + u'.'};
}

tl::unexpected<Error> unknownCoin(const QString& coinId) {
    QStringList names;
    for (const Coin& coin : knownCoins())
        names += coin.id;
    return fail(QString("The coin \"%1\" is not known. Choose one of %2, or none for a custom coin.")
                    .arg(printable(coinId, 40), names.join(", ")));
}

} // namespace

Result<> checkCoin(const QString& coinId, const QString& algorithm) {
    const Coin* coin = findCoin(coinId);
    if (!coin && !coinId.isEmpty())
        return unknownCoin(coinId);
    if (coin && coin->algorithm != algorithm)
        return fail(QString("%1 is mined with %2, not %3. Change the algorithm or the coin.")
                        .arg(coin->name, coin->algorithm, algorithm));
    return {};
}

Result<CheckedLogin> checkLogin(const QString& user, const QString& coinId) {
    const QString wallet = walletOf(user);
    if (wallet.isEmpty())
        return fail("No wallet is set. Enter your wallet's receiving address, or your account name at the pool.");
    if (isPrivateKey(wallet))
        return fail("That is a private key or recovery phrase, and whoever sees it can spend your coins. Enter your "
                    "wallet's receiving address instead.");
    const auto owners = addressOwners(wallet);
    if (owners.empty() && !looksLikeAddress(wallet))
        return CheckedLogin{LoginKind::Account, wallet,
                            "This is taken as an account name, so it must be registered at the pool."};
    if (coinId.isEmpty())
        return customCoinLogin(wallet, owners);
    const Coin* coin = findCoin(coinId);
    if (!coin)
        return unknownCoin(coinId);

    const auto isOurs = [&](const AddressOwner& owner) { return owner.coin == coin && owner.network == Network::Main; };
    if (std::ranges::any_of(owners, isOurs)) {
        if (lacksChecksum(wallet, *coin))
            return CheckedLogin{LoginKind::Unchecked, wallet,
                                "The address has the right form, but with all its letters in one case it carries no "
                                "checksum, so a typing error would go unnoticed."};
        return CheckedLogin{LoginKind::Address, wallet, QString("A valid %1 address.").arg(coin->name)};
    }
    if (!owners.empty())
        return fail(QString("That is %1, but this is to mine %2. Enter your %2 address, or choose a custom coin if the "
                            "pool really pays to that one.")
                        .arg(describeOwners(owners), coin->name));
    return fail(QString("That is not a valid %1 address: a character is wrong or missing. Copy it from your wallet "
                        "again, or choose a custom coin if it is an account name.")
                    .arg(coin->name));
}

const Coin* coinOfLogin(const QString& user, const QString& algorithm) {
    auto owners = addressOwners(walletOf(user));
    std::erase_if(owners, [&](const AddressOwner& owner) {
        return owner.network != Network::Main || (!algorithm.isEmpty() && owner.coin->algorithm != algorithm);
    });
    return owners.size() == 1 ? owners.front().coin : nullptr;
}

} // namespace headframe
