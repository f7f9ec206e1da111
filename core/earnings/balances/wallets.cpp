#include "core/earnings/balances/wallets.h"

#include "core/coins/coin.h"
#include "core/storage/json_file.h"
#include "core/storage/whole_file.h"
#include "core/types/utilities/units.h"
#include "core/types/utilities/wire.h"

#include <QJsonDocument>

namespace headframe {

void Wallet::follow(const BalanceSource& current) {
    const auto reading = [](const BalanceSource& of) {
        return std::tie(of.api.url, of.api.unpaid, of.api.immature, of.api.paid, of.api.decimals, of.api.units,
                        of.api.paidUrl, of.payoutCoin);
    };
    if (reading(source) != reading(current))
        account = {};
    source = current;
    source.proxy.clear();
}

std::optional<double> Wallet::minimumPayout() const {
    return account.balance && account.balance->minimumPayout ? account.balance->minimumPayout : source.minimumPayout;
}

Text Wallet::coins(double amount) const {
    const Coin* coin = findCoin(source.payoutCoin);
    return withUnit(formatAmount(amount), coin ? coin->ticker : printable(source.payoutCoin, 20));
}

Text Wallet::strandingWarning() const {
    const double left = account.balance ? account.balance->unpaid + account.balance->immature : 0;
    const std::optional<double> minimum = minimumPayout();
    if (left <= 0 || (minimum && left >= *minimum))
        return {};
    const Text warning =
        minimum
            ? Text::tr("%1 stays unpaid at %2, below its minimum payout of %3, "
                       "until you mine there again.")
                  .arg(coins(left), source.pool, coins(*minimum))
            : Text::tr("%1 may stay unpaid at %2, whose minimum payout is not known.").arg(coins(left), source.pool);
    if (!source.idleDays)
        return warning;
    return Text::sentences({warning, Text::tr("The pool deletes a balance after %n idle days.",
                                              "The pool deletes a balance after one idle day.", *source.idleDays)});
}

Text Wallet::creditWarning() const {
    const Agreement agreement = account.agreement();
    if (agreement <= Agreement::Close)
        return {};
    const Text text = agreement == Agreement::FarLess
                          ? Text::tr("%1 credited only %2 where %3 was estimated. Check the wallet "
                                     "and the rejected shares; a small pool may just be unlucky.")
                          : Text::tr("%1 credited %2 where this computer's estimate is %3. That is "
                                     "usual if other rigs mine to the same wallet.");
    return text.arg(source.pool, coins(account.week().credited), coins(account.week().estimated));
}

Wallets loadWallets(const QString& path) {
    return fromWire<Wallets>(JsonFile::read(path).value_or(JsonFile()).object);
}

Result<Wallets> updateWallets(const QString& path, const std::function<void(Wallets&)>& change) {
    Wallets wallets;
    const auto update = [&] {
        wallets = loadWallets(path);
        change(wallets);
        return writeWholeFile(path, {QJsonDocument(toWire(wallets).toObject()).toJson()}, Readers::OwnerOnly);
    };
    return whileLocked(path, update).map([&] { return wallets; });
}

} // namespace headframe
