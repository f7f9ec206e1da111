#include "core/earnings/profit_wording.h"

#include "core/earnings/feeds/feed.h"
#include "core/types/utilities/units.h"

#include <algorithm>
#include <cmath>

namespace headframe {
namespace {

using namespace std::chrono_literals;

const QString kUnknown = QStringLiteral("—");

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

QString ProfitWording::consent(const EarningsSettings& settings) {
    const QStringList hosts = feedHosts(settings);
    if (hosts.isEmpty())
        return tr("No price feed has a URL in the settings, so there is none to ask.");
    return tr("Headframe asks %1 for the prices and network figures of all coins, every 20 minutes while it runs. "
              "They see your IP address. No wallet is sent to them, and nothing about your GPUs or what you mine.")
        .arg(QLocale(QLocale::English).createSeparatedList(hosts));
}

QStringList ProfitWording::headings() {
    return {tr("Coin"),         tr("Hashrate"),   tr("Power"),        tr("Income"),     tr("Electricity"),
            tr("Profit a day"), tr("Break-even"), tr("First payout"), tr("Price from"), tr("Remark")};
}

QStringList ProfitWording::cells(const ProfitRow& row, const Currency& currency, const QDateTime& now) {
    const Currency quoted = currencyOf(row.quote, currency);
    const double days = std::ceil(row.daysToPayout.value_or(0));
    return {nameOf(row.coin),
            row.speed ? formatHashrate(row.speed->hashrate) : kUnknown,
            row.speed && row.speed->watts ? tr("%L1 W").arg(*row.speed->watts, 0, 'f', 0) : kUnknown,
            estimate(row.day.income, quoted),
            estimate(row.day.electricity, currency),
            estimate(row.day.profit, currency),
            row.day.breakEvenPrice ? tr("%1/kWh").arg(estimate(row.day.breakEvenPrice, quoted)) : kUnknown,
            !row.daysToPayout ? kUnknown
            : days > 1000     ? tr("years")
                              : duration(24h * std::max(1, static_cast<int>(days))),
            source(row.quote, now),
            remark(row)};
}

QStringList ProfitWording::details(const ProfitRow& row, const Currency& currency) {
    QStringList lines;
    for (const Doubt doubt : row.quote.doubts)
        lines << explanation(doubt);
    if (row.day.coins)
        lines << tr("About %1 %2 a day.").arg(formatAmount(*row.day.coins), tickerOf(row.coin));
    if (row.quote.price)
        lines << tr("One %1 is %2.").arg(tickerOf(row.coin), price(row.quote, currency));
    if (!row.quote.networkSource.isEmpty())
        lines << tr("The network's figures are from %1.").arg(printable(row.quote.networkSource, 30));
    if (row.pool.isFeeAssumed)
        lines << tr("The pool's fee is not known, and is taken as %L1%.").arg(row.pool.feePercent);
    else if (!row.pool.name.isEmpty())
        lines << tr("%1 keeps %L2%.").arg(printable(row.pool.name, 40)).arg(row.pool.feePercent);
    if (row.pool.minimumPayout && !row.pool.minimumAt.isEmpty())
        lines << tr("Its minimum payout is not known; that of %1 is %2 %3.")
                     .arg(printable(row.pool.minimumAt, 40), formatAmount(*row.pool.minimumPayout), tickerOf(row.coin));
    else if (row.pool.minimumPayout)
        lines << tr("It pays from %1 %2.")
                     .arg(formatAmount(*row.pool.minimumPayout),
                          tickerOf(row.pool.payoutCoin.isEmpty() ? row.coin : row.pool.payoutCoin));
    else if (!row.pool.name.isEmpty())
        lines << tr("Its minimum payout is not known.");
    if (row.speed) {
        const QString day = QLocale().toString(row.speed->time.date(), QLocale::ShortFormat);
        lines << (row.speed->isFromMining ? tr("The hashrate is from mining on %1.")
                                          : tr("The hashrate was measured on %1."))
                     .arg(day);
    }
    return lines;
}

ProfitWording::Verdict ProfitWording::verdict(const std::vector<ProfitRow>& rows, const ProfitTable& table) {
    const auto anyRow = [&](const auto& holds) { return std::ranges::any_of(rows, holds); };
    const auto unknown = [](const QString& text) { return Verdict{Outlook::Unknown, text}; };
    if (table.devices.empty())
        return unknown(tr("No device that could mine is switched on here."));
    if (!anyRow([](const ProfitRow& row) { return row.speed.has_value(); }))
        return unknown(tr("Nothing has been measured yet, so it is not known what pays here."));
    if (!anyRow([](const ProfitRow& row) { return row.day.income.has_value(); }))
        return unknown(tr("No measured coin has a price and network figures, so it is not known what pays."));
    const ProfitRow* best = bestOf(rows);
    if (!best && rows.front().quote.doubts == std::vector{Doubt::OtherCurrency})
        return unknown(tr("The profit is not known until the prices in US dollars can be converted to your currency."));
    if (!best)
        return unknown(tr("No coin is recommended, because all the figures are in doubt."));

    const QString name = nameOf(best->coin);
    const auto money = [&](std::optional<double> amount) { return estimate(amount, table.currency); };
    if (!best->day.profit) {
        const QString income =
            tr("%1 brings in the most, about %2 a day before electricity.").arg(name, money(best->day.income));
        return unknown(income + u' ' +
                       (table.pricePerKilowattHour
                            ? tr("Its profit is not known, because a device does not report its watts.")
                            : tr("Its profit is not known without your electricity price.")));
    }
    if (*best->day.profit > 0)
        return {Outlook::Gain,
                tr("%1 pays best: about %2 a day after electricity.").arg(name, money(best->day.profit))};
    const auto uncosted = std::ranges::find_if(
        rows, [](const ProfitRow& row) { return row.day.income && row.quote.isReliable() && !row.day.profit; });
    QString loss = uncosted == rows.end()
                       ? tr("Mining loses money here. Even the best coin, %1, loses about %2 a day.")
                       : tr("Every coin whose cost is known loses money. The best of them, %1, loses about %2 a day.");
    loss = loss.arg(name, money(-*best->day.profit));
    if (best->day.breakEvenPrice)
        loss += u' ' + tr("It would break even at %1 a kWh.").arg(money(best->day.breakEvenPrice));
    if (uncosted != rows.end())
        loss += u' ' + tr("The profit of %1 is not known, because a device does not report its watts.")
                           .arg(nameOf(uncosted->coin));
    return {Outlook::Loss, loss};
}

QStringList ProfitWording::differences(const ProfitTable& table) {
    QStringList lines;
    for (const DeviceProfits* device : devicesThatDiffer(table))
        lines << tr("%1 does better on %2.").arg(printable(device->name, 90), nameOf(device->rows.front().coin));
    return lines;
}

QStringList ProfitWording::problems(const std::vector<FeedState>& feeds, const QDateTime& now) {
    QStringList lines;
    for (const FeedState& feed : feeds) {
        if (feed.problem.isEmpty())
            continue;
        lines << printable(feed.name, 30) + ": " + printable(feed.problem);
        if (!feed.isDue(now))
            lines.last() += u' ' + tr("It is asked again in %1.").arg(duration(feed.wait - (now - feed.askedAt) + 59s));
    }
    return lines;
}

QString ProfitWording::estimate(std::optional<double> amount, const Currency& currency) {
    if (!amount)
        return kUnknown;
    const double rounded = QString::number(*amount, 'g', 2).toDouble();
    return std::abs(rounded) >= 10 ? formatMoney(rounded, currency, 0) : formatMoney(rounded, currency);
}

QString ProfitWording::price(const Quote& quote, const Currency& currency) {
    return quote.price ? formatMoney(*quote.price, currencyOf(quote, currency), *quote.price < 1 ? 4 : 2) : kUnknown;
}

QString ProfitWording::title(Doubt doubt) {
    const QStringList titles{tr("stale"),       tr("thinly traded"), tr("feeds disagree"),
                             tr("sudden jump"), tr("absurd"),        tr("in US dollars")};
    return titles.at(static_cast<int>(doubt));
}

QString ProfitWording::explanation(Doubt doubt) {
    const QStringList sentences{
        tr("The figures are out of date."),
        tr("Under 5,000 dollars of it are traded a day, so you may not get this price."),
        tr("The two feeds disagree, and the less hopeful figure is shown."),
        tr("A figure has jumped. The earlier one is shown until the new one has lasted."),
        tr("A figure cannot be true, perhaps because a feed changed its unit."),
        tr("The price is in US dollars, because your currency or its exchange rate is not known.")};
    return sentences.at(static_cast<int>(doubt));
}

QString ProfitWording::source(const Quote& quote, const QDateTime& now) {
    if (!quote.price)
        return kUnknown;
    if (quote.priceSource.isEmpty())
        return tr("typed");
    // The age is that of the oldest figure, which may be the other feed's.
    QString feed = printable(quote.priceSource, 30);
    if (!quote.networkSource.isEmpty() && quote.networkSource != quote.priceSource)
        feed += " + " + printable(quote.networkSource, 30);
    return feed + ", " +
           (quote.time > now.addSecs(600) ? tr("age unknown") : tr("%1 ago").arg(duration(now - quote.time)));
}

QString ProfitWording::remark(const ProfitRow& row) {
    QStringList words;
    for (const Doubt doubt : row.quote.doubts)
        words << title(doubt);
    if (row.unmeasuredDevices > 0)
        words << (row.speed ? tr("partly measured") : tr("not measured"));
    else if (!row.speed)
        words << tr("no device for it");
    else if (!row.quote.price)
        words << tr("no price");
    else if (!row.quote.coinsPerHash)
        words << tr("no network figures");
    if (row.isRecommended)
        words << (row.day.profit ? tr("best") : tr("most income"));
    else if (row.day.profit.value_or(0) < 0 && words.isEmpty())
        words << tr("loses money");
    return words.join(", ");
}

QString ProfitWording::duration(std::chrono::milliseconds time) {
    if (time < 1h)
        return tr("%1 min").arg(std::max<qint64>(0, time / 1min));
    return time < 24h ? tr("%1 h").arg(time / 1h) : tr("%1 d").arg(time / 24h);
}

} // namespace headframe
