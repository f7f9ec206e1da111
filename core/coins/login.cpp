#include "core/coins/login.h"

#include "core/coins/address.h"
#include "core/coins/address_encodings.h"
#include "core/coins/near_addresses.h"
#include "core/coins/secrets.h"
#include "core/types/utilities/units.h"

#include <algorithm>

namespace headframe {
namespace {

constexpr qsizetype kLongestLogin = 2000;
constexpr auto kIgnoreCase = QRegularExpression::CaseInsensitiveOption;

/// One payee's part of a login, cut at its first address. Where it has none, all is `before`.
struct Payee {
    QString before;
    QString address;
    QString after;
    std::vector<AddressOwner> owners;

    bool isAddressOf(const Coin& coin) const {
        return std::ranges::any_of(
            owners, [&](const AddressOwner& owner) { return owner.coin == &coin && owner.network == Network::Main; });
    }
};

Payee findAddress(const QString& text) {
    for (const QRegularExpressionMatch& word : wordsOf(text)) {
        if (word.capturedLength() >= kShortestAddress && !isIssuedName(word.captured()) &&
            hasValidChecksum(word.capturedView()))
            return {text.left(word.capturedStart()), word.captured(), text.mid(word.capturedEnd()),
                    addressOwners(word.capturedView())};
    }
    return {text};
}

/// MoneroOcean shares the pay of `ADDRESS%10%ADDRESS` between the two.
std::vector<Payee> payeesOf(const QString& user) {
    static const QRegularExpression invisible(R"(\p{Cf})");
    static const QRegularExpression share(R"(%[\d.]+%)");
    std::vector<Payee> payees;
    for (const QString& part : withoutWalletUri(QString(user).remove(invisible).trimmed()).split(share))
        payees.push_back(findAddress(part));
    return payees;
}

tl::unexpected<Error> mistyped(const Coin& coin) {
    return fail(Text::sentences({Text::tr("That is not a valid %1 address: a character is wrong or missing. Copy it "
                                          "from your wallet again, or choose a custom coin if it is an account name.")
                                     .arg(coin.name),
                                 coin.addressHint}));
}

Result<> checkOwner(const Payee& payee, const Coin& coin) {
    if (payee.isAddressOf(coin))
        return {};
    return fail(Text::sentences(
        {payee.owners.empty() ? Text::tr("This is another coin's address.") : describeOwners(payee.owners),
         Text::tr("The pool is to pay in %1. Enter your %1 address, or set the payout coin if the pool really pays to "
                  "that one.")
             .arg(coin.name),
         coin.addressHint}));
}

/// Valid addresses in `text` pass, whoever they belong to.
Result<> checkNoDamagedAddress(const QString& text, const Coin* coin) {
    if (holdsBrokenAddress(text))
        return fail(Text::tr(
            "That is not a valid address: a blank or a mark stands inside it. Copy it from your wallet again."));
    const auto resembles = [&](const auto& word) { return resemblesAddressOf(*coin, word.captured()); };
    if (coin && std::ranges::any_of(wordsOf(text), resembles))
        return mistyped(*coin);
    return {};
}

/// What follows an address is the pool's business, but for a second address of a known coin.
Result<> checkSuffix(const QString& suffix, const Coin* coin) {
    for (Payee rest{.after = suffix}; !rest.after.isEmpty();) {
        rest = findAddress(rest.after);
        if (auto whole = checkNoDamagedAddress(rest.before, coin); !whole)
            return whole;
        // Any 40 hex digits pass for an address, but here they are a name.
        const bool isName = rest.owners.empty() || rest.address.size() == 40;
        if (auto owned = coin && !isName ? checkOwner(rest, *coin) : Result<>(); !owned)
            return owned;
    }
    return {};
}

/// Pools set their options off with a mark. Blanks, brackets and labels came along with the copying.
bool hasStrayText(const Payee& payee) {
    static const QRegularExpression prefix(R"(^(?:\S*[a-z\d][-:._+/@=#~,;|])?$)", kIgnoreCase);
    static const QRegularExpression suffix(R"(^(?:$|[-:._+/@=#~,;|%!$*&]))");
    const bool isConflux = !payee.owners.empty() && payee.owners.front().coin->addressFormat == AddressFormat::Conflux;
    // Pools take Conflux's addresses with and without the name of their network, which must then be the right one.
    const QRegularExpression confluxPrefix(
        QString(R"(^(?:\w+:)*?(?:%1|solo):(?:type[.=](?:user|contract|builtin):)?$|^$)")
            .arg(isConflux && payee.owners.front().network == Network::Test ? "cfxtest" : "cfx"),
        kIgnoreCase);
    return !payee.before.contains(isConflux ? confluxPrefix : prefix) || !payee.after.contains(suffix);
}

Result<CheckedLogin> checkAddress(const Payee& payee, const Coin* coin) {
    static const QRegularExpression network("(?:cfx|cfxtest):(?:type.\\w+:)?$", kIgnoreCase);
    const auto checked = (coin ? checkOwner(payee, *coin) : Result<>())
                             .and_then([&] { return checkNoDamagedAddress(payee.before + payee.address, coin); })
                             .and_then([&] { return checkSuffix(payee.after, coin); });
    if (!checked)
        return tl::unexpected(checked.error());
    if (hasStrayText(payee))
        return fail(Text::tr("That is not a valid login: other text touches the address. Enter the address alone, or "
                             "in a form from the pool's help page, such as ADDRESS.rig."));
    const QString wallet = network.match(payee.before).captured() + payee.address;
    if (!coin) {
        const Text owners = payee.owners.empty() ? Text() : describeOwners(payee.owners);
        return CheckedLogin{
            LoginKind::Unchecked, wallet,
            Text::sentences({owners, Text::tr("No known coin is chosen, so the address is unchecked.")})};
    }
    if (!coin->addressHint.isEmpty() && !hasUsualShape(*coin, payee.address))
        return CheckedLogin{LoginKind::Unchecked, wallet, coin->addressHint};
    if (const QString digits = wallet.right(40);
        coin->addressFormat == AddressFormat::Ethereum && (digits.isLower() || digits.isUpper()))
        return CheckedLogin{LoginKind::Unchecked, wallet,
                            Text::tr("The address has the right form, but with all its letters in one case it carries "
                                     "no checksum, so a typing error would go unnoticed.")};
    return CheckedLogin{LoginKind::Address, wallet, Text::tr("A valid %1 address.").arg(coin->name)};
}

/// With a custom coin, any long word may be an address whose checksum is not known here.
Result<CheckedLogin> checkCustomAddress(const QString& word, const QString& wallet) {
    QStringList names;
    for (const Coin& coin : knownCoins()) {
        if (resemblesAddressOf(coin, word))
            names += coin.name;
    }
    if (!names.isEmpty())
        return fail(Text::tr("That looks like an address of %1, but a character is wrong or missing. Copy it from your "
                             "wallet again.")
                        .arg(eitherOf(names)));
    return CheckedLogin{LoginKind::Unchecked, wallet,
                        Text::tr("No known coin is chosen, so the address is unchecked; it passes no checksum that "
                                 "Headframe knows, so it may be mistyped.")};
}

Result<CheckedLogin> checkAccount(const QString& text, const Coin* coin) {
    static const QRegularExpression prefixes(R"(^(?:[\w-]{1,16}:|type[.=]\w+:)*\s*)", kIgnoreCase);
    static const QRegularExpression decoration("^solo:|[./+#].*",
                                               kIgnoreCase | QRegularExpression::DotMatchesEverythingOption);
    const QString name = QString(text).remove(prefixes);
    const QString wallet = QString(text).remove(decoration);
    if (startsWithShortenedAddress(name))
        return fail(Text::tr("That address is shortened, as wallets show it to save room. Copy the whole of it."));
    if (isPlaceholder(name, coin != nullptr) || isPlaceholder(text, coin != nullptr))
        return fail(Text::tr("That is a placeholder, and mining to it pays nobody. Enter your wallet's receiving "
                             "address, or your account name at the pool."));
    if (const auto whole = checkNoDamagedAddress(text, coin); !whole)
        return tl::unexpected(whole.error());
    if (coin && startsWithRandomText(name, *coin))
        return mistyped(*coin);
    if (wallet.isEmpty() || name.isEmpty())
        return fail(
            Text::tr("No wallet is set. Enter your wallet's receiving address, or your account name at the pool."));
    if (const QString word = wordsOf(name).value(0).captured(); !coin && word.size() >= kShortestAddress)
        return checkCustomAddress(word, wallet);
    return CheckedLogin{LoginKind::Account, wallet,
                        Text::tr("This is taken as an account name, so it must be registered at the pool.")};
}

Result<CheckedLogin> checkPayee(const Payee& payee, const Coin* coin) {
    return payee.address.isEmpty() ? checkAccount(payee.before, coin) : checkAddress(payee, coin);
}

bool isUriScheme(const QString& scheme) {
    return std::ranges::any_of(knownCoins(), [&](const Coin& coin) {
        return (coin.uriSchemes + QStringList{coin.id}).contains(scheme, Qt::CaseInsensitive) && scheme != coin.ticker;
    });
}

} // namespace

Result<const Coin*> requireCoin(const QString& name) {
    if (const Coin* coin = findCoin(name))
        return coin;
    QStringList names;
    for (const Coin& coin : knownCoins()) {
        if (coin.ticker.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return fail(
                Text::tr("%1 is the ticker of both %2 and %3. Write %4 if you mean %2; Headframe does not mine %3.")
                    .arg(coin.ticker, coin.name, coin.sharesTickerWith, coin.id));
        names += coin.id;
    }
    if (holdsWalletSecret(name))
        return walletSecretRefusal(Text::tr("The coin's name holds a private key or recovery phrase."));
    return fail(Text::tr("The coin \"%1\" is not known. Choose one of %2, or none for a custom coin.")
                    .arg(printable(name, 40), names.join(", ")));
}

Result<> checkCoin(const QString& coinId, const QString& algorithm) {
    if (coinId.isEmpty())
        return {};
    return requireCoin(coinId).and_then([&](const Coin* coin) -> Result<> {
        if (coin->algorithm == algorithm)
            return {};
        return fail(Text::tr("%1 is mined with %2, not %3. Change the algorithm or the coin.")
                        .arg(coin->name, coin->algorithm, algorithm));
    });
}

Result<CheckedLogin> checkLogin(const QString& user, const QString& coinId) {
    if (user.size() > kLongestLogin)
        return fail(Text::tr("That is not a valid login: it is over %1 characters long.").arg(kLongestLogin));
    if (holdsWalletSecret(user))
        return walletSecretRefusal(Text::tr("The login holds a private key or recovery phrase."));
    const Result<const Coin*> coin = coinId.isEmpty() ? nullptr : requireCoin(coinId);
    if (!coin)
        return tl::unexpected(coin.error());
    const std::vector<Payee> payees = payeesOf(user);
    auto first = checkPayee(payees.front(), *coin);
    for (size_t index = 1; first && index < payees.size(); ++index) {
        if (auto other = checkPayee(payees[index], *coin); !other)
            return other;
    }
    return first;
}

QString withoutWalletUri(const QString& text) {
    // BIP 21 and its relatives. EIP 681 adds `pay-` and a chain's number.
    static const QRegularExpression uri(R"(^(?:([a-z][\w-]*):(?://)?(?:pay-)?)?([^?]*\w{25}[^?]*)(\?(?:[\w-]+=.*)?)?$)",
                                        kIgnoreCase);
    static const QRegularExpression chainNumber(R"(@\d+$)");
    // Zano's links and token transfers name the payee in a parameter.
    static const QRegularExpression parameter(R"([?&]address=(\w+))");
    const QRegularExpressionMatch match = uri.match(text.left(kLongestLogin).trimmed());
    const QString scheme = match.captured(1);
    QString address = match.captured(2);
    if (isUriScheme(scheme)) {
        const QRegularExpressionMatch named = parameter.match(text);
        return named.hasMatch() ? named.captured(1) : address.remove(chainNumber);
    }
    if (match.captured(3).isEmpty())
        return text;
    // Any other prefix may be part of the address, as `cfx:` is, or an option of the pool's.
    const bool standsAlone = decodeBase58Check(address) || decodeMoneroAddress(address) || address.startsWith("0x");
    return standsAlone && scheme != "solo" ? address : match.captured().left(match.capturedStart(3));
}

const Coin* coinOfLogin(const QString& user, const QString& algorithm) {
    auto owners = payeesOf(user.left(kLongestLogin)).front().owners;
    std::erase_if(owners, [&](const AddressOwner& owner) {
        return owner.network != Network::Main || (!algorithm.isEmpty() && owner.coin->algorithm != algorithm);
    });
    return owners.size() == 1 ? owners.front().coin : nullptr;
}

} // namespace headframe
