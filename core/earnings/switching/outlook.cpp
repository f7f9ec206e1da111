#include "core/earnings/switching/outlook.h"

#include "core/earnings/profit_wording.h"
#include "core/earnings/switching/electricity_price.h"

namespace headframe {
namespace {

Text whyDoubted(const Quote& quote, const Coin& coin) {
    if (!quote.price)
        return Text::tr("There is no price for %1.").arg(coin.name);
    if (!quote.coinsPerHash)
        return Text::tr("The network figures of %1 are not known.").arg(coin.name);
    Texts flags;
    std::ranges::transform(quote.doubts, std::back_inserter(flags), ProfitWording::title);
    return Text::tr("The figures for %1 are flagged: %2.").arg(coin.name, Text::join(flags, ", "));
}

Prospect prospectOf(const ProfileSettings& profile, bool isPresent, const ProfitDevice& device,
                    const ProfitBasis& basis, const PoolPresets& presets, const Settings& settings,
                    const QDateTime& now) {
    Prospect prospect{profile.name};
    const Coin* coin = findCoin(profile.coin);
    const auto speed = device.speeds.find(profile.algorithm);
    if (!coin) {
        prospect.doubt = Text::tr("The profile names no coin that has a price.");
        return prospect;
    }
    if (speed == device.speeds.end() || speed->second.hashrate <= 0) {
        prospect.doubt = Text::tr("%1 has not been measured on it yet.").arg(coin->name);
        return prospect;
    }
    const Quote quote = quoteFor(*coin, basis, settings, now, &profile);
    // A thin market pays its price at best. That is no reason to go there, but is enough to leave it, or to pause.
    if (quote.isReliable() || (isPresent && quote.coinsPerHash && quote.doubts == std::vector{Doubt::ThinlyTraded}))
        prospect.income =
            profitOf(speed->second, quote, poolTermsFor(*coin, settings, &profile, presets).feePercent, {}).income;
    else
        prospect.doubt = whyDoubted(quote, *coin);
    prospect.watts = speed->second.watts > 0 ? speed->second.watts : std::nullopt;
    prospect.pricedAt = quote.time;
    return prospect;
}

} // namespace

Outlook outlookOf(const DeviceStanding& standing, const ProfitBasis& basis, const Settings& settings,
                  const QDateTime& now) {
    const auto known = std::ranges::find(basis.devices, standing.deviceId, &ProfitDevice::id);
    const ProfitDevice device = known == basis.devices.end() ? ProfitDevice() : *known;
    const PoolPresets presets(basis.presets);
    Outlook outlook{
        .now = now, .electricityPrice = electricityPriceAt(settings, now), .currency = currencyOf(settings)};
    for (const ProfileSettings& profile : settings.profiles) {
        const Coin* coin = findCoin(profile.coin);
        if (profile.name == standing.profile) {
            outlook.present = prospectOf(profile, true, device, basis, presets, settings, now);
        } else if (!profile.practice && coin && device.coins.contains(coin->id) &&
                   !standing.barred.contains(profile.name)) {
            Prospect& other =
                outlook.others.emplace_back(prospectOf(profile, false, device, basis, presets, settings, now));
            if (const auto timed = standing.rebuildTimes.find(profile.algorithm); timed != standing.rebuildTimes.end())
                other.rebuildTime = timed->second;
        }
    }
    return outlook;
}

} // namespace headframe
