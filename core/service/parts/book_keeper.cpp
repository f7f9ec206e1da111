#include "core/service/parts/book_keeper.h"

#include "core/coins/coin.h"
#include "core/earnings/currency.h"
#include "core/history/history_store.h"

#include <cmath>

namespace headframe {
namespace {

/// While nothing is mined there are only temperatures, which are not worth waking the disk for each time.
constexpr int idleRoundsPerSave = 13;
constexpr std::ptrdiff_t mostRowsInOneReply = 600;

/// The latest whole periods that fit, and at least one.
LedgerPart latestPart(const std::vector<LedgerRow>& rows) {
    if (std::ssize(rows) <= mostRowsInOneReply)
        return {rows};
    const QDate start = (rows.end() - mostRowsInOneReply)->start;
    const auto first = std::ranges::lower_bound(rows, start, {}, &LedgerRow::start);
    return {{first, rows.end()}, first == rows.begin() ? QDate() : start.addDays(-1)};
}

} // namespace

BookKeeper::BookKeeper(LocalMiner& miner) : m_miner(miner) {
    m_store = std::make_unique<HistoryStore>(miner.state().paths.stateFolder, [this](LogLevel level, const Text& text) {
        QMetaObject::invokeMethod(this, [this, level, text] { m_miner.log(level, text); });
    });
    m_disk.run([this] {
        QMetaObject::invokeMethod(this, [this, stored = m_store->samples()]() mutable {
            stored.add(m_miner.history());
            m_miner.samples() = stored;
        });
    });

    noteSettings(miner.settings());
    connect(&miner, &LocalMiner::engineSettingsChanged, this, &BookKeeper::noteSettings);
    connect(&miner, &LocalMiner::mined, this, &BookKeeper::note);
    miner.serve<request::ReadLedger>(
        [this](const request::ReadLedger& query, const Caller&, const auto& answer) { readLedger(query, answer); });
    miner.serve<request::ReadSamples>(
        [&miner](const request::ReadSamples&, const Caller&, const auto& answer) { answer(miner.history()); });

    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, [this] {
        handOver();
        if (m_hasBooked || ++m_idleRounds >= idleRoundsPerSave)
            save();
    });
    m_timer.start(savingInterval);
}

BookKeeper::~BookKeeper() {
    handOver();
    m_disk.run([this] { m_store.reset(); });
    m_disk.wait();
}

void BookKeeper::setCoinsPerHash(const QString& profile, std::optional<double> coins) {
    if (coins && std::isfinite(*coins))
        m_rates.coinsPerHash[profile] = *coins;
    else
        m_rates.coinsPerHash.erase(profile);
}

void BookKeeper::notePrice(const DayPrice& price) {
    if (std::exchange(m_lastPrices[price.coin], price) != price)
        m_bookings.add(price);
}

void BookKeeper::notePayout(const Payout& payout) {
    m_bookings.payouts.push_back(payout);
    save();
}

void BookKeeper::noteSettings(const Settings& settings) {
    m_rates.otherWatts = settings.earnings.otherWatts;
    m_flatPrice.reset();
    if (settings.pricePerKilowattHour) {
        const Currency currency = currencyOf(settings);
        m_flatPrice = {*settings.pricePerKilowattHour, currency.isKnown() ? currency.code : currency.symbol};
    }
    for (const ProfileSettings& profile : settings.profiles) {
        const Coin* coin = findCoin(profile.coin);
        if (!profile.practice)
            m_rates.coins[{profile.name, profile.algorithm}] = coin ? coin->id : QString();
    }
}

void BookKeeper::note(const Snapshot& before, const Snapshot& now) {
    m_rates.pricePerKilowattHour = m_electricityPrice ? m_electricityPrice(now.time) : m_flatPrice;
    for (const LedgerRow& row : ledgerRowsOf(before, now, m_rates)) {
        m_bookings.days.add(row);
        m_hasBooked = true;
    }

    // A sample would otherwise reach across a suspend.
    if (std::abs(before.time.msecsTo(now.time)) > savingInterval.count())
        handOver();
    const Recording recording = recordingOf(before, now);
    for (const SeriesSample& entry : recording.samples) {
        if (const auto [sum, isFirst] = m_samples.try_emplace(entry.id, entry); !isFirst)
            sum->second.sample += entry.sample;
    }
    m_marks += recording.marks;
    if (before.running && !now.running)
        save();
}

void BookKeeper::handOver() {
    Recording recording{.marks = std::exchange(m_marks, {})};
    for (const auto& [id, entry] : std::exchange(m_samples, {}))
        recording.samples.push_back(entry);
    m_disk.run([this, recording, bookings = std::exchange(m_bookings, {})] {
        m_store->add(recording);
        m_store->add(bookings);
    });
}

void BookKeeper::save() {
    handOver();
    m_hasBooked = false;
    m_idleRounds = 0;
    m_disk.run([this] {
        // Tried again in the next round, even if nothing more is mined.
        if (!m_store->write())
            QMetaObject::invokeMethod(this, [this] { m_hasBooked = true; });
    });
}

void BookKeeper::readLedger(const LedgerQuery& query, const Answer<LedgerPart>& answer) {
    m_disk.run([this, query, answer, latest = m_bookings] {
        // Only about what one reply holds is read, or a long ledger would be added up again for each of its parts.
        constexpr std::array longestInDays{1, 31, 366};
        const QDate start =
            m_store->startOfLatest(query, mostRowsInOneReply * longestInDays.at(static_cast<size_t>(query.by)));
        LedgerQuery recent = query;
        recent.from = start.isValid() ? start : query.from;
        const Result<LedgerPart> part = m_store->read(recent).map([&](Bookings bookings) {
            bookings.add(latest);
            LedgerPart fitting = latestPart(bookings.answer(recent));
            if (!fitting.earlier.isValid())
                fitting.earlier = start.addDays(-1);
            return fitting;
        });
        QMetaObject::invokeMethod(this, [answer, part] { answer(part); });
    });
}

} // namespace headframe
