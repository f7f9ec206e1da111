#include "core/service/parts/balance_watch.h"

#include "core/service/parts/book_keeper.h"
#include "core/service/parts/earnings_requests.h"
#include "core/service/parts/preset_keeper_requests.h"
#include "core/service/pool_faults.h"
#include "core/service/stranding.h"

#include <QTimer>

namespace headframe {
namespace {

using namespace std::chrono_literals;

constexpr Seconds kInterval = 15min;
/// Each failure in a row doubles the interval, up to four hours.
constexpr int kMostDoublings = 4;
/// For so long after its last reading, a start recalls a balance that was left behind.
constexpr int kDaysRecalled = 7;

std::map<QString, QString> connectionsOf(const Snapshot& snapshot) {
    std::map<QString, QString> connections;
    for (const ProfileSnapshot& profile : snapshot.profiles) {
        const auto mines = [&](const DeviceSnapshot& device) {
            return device.enabled && device.profile == profile.name;
        };
        if (std::ranges::none_of(snapshot.devices, mines))
            continue;
        QString& label = connections[profile.name];
        for (const PoolSnapshot& pool : profile.pools) {
            if (snapshot.running && pool.status.state == PoolState::Active)
                label = pool.status.label;
        }
    }
    return connections;
}

/// The snapshot may be older than the settings, and then names a pool that is no longer in that place.
const PoolSettings* connectedPool(const ProfileSettings& profile, const Snapshot& snapshot) {
    const auto shown = std::ranges::find(snapshot.profiles, profile.name, &ProfileSnapshot::name);
    if (profile.practice || !snapshot.running || shown == snapshot.profiles.end())
        return nullptr;
    for (size_t i = 0; i < std::min(profile.pools.size(), shown->pools.size()); ++i) {
        const PoolStatus& status = shown->pools[i].status;
        if (status.state == PoolState::Active && profile.pools[i].enabled &&
            status.label == poolLabel(profile.pools[i]))
            return &profile.pools[i];
    }
    return nullptr;
}

std::optional<double> coinsPerHashAt(const BalanceSource& source, const ProfileSettings& profile,
                                     const PoolPresets& presets, const WhatPays& pays, const Settings& settings) {
    const Coin* mined = findCoin(source.coin);
    const Coin* paid = findCoin(source.payoutCoin);
    if (!mined || !paid)
        return std::nullopt;
    const Quote quote = quoteFor(*mined, pays.basis, settings, pays.time, &profile);
    const auto isOfPriceAlone = [](Doubt doubt) {
        return doubt == Doubt::ThinlyTraded || doubt == Doubt::OtherCurrency;
    };
    if (!quote.coinsPerHash || !std::ranges::all_of(quote.doubts, isOfPriceAlone))
        return std::nullopt;
    const double coins = *quote.coinsPerHash * (1 - poolTermsFor(*mined, settings, &profile, presets).feePercent / 100);
    if (paid == mined)
        return coins;
    const Quote paidIn = quoteFor(*paid, pays.basis, settings, pays.time);
    if (!quote.price || !(paidIn.price > 0.0) || paidIn.currency != quote.currency || !paidIn.doubts.empty())
        return std::nullopt;
    return coins * *quote.price / *paidIn.price;
}

} // namespace

BalanceWatch::BalanceWatch(LocalMiner& miner, BookKeeper& books, std::function<QDateTime()> clock)
    : m_miner(miner), m_books(books), m_clock(std::move(clock)),
      m_path(miner.state().paths.stateFolder + "/balances.json"), m_wallets(loadWallets(m_path)),
      m_settings(miner.settings()) {
    connect(&miner, &LocalMiner::mined, this, &BalanceWatch::tally);
    connect(&miner, &Miner::snapshotChanged, this, &BalanceWatch::followSnapshot);
    connect(&miner, &Miner::settingsChanged, this, &BalanceWatch::followSettings);
    connect(&miner, &Miner::topicChanged, this, [this](const QString& name) {
        if (name == WhatPays::name || name == OwnPresetsTopic::name)
            findUses();
    });
    miner.serve<request::RefreshBalances>(
        [this](const request::RefreshBalances&, const Caller& caller, const auto& answer) {
            // Whoever may only look gets what is known, and has no connection opened.
            const bool mayAsk = m_miner.permit(Effect::Changes, caller).has_value();
            for (const Use& use : m_uses) {
                if (use.source && mayAsk)
                    ask(*use.source);
            }
            m_waiting.push_back(answer);
            publish();
        });
    auto* timer = new QTimer(this);
    timer->callOnTimeout(this, &BalanceWatch::askThoseDue);
    timer->start(1min);
    findUses();
}

BalanceWatch::~BalanceWatch() {
    // A payout that the file already counts must reach the ledger too.
    m_disk.wait();
    m_waiting.clear();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    std::erase_if(m_queries, [this](const auto& entry) {
        return !m_wallets.contains(entry.first) || entry.second.mining == Mining();
    });
    if (m_queries.empty())
        return;
    // Without it, the next comparison is a few minutes of mining short.
    std::ignore = updateWallets(m_path, [this](Wallets& wallets) {
        for (const auto& [key, query] : m_queries) {
            if (wallets.contains(key))
                wallets[key].account.since.add(query.mining);
        }
    });
}

void BalanceWatch::followSnapshot() {
    const Snapshot& snapshot = m_miner.snapshot();
    if (m_miner.state().isMeasuring)
        return;
    if (const auto connections = connectionsOf(snapshot); std::exchange(m_connections, connections) != connections)
        findUses();
    if (!snapshot.running || !snapshot.devicesKnown || std::exchange(m_wasRunning, true))
        return;
    // The settings may have been changed while no miner ran to warn of it.
    for (const PoolBalance& pool : m_miner.topic<Balances>().pools) {
        const Text warning = pool.wallet.strandingWarning();
        if (!pool.isInUse && !warning.isEmpty() && pool.wallet.account.readAt.daysTo(m_clock()) <= kDaysRecalled)
            m_miner.log(LogLevel::Warning, warning);
    }
}

void BalanceWatch::followSettings() {
    for (const Text& warning : strandingWarnings(m_miner, m_miner.registry(), m_settings, m_miner.settings()))
        m_miner.log(LogLevel::Warning, warning);
    m_settings = m_miner.settings();
    findUses();
}

void BalanceWatch::findUses() {
    const PoolPresets presets = presetsOf(m_miner);
    const auto pays = m_miner.topic<WhatPays>();
    const QStringList planned =
        m_connections.empty() ? profilesInUse(m_settings, {}, m_miner.registry()) : QStringList();
    m_uses.clear();
    for (const ProfileSettings& profile : m_settings.profiles) {
        if (!m_connections.contains(profile.name) && !planned.contains(profile.name))
            continue;
        const PoolSettings* pool = connectedPool(profile, m_miner.snapshot());
        Use use{profile.name, pool ? balanceSourceOf(profile, *pool, presets) : balanceSourceOf(profile, presets),
                pool != nullptr};
        ProfileSettings atPool = profile;
        if (pool)
            atPool.pools = {*pool};
        if (use.source)
            use.coinsPerHash = coinsPerHashAt(*use.source, atPool, presets, pays, m_settings);
        m_uses.push_back(std::move(use));
    }
    for (auto& entry : m_queries) {
        Query& query = entry.second;
        const auto sharesIt = [&](const Use& use) { return use.source && use.source->key() == entry.first; };
        const auto isAsBefore = [&](const Use& use) { return use.source && *use.source == query.source; };
        const bool hasChanged = std::ranges::any_of(m_uses, sharesIt) && std::ranges::none_of(m_uses, isAsBefore);
        // What was agreed to, or the way there, is no longer so.
        if (hasChanged || !query.source.isAgreedIn(m_settings)) {
            delete query.request;
            query = {.isSaving = query.isSaving, .mining = query.mining};
        }
    }
    askThoseDue();
}

void BalanceWatch::tally(const Snapshot& before, const Snapshot& now) {
    if (before.starts != now.starts || before.devices.size() != now.devices.size())
        return;
    for (const Use& use : m_uses) {
        double hashes = 0;
        bool mines = false;
        for (size_t i = 0; i < now.devices.size(); ++i) {
            const DeviceSnapshot& device = now.devices[i];
            if (device.profile != use.profile || device.totals.hashes < before.devices[i].totals.hashes)
                continue;
            hashes += static_cast<double>(device.totals.hashes - before.devices[i].totals.hashes);
            mines = mines || device.hashrate;
        }
        if (mines && use.isConnected && use.source)
            m_queries[use.source->key()].mining.add(now.runningFor - before.runningFor,
                                                    use.coinsPerHash ? std::optional(hashes * *use.coinsPerHash)
                                                                     : std::nullopt);
    }
}

void BalanceWatch::askThoseDue() {
    for (const Use& use : m_uses) {
        if (!use.source || !use.isConnected)
            continue;
        const Query& query = m_queries[use.source->key()];
        if (!query.askedAt.isValid() ||
            abs(m_clock() - query.askedAt) >= kInterval * (1 << std::min(query.failures, kMostDoublings)))
            ask(*use.source);
    }
    publish();
}

void BalanceWatch::ask(const BalanceSource& source) {
    Query& query = m_queries[source.key()];
    if (!source.isAgreedIn(m_settings) || query.request || query.isSaving)
        return;
    query.source = source;
    query.askedAt = m_clock();
    query.request = new QObject(this);
    askForBalance(source, query.request, [this, source](const BalanceAnswer& answer) { take(source, answer); });
}

void BalanceWatch::take(const BalanceSource& source, const BalanceAnswer& answer) {
    Query& query = m_queries[source.key()];
    std::exchange(query.request, nullptr)->deleteLater();
    query.failures = answer ? 0 : query.failures + 1;
    if (!answer)
        return noteProblem(source, answer.error().message);
    if (!*answer) {
        return noteProblem(source, Text::tr("The pool has credited nothing to this wallet "
                                            "yet. A first credit can take some hours."));
    }
    query.isSaving = true;
    m_disk.run([this, source, balance = **answer, mining = std::exchange(query.mining, {}), now = m_clock()] {
        Result<double> payout;
        const Result<Wallets> wallets = updateWallets(m_path, [&](Wallets& known) {
            Wallet& wallet = known[source.key()];
            wallet.follow(source);
            wallet.account.since.add(mining);
            payout = wallet.account.read(balance, now);
        });
        QMetaObject::invokeMethod(this, [=, this] { book(source, wallets, payout, now.date()); });
    });
}

void BalanceWatch::book(const BalanceSource& source, const Result<Wallets>& wallets, const Result<double>& payout,
                        QDate day) {
    m_queries[source.key()].isSaving = false;
    // A rise that could not be saved is seen again at the next reading, and booked then.
    if (!wallets)
        return noteProblem(source, wallets.error().message);
    const Agreement before = m_wallets[source.key()].account.agreement();
    m_wallets = *wallets;
    const Wallet& wallet = m_wallets[source.key()];
    if (payout && *payout > 0) {
        m_books.notePayout({day, source.profile, {*payout, source.payoutCoin}});
        m_books.save();
        m_miner.log(LogLevel::Info, Text::tr("%1 paid out %2.").arg(source.pool, wallet.coins(*payout)));
    }
    if (wallet.account.agreement() != before && !wallet.creditWarning().isEmpty())
        m_miner.log(LogLevel::Warning, wallet.creditWarning());
    noteProblem(source, payout ? Text() : payout.error().message);
}

void BalanceWatch::noteProblem(const BalanceSource& source, const Text& problem) {
    if (std::exchange(m_queries[source.key()].problem, problem) != problem && !problem.isEmpty())
        m_miner.log(LogLevel::Warning, Text::tr("No balance came from %1. %2").arg(source.pool, problem));
    publish();
}

PoolBalance BalanceWatch::balanceOf(const Use& use) const {
    PoolBalance shown{.isInUse = true};
    if (!use.source) {
        shown.wallet.source.profile = use.profile;
        shown.problem = use.source.error().message;
        return shown;
    }
    if (const auto known = m_wallets.find(use.source->key()); known != m_wallets.end())
        shown.wallet = known->second;
    shown.wallet.follow(*use.source);
    shown.host = use.source->host();
    shown.isAgreed = use.source->isAgreedIn(m_settings);
    if (const auto query = m_queries.find(use.source->key()); query != m_queries.end()) {
        shown.isAsking = query->second.request || query->second.isSaving;
        shown.problem = query->second.problem;
    }
    double hashrate = 0;
    for (const DeviceSnapshot& device : m_miner.snapshot().devices)
        hashrate += device.profile == use.profile ? device.hashrate.value_or(0) : 0;
    const double coinsPerDay = hashrate * use.coinsPerHash.value_or(0) * Seconds(24h).count();
    if (const auto minimum = shown.wallet.minimumPayout(); minimum && shown.wallet.account.balance)
        shown.expectedPayout =
            shown.wallet.account.expectedPayout(*minimum, coinsPerDay, m_clock().date()).value_or(QDate());
    return shown;
}

void BalanceWatch::publish() {
    Balances balances;
    QStringList keys;
    for (const Use& use : m_uses) {
        if (use.source && keys.contains(use.source->key()))
            continue;
        keys << (use.source ? use.source->key() : QString());
        balances.pools.push_back(balanceOf(use));
    }
    for (const auto& [key, wallet] : m_wallets) {
        if (!keys.contains(key) && wallet.account.balance)
            balances.pools.push_back(
                {.wallet = wallet, .host = wallet.source.host(), .isAgreed = wallet.source.isAgreedIn(m_settings)});
    }
    m_miner.publish(balances);
    if (std::ranges::any_of(balances.pools, &PoolBalance::isAsking))
        return;
    for (const Answer<Balances>& answer : std::exchange(m_waiting, {}))
        answer(balances);
}

} // namespace headframe
