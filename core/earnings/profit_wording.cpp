#include "core/earnings/profit_wording.h"

#include "core/earnings/feeds/feed.h"
#include "core/types/utilities/outside_text.h"
#include "core/types/utilities/units.h"

#include <algorithm>
#include <cmath>

namespace headframe {
namespace {

using namespace std::chrono_literals;

const Text kUnknown = Text::verbatim("—");

QString nameOf(const QString& coinId) {
    const Coin* coin = findCoin(coinId);
    return coin ? coin->name : printable(coinId, 30);
}

QString tickerOf(const QString& coinId) {
    const Coin* coin = findCoin(coinId);
    return coin ? coin->ticker : printable(coinId, 30);
}

Currency currencyOf(const Quote& quote, const Currency& owners) {
    return quote.has(Doubt::OtherCurrency) ? Currency{kDollar, kDollar} : owners;
}

} // namespace

Text ProfitWording::consent(const EarningsSettings& settings) {
    const QStringList hosts = feedHosts(settings);
    if (hosts.isEmpty())
        return Text::tr("No price feed has a URL in the settings, so there is none to ask.");
    return Text::tr(
               "Headframe asks for the prices and network figures of all coins every 20 minutes while it runs, at: %1. "
               "They see your IP address. No wallet is sent to them, and nothing about your GPUs or what you mine.")
        .arg(hosts.join(", "));
}

Texts ProfitWording::headings() {
    return {Text::tr("Coin"),        Text::tr("Hashrate"),     Text::tr("Power"),      Text::tr("Income"),
            Text::tr("Electricity"), Text::tr("Profit a day"), Text::tr("Break-even"), Text::tr("First payout"),
            Text::tr("Price from"),  Text::tr("Remark")};
}

Texts ProfitWording::cells(const ProfitRow& row, const Currency& currency, const QDateTime& now) {
    const Currency quoted = currencyOf(row.quote, currency);
    const double days = std::ceil(row.daysToPayout.value_or(0));
    //: How long a first payout takes, if over 1,000 days
    const Text payout = days > 1000 ? Text::tr("years") : duration(24h * std::max(1, static_cast<int>(days)));
    return {Text::verbatim(nameOf(row.coin)),
            row.speed ? formatHashrate(row.speed->hashrate) : kUnknown,
            row.speed && row.speed->watts ? Text::tr("%1 W").arg(formatNumber(*row.speed->watts, 0)) : kUnknown,
            estimate(row.day.income, quoted),
            estimate(row.day.electricity, currency),
            estimate(row.day.profit, currency),
            row.day.breakEvenPrice ? Text::tr("%1/kWh").arg(estimate(row.day.breakEvenPrice, quoted)) : kUnknown,
            row.daysToPayout ? payout : kUnknown,
            source(row.quote, now),
            remark(row)};
}

Texts ProfitWording::details(const ProfitRow& row, const Currency& currency) {
    Texts lines;
    for (const Doubt doubt : row.quote.doubts)
        lines.push_back(explanation(doubt));
    if (row.day.coins)
        lines.push_back(Text::tr("About %1 %2 a day.").arg(formatAmount(*row.day.coins), tickerOf(row.coin)));
    if (row.quote.price)
        lines.push_back(Text::tr("One %1 is %2.").arg(tickerOf(row.coin), price(row.quote, currency)));
    if (!row.quote.networkSource.isEmpty())
        lines.push_back(Text::tr("The network's figures are from %1.").arg(printable(row.quote.networkSource, 30)));
    if (row.pool.isFeeAssumed)
        lines.push_back(
            Text::tr("The pool's fee is not known, and is taken as %1%.").arg(formatNumber(row.pool.feePercent)));
    else if (!row.pool.name.isEmpty())
        lines.push_back(
            Text::tr("%1 keeps %2%.").arg(printable(row.pool.name, 40)).arg(formatNumber(row.pool.feePercent)));
    if (row.pool.minimumPayout && !row.pool.minimumAt.isEmpty())
        lines.push_back(
            Text::tr("Its minimum payout is not known; that of %1 is %2 %3.")
                .arg(printable(row.pool.minimumAt, 40), formatAmount(*row.pool.minimumPayout), tickerOf(row.coin)));
    else if (row.pool.minimumPayout)
        lines.push_back(Text::tr("It pays from %1 %2.")
                            .arg(formatAmount(*row.pool.minimumPayout),
                                 tickerOf(row.pool.payoutCoin.isEmpty() ? row.coin : row.pool.payoutCoin)));
    else if (!row.pool.name.isEmpty())
        lines.push_back(Text::tr("Its minimum payout is not known."));
    if (row.speed) {
        const QString day = row.speed->time.date().toString(Qt::ISODate);
        lines.push_back((row.speed->isFromMining ? Text::tr("The hashrate is from mining on %1.")
                                                 : Text::tr("The hashrate was measured on %1."))
                            .arg(day));
    }
    return lines;
}

ProfitWording::Verdict ProfitWording::verdict(const std::vector<ProfitRow>& rows, const ProfitTable& table) {
    const auto anyRow = [&](const auto& holds) { return std::ranges::any_of(rows, holds); };
    const auto unknown = [](const Text& text) { return Verdict{Outlook::Unknown, text}; };
    if (table.devices.empty())
        return unknown(Text::tr("No device that could mine is switched on here."));
    if (!anyRow([](const ProfitRow& row) { return row.speed.has_value(); }))
        return unknown(Text::tr("Nothing has been measured yet, so it is not known what pays here."));
    if (!anyRow([](const ProfitRow& row) { return row.day.income.has_value(); }))
        return unknown(Text::tr("No measured coin has a price and network figures, so it is not known what pays."));
    const ProfitRow* best = bestOf(rows);
    if (!best && rows.front().quote.doubts == std::vector{Doubt::OtherCurrency})
        return unknown(
            Text::tr("The profit is not known until the prices in US dollars can be converted to your currency."));
    if (!best)
        return unknown(Text::tr("No coin is recommended, because all the figures are in doubt."));

    const QString name = nameOf(best->coin);
    const auto money = [&](std::optional<double> amount) { return estimate(amount, table.currency); };
    if (!best->day.profit) {
        const Text income =
            Text::tr("%1 brings in the most, about %2 a day before electricity.").arg(name, money(best->day.income));
        return unknown(Text::sentences(
            {income, table.pricePerKilowattHour
                         ? Text::tr("Its profit is not known, because a device does not report its watts.")
                         : Text::tr("Its profit is not known without your electricity price.")}));
    }
    if (*best->day.profit > 0)
        return {Outlook::Gain,
                Text::tr("%1 pays best: about %2 a day after electricity.").arg(name, money(best->day.profit))};
    const auto uncosted = std::ranges::find_if(
        rows, [](const ProfitRow& row) { return row.day.income && row.quote.isReliable() && !row.day.profit; });
    const Text loss =
        uncosted == rows.end()
            ? Text::tr("Mining loses money here. Even the best coin, %1, loses about %2 a day.")
            : Text::tr("Every coin whose cost is known loses money. The best of them, %1, loses about %2 a day.");
    Texts said{loss.arg(name, money(-*best->day.profit))};
    if (best->day.breakEvenPrice)
        said.push_back(Text::tr("It would break even at %1 a kWh.").arg(money(best->day.breakEvenPrice)));
    if (uncosted != rows.end())
        said.push_back(Text::tr("The profit of %1 is not known, because a device does not report its watts.")
                           .arg(nameOf(uncosted->coin)));
    return {Outlook::Loss, Text::sentences(said)};
}

Texts ProfitWording::differences(const ProfitTable& table) {
    Texts lines;
    for (const DeviceProfits* device : devicesThatDiffer(table))
        lines.push_back(
            Text::tr("%1 does better on %2.").arg(printable(device->name, 90), nameOf(device->rows.front().coin)));
    return lines;
}

Texts ProfitWording::problems(const std::vector<FeedState>& feeds, const QDateTime& now) {
    Texts lines;
    for (const FeedState& feed : feeds) {
        if (feed.problem.isEmpty())
            continue;
        lines.push_back(Text::join({Text::verbatim(printable(feed.name, 30)), oneLine(feed.problem)}, ": "));
        if (!feed.isDue(now))
            lines.back() = Text::sentences(
                {lines.back(),
                 Text::tr("It is asked again in %1.").arg(duration(feed.wait - (now - feed.askedAt) + 59s))});
    }
    return lines;
}

Text ProfitWording::estimate(std::optional<double> amount, const Currency& currency) {
    if (!amount)
        return kUnknown;
    const double rounded = QString::number(*amount, 'g', 2).toDouble();
    return std::abs(rounded) >= 10 ? formatMoney(rounded, currency, 0) : formatMoney(rounded, currency);
}

Text ProfitWording::price(const Quote& quote, const Currency& currency) {
    return quote.price ? formatMoney(*quote.price, currencyOf(quote, currency), *quote.price < 1 ? 4 : 2) : kUnknown;
}

Text ProfitWording::title(Doubt doubt) {
    const Texts titles{Text::tr("stale"),       Text::tr("thinly traded"), Text::tr("feeds disagree"),
                       Text::tr("sudden jump"), Text::tr("absurd"),        Text::tr("in US dollars")};
    return titles.at(static_cast<size_t>(doubt));
}

Text ProfitWording::explanation(Doubt doubt) {
    const Texts sentences{
        Text::tr("The figures are out of date."),
        Text::tr("Under 5,000 dollars of it are traded a day, so you may not get this price."),
        Text::tr("The two feeds disagree, and the less hopeful figure is shown."),
        Text::tr("A figure has jumped. The earlier one is shown until the new one has lasted."),
        Text::tr("A figure cannot be true, perhaps because a feed changed its unit."),
        Text::tr("The price is in US dollars, because your currency or its exchange rate is not known.")};
    return sentences.at(static_cast<size_t>(doubt));
}

Text ProfitWording::source(const Quote& quote, const QDateTime& now) {
    if (!quote.price)
        return kUnknown;
    if (quote.priceSource.isEmpty())
        //: Where a price comes from: the owner entered it
        return Text::tr("typed");
    // The age is that of the oldest figure, which may be the other feed's.
    QString feed = printable(quote.priceSource, 30);
    if (!quote.networkSource.isEmpty() && quote.networkSource != quote.priceSource)
        feed += " + " + printable(quote.networkSource, 30);
    return quote.time > now.addSecs(600) ? Text::tr("%1, age unknown").arg(feed)
                                         : Text::tr("%1, %2 ago").arg(feed, duration(now - quote.time));
}

Text ProfitWording::remark(const ProfitRow& row) {
    Texts words;
    for (const Doubt doubt : row.quote.doubts)
        words.push_back(title(doubt));
    if (row.unmeasuredDevices > 0)
        words.push_back(row.speed ? Text::tr("partly measured") : Text::tr("not measured"));
    else if (!row.speed)
        words.push_back(Text::tr("no device for it"));
    else if (!row.quote.price)
        words.push_back(Text::tr("no price"));
    else if (!row.quote.coinsPerHash)
        words.push_back(Text::tr("no network figures"));
    if (row.isRecommended)
        words.push_back(row.day.profit ? Text::tr("best") : Text::tr("most income"));
    else if (row.day.profit.value_or(0) < 0 && words.empty())
        words.push_back(Text::tr("loses money"));
    return Text::join(words, ", ");
}

Text ProfitWording::duration(std::chrono::milliseconds time) {
    if (time < 1h)
        return Text::tr("%1 min").arg(std::max<qint64>(0, time / 1min));
    return time < 24h ? Text::tr("%1 h").arg(time / 1h) : Text::tr("%1 d").arg(time / 24h);
}

} // namespace headframe
