#include "core/earnings/currency.h"

#include "core/types/utilities/units.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace headframe {
namespace {

constexpr Range kPlausibleDollarsAKilowattHour{0.002, 1};

struct CommonCurrency {
    QString code;
    double roughlyPerDollar;
    QStringList symbols;
};

const std::vector<CommonCurrency>& commonCurrencies() {
    static const std::vector<CommonCurrency> all = [] {
        QFile file(":/resources/currencies.json");
        std::vector<CommonCurrency> read;
        if (!file.open(QIODevice::ReadOnly))
            return read;
        for (const QJsonValue entry : QJsonDocument::fromJson(file.readAll()).array())
            read.push_back(
                {entry["code"].toString(), entry["perDollar"].toDouble(), entry["symbols"].toVariant().toStringList()});
        return read;
    }();
    return all;
}

const CommonCurrency* findCommon(const QString& code) {
    const auto found = std::ranges::find(commonCurrencies(), code, &CommonCurrency::code);
    return found == commonCurrencies().end() ? nullptr : &*found;
}

/// By code, from the system's locales: in English where one of them has it so, or else in its country's main language.
const QMap<QString, QString>& currencyNames() {
    static const QMap<QString, QString> names = [] {
        QMap<QString, QString> found;
        QMap<QString, int> ranks;
        for (const QLocale& locale :
             QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
            const QString code = locale.currencySymbol(QLocale::CurrencyIsoCode);
            const QString name = locale.currencySymbol(QLocale::CurrencyDisplayName);
            const bool isMain = locale.language() == QLocale(QLocale::AnyLanguage, locale.territory()).language();
            const int rank = name.isEmpty() ? 0 : locale.language() == QLocale::English ? 3 : isMain ? 2 : 1;
            if (code.size() == 3 && rank > ranks.value(code, -1)) {
                found[code] = name;
                ranks[code] = rank;
            }
        }
        return found;
    }();
    return names;
}

QString codeOf(const QLocale& locale) {
    const QString code = locale.currencySymbol(QLocale::CurrencyIsoCode);
    return code.size() == 3 ? code : kDollar;
}

QString plainSymbol(const QString& symbol) {
    return symbol.normalized(QString::NormalizationForm_KC).remove(u'.').trimmed().toCaseFolded();
}

} // namespace

Currency currencyWithCode(const QString& code) {
    const CommonCurrency* common = findCommon(code);
    // A symbol that several currencies share is left to the first of them.
    for (const QString& symbol : common ? common->symbols : QStringList()) {
        if (!symbol.back().isLetter() && symbol.back() != u'.' && currenciesMeantBy(symbol, QLocale::c())[0] == code)
            return {code, symbol};
    }
    return {code, code};
}

Currency currencyOf(const Settings& settings, const QLocale& locale) {
    const QString symbol = printable(settings.currency, 8).trimmed();
    const QStringList meant = currenciesMeantBy(symbol, locale);
    if (meant.size() == 1)
        return currencyWithCode(meant.front());
    const bool fitsLocale = symbol.isEmpty() || symbol == Settings().currency || meant.contains(codeOf(locale));
    return fitsLocale && !hasStoredPrices(settings) ? currencyWithCode(codeOf(locale)) : Currency{{}, symbol};
}

const QStringList& currencyCodes() {
    static const QStringList codes = currencyNames().keys();
    return codes;
}

QStringList currenciesMeantBy(const QString& symbol, const QLocale& locale) {
    const QString plain = plainSymbol(symbol);
    if (plain.size() == 3 && (findCommon(plain.toUpper()) || currencyCodes().contains(plain.toUpper())))
        return {plain.toUpper()};
    QStringList codes;
    for (const CommonCurrency& currency : commonCurrencies()) {
        if (std::ranges::any_of(currency.symbols, [&](const QString& each) { return plainSymbol(each) == plain; }))
            codes.insert(currency.code == codeOf(locale) ? 0 : codes.size(), currency.code);
    }
    return codes;
}

QString currencyTitle(const QString& code) {
    const QString name = currencyNames().value(code);
    return name.isEmpty() ? code : QString("%1 (%2)").arg(code, name);
}

