#include "core/earnings/earnings_memory.h"

#include "core/storage/json_file.h"
#include "core/storage/whole_file.h"
#include "core/types/utilities/units.h"
#include "core/types/utilities/wire.h"

#include <QFile>
#include <QJsonDocument>

namespace headframe {

void EarningsMemory::take(const QString& feed, const QString& route, const FeedOutcome& outcome, const QDateTime& now) {
    std::erase_if(feeds, [&](const auto& each) { return !isRecent(each.second.askedAt, now, std::chrono::weeks(1)); });
    FeedState& state = feeds[feed + route];
    state.name = feed;
    if (!outcome.answer)
        return state.noteFailure(outcome.problem, now, outcome.askedToWait);

    // The order of preference is not that in which the feeds first answer.
    if (market.feeds.empty()) {
        for (const Feed& each : allFeeds())
            market.feeds.push_back({.name = each.name});
    }
    QStringList absurd = market.take(feed, *outcome.answer, now);
    state.noteAnswer(now);
    state.wait = std::max(state.wait, outcome.askedToWait);
    state.problem = outcome.problem;
    if (absurd.isEmpty())
        return;
    for (QString& name : absurd)
        name = findCoin(name) ? findCoin(name)->name : name;
    state.problem = Text::tr("Its figures changed as if their unit had, and are ignored for: %1.")
                        .arg(printable(absurd.join(", "), 200));
}

EarningsMemory EarningsMemory::read(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    auto memory = fromWire<EarningsMemory>(QJsonDocument::fromJson(file.read(kLargestJsonFile)).object());
    for (auto& [device, speeds] : memory.speeds)
        std::erase_if(speeds, [](const auto& each) { return each.second.hashrate <= 0; });
    return memory;
}

Result<EarningsMemory> EarningsMemory::update(const QString& path, const std::function<void(EarningsMemory&)>& change) {
    EarningsMemory memory;
    const Result<> written = whileLocked(path, [&] {
        memory = read(path);
        change(memory);
        return writeWholeFile(path, QJsonDocument(toWire(memory).toObject()).toJson(QJsonDocument::Compact));
    });
    return written.map([&] { return memory; });
}

} // namespace headframe
