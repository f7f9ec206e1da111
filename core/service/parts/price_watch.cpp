#include "core/service/parts/price_watch.h"

#include <QCryptographicHash>

namespace headframe {
namespace {

QString routeOf(const Feed& feed, const EarningsSettings& settings) {
    const QString route = settings.*feed.url + u' ' + settings.proxy;
    return QString::fromLatin1(QCryptographicHash::hash(route.toUtf8(), QCryptographicHash::Sha256).left(3).toHex());
}

} // namespace

PriceWatch::PriceWatch(LocalMiner& miner, std::chrono::milliseconds patience)
    : m_miner(miner), m_patience(patience), m_path(EarningsMemory::fileIn(miner.state().paths.stateFolder)),
      m_settings(miner.settings().earnings) {
    connect(&miner, &Miner::settingsChanged, this, &PriceWatch::followSettings);
    look();
}

std::vector<FeedState> PriceWatch::feeds() const {
    std::vector<FeedState> states;
    for (const Feed& feed : allFeeds()) {
        const auto known = m_memory.feeds.find(feed.name + routeOf(feed, m_settings));
        if (!(m_settings.*feed.url).isEmpty())
            states.push_back(known != m_memory.feeds.end() ? known->second : FeedState{feed.name});
    }
    return states;
}

void PriceWatch::look() {
    onDisk([path = m_path] { return EarningsMemory::read(path); });
}

void PriceWatch::remember(const std::function<void(EarningsMemory&)>& change) {
    change(m_memory);
    onDisk([path = m_path, change] { return EarningsMemory::update(path, change); });
    emit changed();
}

void PriceWatch::onDisk(std::function<Result<EarningsMemory>()> job) {
    ++m_diskJobs;
    m_disk.run([this, run = std::move(job)] {
        QMetaObject::invokeMethod(this, [this, stored = run()] {
            if (!stored && !std::exchange(m_fileIsBehind, true))
                m_miner.log(LogLevel::Warning, stored.error().message);
            // While more jobs wait, the file lacks changes that have been made here.
            if (--m_diskJobs > 0)
                return;
            if (!m_fileIsBehind)
                m_memory = *stored;
            m_hasRead = true;
            askDueFeeds();
            emit changed();
        });
    });
}

void PriceWatch::askDueFeeds() {
    if (!m_settings.lookUpPrices)
        return;
    for (const FeedState& state : feeds()) {
        if (m_fetches.contains(state.name) || !state.isDue(QDateTime::currentDateTime()))
            continue;
        const Feed& feed = *std::ranges::find(allFeeds(), state.name, &Feed::name);
        m_fetches[feed.name] =
            std::make_unique<FeedFetch>(feed, m_settings, m_patience,
                                        [this, name = feed.name, route = routeOf(feed, m_settings)](
                                            const FeedOutcome& outcome) { take(name, route, outcome); });
    }
}

void PriceWatch::take(const QString& feed, const QString& route, const FeedOutcome& outcome) {
    m_fetches.extract(feed).mapped().release()->deleteLater();
    const Text before = m_memory.feeds[feed + route].problem;
    remember(
        [=, now = QDateTime::currentDateTime()](EarningsMemory& memory) { memory.take(feed, route, outcome, now); });
    if (const Text problem = m_memory.feeds[feed + route].problem; problem != before && !problem.isEmpty())
        m_miner.log(LogLevel::Warning, Text::tr("Price feed %1: %2").arg(feed, problem));
}

void PriceWatch::followSettings() {
    EarningsSettings before = std::exchange(m_settings, m_miner.settings().earnings);
    before.otherWatts = m_settings.otherWatts;
    if (before == m_settings)
        return;
    m_fetches.clear();
    look();
}

} // namespace headframe
