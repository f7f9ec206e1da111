#include "core/earnings/earnings_memory.h"
#include "core/earnings/profit_wording.h"

#include <cmath>

using namespace headframe;

// One answer a line, three hours apart, which both feeds give for every page.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    QDateTime now = QDateTime::fromSecsSinceEpoch(1'800'000'000).toUTC();
    EarningsMemory memory;
    for (const QByteArray& body : QByteArray(data, static_cast<qsizetype>(size)).split('\n')) {
        const Result<QJsonObject> page = parseFeedPage(body);
        if (!page)
            continue;
        now = now.addSecs(3LL * 3600);
        for (const Feed& feed : allFeeds()) {
            FeedPages pages;
            for (const QString& path : feed.firstPaths + feed.laterPaths({}))
                pages[path] = *page;
            if (const Result<FeedAnswer> answer = feed.read(pages))
                memory.take(feed.name, {}, {*answer}, now);
        }
    }
    if (memory.market.feeds.empty())
        return 0;
    ProfitDevice device;
    for (const Coin& coin : knownCoins()) {
        device.coins.append(coin.id);
        device.speeds[coin.algorithm] = {1e8, 200};
    }
    const ProfitTable table = profitTable({.market = memory.market, .devices = {device}},
                                          {.pricePerKilowattHour = 0.3, .currency = "EUR"}, now);
    for (const ProfitRow& row : table.rows) {
        ProfitWording::cells(row, table.currency, now);
        if (!std::isfinite(row.day.profit.value_or(0)) || row.day.income.value_or(0) < 0 ||
            (row.isRecommended && !row.quote.isReliable()))
            qFatal("A row makes no sense.");
    }
    return 0;
}
