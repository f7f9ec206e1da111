#pragma once

#include "core/earnings/market.h"
#include "core/settings/settings.h"
#include "core/types/utilities/text.h"

#include <QLocale>

namespace headframe {

struct Currency {
    /// ISO 4217. Empty while the stored symbol is ambiguous: then the owner is asked, and nothing acts on money.
    QString code;
    /// What stands beside amounts.
    QString symbol;

    bool isKnown() const { return !code.isEmpty(); }
    bool operator==(const Currency&) const = default;
};

void describe(Currency& currency, auto& field) {
    field("code", currency.code);
    field("symbol", currency.symbol);
}

Currency currencyWithCode(const QString& code);
/// A code, or a symbol that only one currency has, is that currency. The default `$` is the locale's as long as no
/// price is stored.
Currency currencyOf(const Settings& settings, const QLocale& locale = {});

/// All codes that can be chosen, sorted.
const QStringList& currencyCodes();
/// The codes that a symbol or code can stand for, the locale's first. Empty for an unknown one.
QStringList currenciesMeantBy(const QString& symbol, const QLocale& locale = {});
/// Such as `SEK (Swedish Krona)`.
QString currencyTitle(const QString& code);
/// A sentence that asks which currency the stored symbol means.
Text currencyQuestion(const Settings& settings);

/// Every price that the owner has typed, all of which are in `Settings::currency`.
std::vector<double*> storedPrices(Settings& settings);
bool hasStoredPrices(Settings settings);
/// Choosing `code` leaves every stored number right: there is none, or it only says what their symbol stands for.
bool keepsStoredPrices(const Settings& settings, const QString& code);
/// The first price that is stored takes the currency that was shown beside it, whatever the locale is later.
void pinCurrency(const Settings& before, Settings& after, const QLocale& locale = {});
/// What a dollar buys of a common currency, within a few times. Nothing is converted with it.
std::optional<double> roughlyPerDollar(const QString& code);
/// What one `from` buys of `to`, by the feeds.
std::optional<double> exchangeRate(const Market& market, const QString& from, const QString& to);
/// Multiplies the stored prices by `rate`, which is 1 for prices that were meant in the new currency all along.
void changeCurrency(Settings& settings, const QString& code, double rate = 1);

/// An amount under a hundredth gets two significant digits, in up to six decimals.
Text formatMoney(double amount, const Currency& currency, int decimals = 2);

struct PriceQuery {
    Text question;
    /// What it would be if it was typed in hundredths, where that is plausible.
    std::optional<double> likelyMeant;
};

/// Set for an electricity price over about a dollar or under a fifth of a cent a kWh. Free power is plausible.
std::optional<PriceQuery> queryElectricityPrice(double pricePerKilowattHour, const Currency& currency,
                                                const Market& market = {});

} // namespace headframe
