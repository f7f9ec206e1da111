#include "app/cli/profit_settings.h"

#include "core/earnings/currency.h"
#include "core/earnings/explorer_number.h"

#include <QCoreApplication>

namespace headframe::cli {
namespace {

void applyCurrency(Settings& settings, const QCommandLineParser& arguments, const Market& market) {
    const QStringList meant = currenciesMeantBy(arguments.value("currency"));
    if (meant.size() != 1)
        throw CommandError(kBadUsage, Text::tr("--currency takes a code of three letters, such as %1.")
                                          .arg(meant.isEmpty() ? "USD, EUR" : meant.join(", ")));
    const Currency stored = currencyOf(settings);
    if (keepsStoredPrices(settings, meant[0]) || arguments.isSet("keep-prices"))
        return changeCurrency(settings, meant[0]);
    const std::optional<double> rate = exchangeRate(market, stored.code, meant[0]);
    if (!rate)
        throw CommandError(kBadUsage, Text::tr("Your stored prices are in %1, and no exchange rate to %2 is known. If "
                                               "their numbers are right in %2, add --keep-prices.")
                                          .arg(stored.isKnown() ? stored.code : stored.symbol, meant[0]));
    changeCurrency(settings, meant[0], *rate);
    printToStderr(Text::tr("Your stored prices are converted at %1 %2 for 1 %3.")
                      .arg(Text::figure(QString::number(*rate, 'g', 4)))
                      .arg(meant[0], stored.code));
}

double electricityPrice(const QCommandLineParser& arguments, const Currency& currency, const Market& market) {
    const Result<double> price = parseExplorerNumber(arguments.value("electricity-price"));
    if (!price || *price > limits::price.highest)
        throw CommandError(kBadUsage,
                           Text::tr("--electricity-price takes the price of a kWh as a plain number, such as 0.31."));
    if (const auto query = queryElectricityPrice(*price, currency, market); query && !arguments.isSet("confirm-price"))
        throw CommandError(
            kBadUsage,
            Text::sentences({query->question, Text::tr("Nothing was saved. If it is right, add --confirm-price.")}));
    return *price;
}

} // namespace

QList<Option> profitSettingOptions() {
    return {{"agree", Text::tr("Look prices up from now on. The feeds' hosts see your IP address, but no wallet.")},
            {"withdraw", Text::tr("Look no price up any more.")},
            {"currency", Text::tr("Save your currency, such as EUR. Stored prices are converted."), "CODE"},
            {"keep-prices", Text::tr("With --currency: leave the stored prices' numbers as they are.")},
            {"electricity-price", Text::tr("Save what a kWh costs, in your currency."), "PRICE"},
            {"confirm-price", Text::tr("With --electricity-price: take it although it is implausible.")},
            {"other-watts", Text::tr("Save what the rest of the computer draws."), "N"}};
}

bool changesProfitSettings(const Invocation& invocation) {
    return std::ranges::any_of(profitSettingOptions(),
                               [&](const Option& option) { return invocation.arguments.isSet(option.names.last()); });
}

Settings withProfitOptions(const Settings& before, const Invocation& invocation, const Market& market) {
    const QCommandLineParser& arguments = invocation.arguments;
    Settings settings = before;
    if (arguments.isSet("agree") && arguments.isSet("withdraw"))
        throw CommandError(kBadUsage, Text::tr("Give --agree or --withdraw, but not both."));
    if (arguments.isSet("agree") || arguments.isSet("withdraw"))
        settings.earnings.lookUpPrices = arguments.isSet("agree");
    if (const std::optional<quint64> watts = invocation.wholeNumber("other-watts")) {
        if (static_cast<double>(*watts) > limits::otherWatts.highest)
            throw CommandError(
                kBadUsage,
                Text::tr("--other-watts takes at most %1.").arg(QString::number(limits::otherWatts.highest)));
        settings.earnings.otherWatts = static_cast<int>(*watts);
    }
    if (arguments.isSet("currency")) {
        // A price that is about to be replaced needs no exchange rate.
        if (arguments.isSet("electricity-price"))
            settings.pricePerKilowattHour.reset();
        applyCurrency(settings, arguments, market);
    }
    if (arguments.isSet("electricity-price"))
        settings.pricePerKilowattHour = electricityPrice(arguments, currencyOf(settings), market);
    pinCurrency(before, settings);
    return settings;
}

} // namespace headframe::cli