Text currencyQuestion(const Settings& settings) {
    const QString symbol = currencyOf(settings).symbol;
    return symbol.isEmpty() ? Text::tr("Which currency are your prices in?")
                            : Text::tr("Which currency does “%1” stand for?").arg(symbol);
}

std::vector<double*> storedPrices(Settings& settings) {
    std::vector<double*> prices;
    const auto add = [&](std::optional<double>& price) {
        if (price)
            prices.push_back(&*price);
    };
    add(settings.pricePerKilowattHour);
    for (PricedHours& hours : settings.electricityHours)
        add(hours.pricePerKilowattHour);
    for (ProfileSettings& profile : settings.profiles)
        add(profile.coinPrice);
    return prices;
}

bool hasStoredPrices(Settings settings) {
    return !storedPrices(settings).empty();
}

bool keepsStoredPrices(const Settings& settings, const QString& code) {
    const Currency stored = currencyOf(settings);
    const QStringList couldMean = stored.isKnown() ? QStringList(stored.code) : currenciesMeantBy(stored.symbol);
    return !hasStoredPrices(settings) || couldMean.isEmpty() || couldMean.contains(code);
}

void pinCurrency(const Settings& before, Settings& after, const QLocale& locale) {
    if (after.currency != before.currency || hasStoredPrices(before) || currencyOf(after, locale).isKnown())
        return;
    if (const Currency shown = currencyOf(before, locale); shown.isKnown())
        after.currency = shown.code;
}

std::optional<double> roughlyPerDollar(const QString& code) {
    const CommonCurrency* common = findCommon(code);
    return common ? std::optional(common->roughlyPerDollar) : std::nullopt;
}

std::optional<double> exchangeRate(const Market& market, const QString& from, const QString& to) {
    const std::optional<double> fromPerDollar = market.perDollar(from);
    const std::optional<double> toPerDollar = market.perDollar(to);
    return fromPerDollar && toPerDollar ? std::optional(*toPerDollar / *fromPerDollar) : std::nullopt;
}

void changeCurrency(Settings& settings, const QString& code, double rate) {
    settings.currency = code;
    if (rate == 1)
        return;
    for (double* price : storedPrices(settings))
        *price = std::min(QString::number(*price * rate, 'g', 4).toDouble(), limits::price.highest);
}

Text formatMoney(double amount, const Currency& currency, int decimals) {
    const double size = std::abs(amount);
    constexpr double kSmallest = 5e-7;
    if (size >= kSmallest && size < 0.01)
        decimals = std::min(6, 1 - static_cast<int>(std::floor(std::log10(size))));
    const QString digits = formatNumber(size, decimals).english();
    const bool isCode = !currency.symbol.isEmpty() && currency.symbol.back().isLetter();
    const QString sign = amount <= -kSmallest ? "−" : "";
    return Text::figure(sign + (isCode ? digits + u' ' + currency.symbol : currency.symbol + digits));
}

std::optional<PriceQuery> queryElectricityPrice(double pricePerKilowattHour, const Currency& currency,
                                                const Market& market) {
    const QString code = currency.isKnown() ? currency.code : currenciesMeantBy(currency.symbol).value(0);
    const std::optional<double> perDollar = roughlyPerDollar(code) ? roughlyPerDollar(code) : market.perDollar(code);
    if (!perDollar || pricePerKilowattHour == 0)
        return std::nullopt;
    const auto isPlausible = [&](double price) {
        return price / *perDollar >= kPlausibleDollarsAKilowattHour.lowest &&
               price / *perDollar <= kPlausibleDollarsAKilowattHour.highest;
    };
    if (isPlausible(pricePerKilowattHour))
        return std::nullopt;
    const Text typed = formatMoney(pricePerKilowattHour, currency);
    if (pricePerKilowattHour < *perDollar)
        return PriceQuery{Text::tr("%1 a kWh is very little. Is it the right currency?").arg(typed)};
    if (const double meant = pricePerKilowattHour / 100; isPlausible(meant))
        return PriceQuery{
            Text::tr("%1 a kWh is very much. Did you mean %2?").arg(typed, Text::figure(QString::number(meant))),
            meant};
    return PriceQuery{Text::tr("%1 a kWh is very much. Is it the right currency?").arg(typed)};
}

} // namespace headframe
