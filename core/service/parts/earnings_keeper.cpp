#include "core/service/parts/earnings_keeper.h"

#include "core/doctor/algorithm_fit.h"
#include "core/doctor/placement.h"
#include "core/service/parts/book_keeper.h"
#include "core/service/parts/preset_keeper_requests.h"
#include "core/service/parts/speed_meter_requests.h"
#include "core/types/utilities/units.h"

#include <QTimer>

namespace headframe {
namespace {

using namespace std::chrono_literals;

constexpr auto kJobsRememberedEvery = 10min;

/// Where there is no DAG to hold them back, ASICs are thousands of times faster than a GPU.
bool isWorthMeasuring(const Coin& coin, const Algorithm& algorithm, const Settings& settings) {
    return !coin.minedByAsics || algorithm.dagBytes(algorithm.pointAt(0)) > 0 ||
           std::ranges::any_of(settings.profiles, [&](const auto& profile) { return findCoin(profile.coin) == &coin; });
}

/// A thin market's price, or one in dollars, is still what the coin was worth that day.
bool isFitForBooks(const Quote& quote) {
    return std::ranges::all_of(
        quote.doubts, [](Doubt doubt) { return doubt == Doubt::ThinlyTraded || doubt == Doubt::OtherCurrency; });
}

} // namespace

EarningsKeeper::EarningsKeeper(LocalMiner& miner, BookKeeper* books, std::chrono::milliseconds patience)
    : m_miner(miner), m_books(books), m_watch(miner, patience) {
    connect(&m_watch, &PriceWatch::changed, this, &EarningsKeeper::publish);
    connect(&miner, &Miner::settingsChanged, this, &EarningsKeeper::publish);
    connect(&miner, &LocalMiner::mined, this, [this](const Snapshot&, const Snapshot& now) { takeMining(now); });
    connect(&miner, &Miner::topicChanged, this, [this](const QString& name) {
        if (name == Measuring::name)
            takeMeasurements();
        else if (name == OwnPresetsTopic::name)
            publish();
    });
    connect(&miner, &Miner::snapshotChanged, this, [this] {
        const Snapshot& shown = m_miner.snapshot();
        const std::tuple seen(shown.devicesKnown, shown.running, m_miner.state().scans, shown.devices.size());
        if (std::exchange(m_seen, seen) != seen)
            publish();
    });
    miner.serve<request::RefreshPrices>([this](const request::RefreshPrices&, const Caller&, const auto& answer) {
        m_waiting.push_back(answer);
        m_watch.look();
    });
    auto* timer = new QTimer(this);
    timer->callOnTimeout(&m_watch, &PriceWatch::look);
    timer->start(1min);
}

void EarningsKeeper::takeMeasurements() {
    const std::vector<MeasuredSpeed> all = m_miner.topic<Measuring>().speeds;
    std::vector<DeviceSpeed> speeds;
    for (size_t index = std::exchange(m_measured, all.size()); index < all.size(); ++index) {
        const MeasuredSpeed& measured = all[index];
        if (measured.hashrate > 0)
            speeds.push_back({measured.deviceId,
                              measured.algorithm,
                              {*measured.hashrate, measured.watts, false, QDateTime::currentDateTime()}});
    }
    remember(speeds);
}

void EarningsKeeper::takeMining(const Snapshot& snapshot) {
    remember(m_miningSpeeds.observe(snapshot, m_miner.settings()));
    takeJobs(snapshot);
}

void EarningsKeeper::takeJobs(const Snapshot& snapshot) {
    for (const ProfileSettings& profile : m_miner.settings().profiles) {
        const Coin* coin = findCoin(profile.coin);
        const auto shown = std::ranges::find(snapshot.profiles, profile.name, &ProfileSnapshot::name);
        if (!m_watch.hasRead() || !snapshot.running || !coin || shown == snapshot.profiles.end() || shown->practice ||
            shown->algorithm != coin->algorithm || (!shown->height && !shown->hashesPerBlock))
            continue;
        const auto known = m_watch.memory().jobs.find(coin->id);
        if (known == m_watch.memory().jobs.end() || !isRecent(known->second.time, snapshot.time, kJobsRememberedEvery))
            m_watch.remember([id = coin->id, job = JobFigures{shown->hashesPerBlock, shown->height, snapshot.time}](
                                 EarningsMemory& memory) { memory.jobs[id] = job; });
    }
}

void EarningsKeeper::remember(const std::vector<DeviceSpeed>& speeds) {
    if (speeds.empty())
        return;
    m_watch.remember([speeds](EarningsMemory& memory) {
        for (const DeviceSpeed& each : speeds)
            memory.speeds[each.deviceId][each.algorithm] = each.speed;
    });
}

std::vector<ProfitDevice> EarningsKeeper::devices(const Settings& settings) const {
    const std::vector<DeviceSnapshot>& shown = m_miner.snapshot().devices;
    std::vector<DeviceFacts> facts;
    std::ranges::transform(shown, std::back_inserter(facts), &DeviceSnapshot::facts);
    const std::vector<DevicePlan> plans = placeDevices(settings, facts, m_miner.registry());
    const bool hasGpu = std::ranges::any_of(facts, &DeviceFacts::isDiscreteGpu);
    std::vector<ProfitDevice> devices;
    for (size_t index = 0; index < facts.size(); ++index) {
        const DeviceFacts& each = facts[index];
        if (!each.unusableBecause.isEmpty())
            continue;
        ProfitDevice device{.id = each.id,
                            .name = labelOf(each) + ": " + printable(each.name, 80),
                            .countsByDefault = each.isDiscreteGpu() || plans[index].enabled ||
                                               (!hasGpu && each.runtime == Runtime::Native)};
        for (const Coin& coin : knownCoins()) {
            const Result<AlgorithmPtr> algorithm = m_miner.registry().find(coin.algorithm);
            if (algorithm && isWorthMeasuring(coin, **algorithm, settings) &&
                algorithmFits(**algorithm, each, shown[index].idleFreeMemoryBytes, QDate::currentDate(), &coin))
                device.coins.append(coin.id);
        }
        if (const auto known = m_watch.memory().speeds.find(each.id); known != m_watch.memory().speeds.end())
            device.speeds = known->second;
        devices.push_back(std::move(device));
    }
    return devices;
}

void EarningsKeeper::publish() {
    Settings settings = m_miner.settingsInForce();
    // The price in force is this hour's, and the table needs the usual one.
    settings.pricePerKilowattHour = m_miner.settings().pricePerKilowattHour;
    WhatPays pays{.isReady = m_watch.hasRead() && m_miner.snapshot().devicesKnown,
                  .time = QDateTime::currentDateTime(),
                  .basis = {m_watch.memory().market, m_watch.memory().jobs, devices(settings),
                            m_miner.topic<OwnPresetsTopic>().own},
                  .feeds = m_watch.feeds(),
                  .isAsking = m_watch.isAsking()};
    pays.table = profitTable(pays.basis, settings, pays.time);
    if (m_books && m_watch.hasRead())
        book(pays.basis, pays.time);
    tellPowerSearch(pays.basis, pays.time);
    m_miner.publish(pays);
    if (pays.isReady && !m_watch.isBusy()) {
        for (const Answer<WhatPays>& answer : std::exchange(m_waiting, {}))
            answer(pays);
    }
}

void EarningsKeeper::book(const ProfitBasis& basis, const QDateTime& now) {
    const Settings& settings = m_miner.settings();
    const PoolPresets presets(basis.presets);
    const auto notePrice = [&](const Coin& coin, const Quote& quote) {
        if (quote.price && isFitForBooks(quote))
            m_books->notePrice({now.date(),
                                coin.id,
                                {*quote.price, quote.currency.isEmpty() ? settings.currency : quote.currency},
                                quote.priceSource});
    };
    for (const ProfileSettings& profile : settings.profiles) {
        const Coin* coin = profile.practice ? nullptr : findCoin(profile.coin);
        if (!coin) {
            m_books->setCoinsPerHash(profile.name, std::nullopt);
            continue;
        }
        const Quote quote = quoteFor(*coin, basis, settings, now, &profile);
        const PoolTerms terms = poolTermsFor(*coin, settings, &profile, presets);
        m_books->setCoinsPerHash(profile.name, isFitForBooks(quote)
                                                   ? product(quote.coinsPerHash, 1 - terms.feePercent / 100)
                                                   : std::nullopt);
        notePrice(*coin, quote);
        if (const Coin* paidIn = findCoin(terms.payoutCoin))
            notePrice(*paidIn, quoteFor(*paidIn, basis, settings, now));
    }
}

void EarningsKeeper::tellPowerSearch(const ProfitBasis& basis, const QDateTime& now) {
    const Settings& settings = m_miner.settings();
    const PoolPresets presets(basis.presets);
    std::map<QString, double> incomes;
    for (const ProfileSettings& profile : settings.profiles) {
        const Coin* coin = profile.practice ? nullptr : findCoin(profile.coin);
        const Quote quote = coin ? quoteFor(*coin, basis, settings, now, &profile) : Quote();
        if (coin && quote.isReliable())
            incomes[profile.name] = *quote.price * *quote.coinsPerHash *
                                    (1 - poolTermsFor(*coin, settings, &profile, presets).feePercent / 100);
    }
    // A search runs only while mining does.
    if (m_miner.snapshot().running && std::exchange(m_incomePerHash, incomes) != incomes)
        m_miner.adjustSettings("prices", [incomes](Settings& adjusted) { adjusted.incomePerHash = incomes; });
}

} // namespace headframe
