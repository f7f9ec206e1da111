#include "ui/dashboard/summary_tiles.h"

#include "core/earnings/estimates.h"
#include "core/earnings/profit_wording.h"
#include "core/earnings/switching/electricity_price.h"
#include "core/service/parts/earnings_requests.h"
#include "ui/wording.h"

namespace headframe {

SummaryTiles::SummaryTiles(AppModel& model)
    : CardGrid(16), m_model(model), m_speed(makeTile(tr("Hashrate"), "totalHashrate")),
      m_shares(makeTile(tr("Accepted shares"), "accepted")), m_pool(makeTile(tr("Pool"), "pool")),
      m_power(makeTile(tr("Power"), "power")), m_earnings(makeTile(tr("Estimated earnings"), "earnings")) {
    setCards({m_speed.panel, m_shares.panel, m_pool.panel, m_power.panel, m_earnings.panel});
    m_speed.secondLine->setToolTip(plainToolTip(
        tr("Shares come by chance, so the pool's figure wanders around the true one. The true average since Start, "
           "pauses left out, lies in this range 95 times in 100.")));
    connect(&model.miner(), &Miner::topicChanged, this, [this](const QString& name) {
        if (name == WhatPays::name)
            m_basis.reset();
    });
}

SummaryTiles::Tile SummaryTiles::makeTile(const QString& caption, const QString& name) {
    const auto line = [] { return (new Label({}, Tone::Muted, TextSize::Small))->filling(); };
    const Tile tile{new Panel, (new Label({}, Tone::Plain, TextSize::Figure))->filling(), line(), line()};
    Label* title = line();
    title->setText(caption);
    tile.panel->setAccessibleName(caption);
    tile.figure->setObjectName(name);
    tile.firstLine->setObjectName(name + "First");
    tile.secondLine->setObjectName(name + "Second");
    tile.panel->column()->setSpacing(2);
    tile.panel->column()->setContentsMargins(12, 10, 6, 10);
    for (Label* label : {title, tile.figure, tile.firstLine, tile.secondLine})
        tile.panel->column()->addWidget(label);
    return tile;
}

void SummaryTiles::Tile::show(const QString& value, const QString& first, const QString& second) const {
    figure->setText(value);
    firstLine->setText(first);
    secondLine->setText(second);
}

void SummaryTiles::refresh(const ProfileSettings& settings) {
    const Snapshot& snapshot = m_model.snapshot();
    const auto found = std::ranges::find(snapshot.profiles, settings.name, &ProfileSnapshot::name);
    const ProfileSnapshot profile = found == snapshot.profiles.end() ? ProfileSnapshot() : *found;
    const ProfileTotals totals = profileTotals(snapshot, settings.name);

    showSpeed(settings, profile, totals);
    const ShareCounts& shares = totals.shares;
    m_shares.show(
        locale().toString(shares.accepted), tr("%L1 rejected, %L2 stale").arg(shares.rejected).arg(shares.stale),
        Text::tr("%n hardware errors", "%n hardware error", static_cast<qint64>(shares.hardwareErrors)).translated());
    m_shares.secondLine->setTone(shares.hardwareErrors > 0 ? Tone::Bad : Tone::Muted);
    showPool(settings, profile);
    showPower(settings, totals);
    showEarnings(settings, profile, totals);
}

void SummaryTiles::showSpeed(const ProfileSettings& settings, const ProfileSnapshot& profile,
                             const ProfileTotals& totals) {
    const std::optional<ImpliedRate>& implied = profile.implied;
    const QString speed = Wording::hashrate(totals.hashrate);
    const bool fault = implied && implied->suggestsFault;
    m_speed.figure->setTone(totals.hashrate ? Tone::Plain : Tone::Muted);
    m_speed.firstLine->setTone(fault ? Tone::Warning : Tone::Muted);
    m_speed.secondLine->setTone(fault ? Tone::Warning : Tone::Muted);
    if (!implied)
        return m_speed.show(speed, Wording::algorithmTitle(m_model.registry(), settings.algorithm));

    QString lowest = Wording::hashrate(implied->lowest);
    const QString highest = Wording::hashrate(implied->highest);
    if (lowest.section(u' ', 1) == highest.section(u' ', 1))
        lowest = lowest.section(u' ', 0, 0);
    m_speed.show(speed, tr("Pool sees %1").arg(Wording::hashrate(implied->hashrate)),
                 fault ? tr("Too low for bad luck") :
                       //: A range of hashrates.
                     tr("%1 to %2").arg(lowest, highest));
}

void SummaryTiles::showPool(const ProfileSettings& settings, const ProfileSnapshot& profile) {
    const PoolSnapshot* pool = activePool(profile);
    const auto isTried = [](const PoolSnapshot& each) { return each.status.state != PoolState::Standby; };
    if (const auto tried = std::ranges::find_if(profile.pools, isTried); !pool && tried != profile.pools.end())
        pool = &*tried;
    if (!pool || !m_model.snapshot().running) {
        m_pool.figure->setTone(Tone::Muted);
        return m_pool.show(Wording::missing(), tr("Not connected"),
                           settings.practice ? tr("Built-in practice pool") : "");
    }

    const Status status = Wording::status(pool->status);
    QStringList facts;
    if (pool->status.latency)
        facts.append(tr("%1 ms").arg(pool->status.latency->count()));
    if (profile.height.value_or(0) > 0)
        //: The height of a block.
        facts.append(tr("#%L1").arg(*profile.height));
    m_pool.figure->setTone(status.tone);
    m_pool.show(status.title, profile.practice ? tr("Built-in practice pool") : pool->status.label,
                pool->status.state == PoolState::Active ? facts.join(" · ") : status.detail);
}

void SummaryTiles::showPower(const ProfileSettings& settings, const ProfileTotals& totals) {
    const qint64 now = m_model.snapshot().time.toSecsSinceEpoch();
    double kilowattHours = 0;
    for (const Sample& sample :
         m_model.history().trace(History::profileKey(settings.name), {now - 86400, now}, 720).samples)
        kilowattHours += sample.joules / 3.6e6;
    m_power.figure->setTone(totals.watts ? Tone::Plain : Tone::Muted);
    if (!totals.watts && kilowattHours == 0)
        return m_power.show(Wording::missing(), tr("No power reading"));

    const std::optional<double> price = averageElectricityPrice(m_model.settings());
    const QString watts = Wording::watts(totals.watts);
    m_power.show(totals.watts && !totals.everyDeviceReportsWatts ? tr("≥ %1").arg(watts) : watts,
                 tr("%L1 kWh in 24 h").arg(kilowattHours, 0, 'f', 2),
                 price ? tr("Cost: %1").arg(Wording::money(kilowattHours * *price, m_model.settings()))
                       : tr("Cost: see Earnings"));
}

void SummaryTiles::showEarnings(const ProfileSettings& settings, const ProfileSnapshot& profile,
                                const ProfileTotals& totals) {
    const Coin* coin = findCoin(settings.coin);
    const bool hashing = totals.hashrate.value_or(0) > 0;
    const Earnings day = estimateEarnings(totals.hashrate.value_or(0), profile, coin,
                                          {settings.networkDifficulty, settings.blockReward, settings.coinPrice});
    m_earnings.figure->setTone(Tone::Muted);
    m_earnings.secondLine->setTone(Tone::Muted);
    m_earnings.panel->setToolTip({});
    if (settings.practice)
        return m_earnings.show(tr("Nothing"), tr("Practice earns nothing"), tr("Add a pool to earn"));
    if (!hashing)
        return m_earnings.show(Wording::missing(), tr("Known while mining"));
    if (coin && showProfit(*coin, settings, profile, totals))
        return;
    if (!day.blocks && !coin)
        return m_earnings.show(Wording::missing(), tr("Difficulty not known"), tr("Coin: see Pools"));
    if (!day.blocks)
        return m_earnings.show(Wording::missing(), tr("Difficulty: see Pools"),
                               day.coinsPerBlock ? QString() : tr("Reward: see Pools"));
    m_earnings.figure->setTone(Tone::Plain);
    //: Beneath a number of blocks, usually a fraction.
    m_earnings.show(formatAmount(*day.blocks).translated(), tr("blocks a day"),
                    coin ? tr("Reward: see Pools") : tr("Reward not known"));
}

bool SummaryTiles::showProfit(const Coin& coin, const ProfileSettings& settings, const ProfileSnapshot& profile,
                              const ProfileTotals& totals) {
    const Settings& all = m_model.settings();
    const Snapshot& snapshot = m_model.snapshot();
    if (!m_basis)
        m_basis = m_model.miner().topic<WhatPays>().basis;
    m_basis->jobs[coin.id] = {profile.hashesPerBlock, profile.height, snapshot.time};
    ProfitRow row{.coin = coin.id,
                  .quote = quoteFor(coin, *m_basis, all, snapshot.time, &settings),
                  .pool = poolTermsFor(coin, all, &settings, PoolPresets(m_basis->presets))};
    Speed speed{totals.hashrate.value_or(0)};
    // The rest of the computer is no one profile's cost while another mines too.
    const bool minesAlone = std::ranges::all_of(snapshot.devices, [&](const DeviceSnapshot& device) {
        return !device.hashrate || device.profile == settings.name;
    });
    if (totals.watts && totals.everyDeviceReportsWatts)
        speed.watts = *totals.watts + (minesAlone ? all.earnings.otherWatts : 0);
    row.day = profitOf(speed, row.quote, row.pool.feePercent, averageElectricityPrice(all));
    if (!row.day.coins)
        return false;

    const Currency currency = currencyOf(all);
    const QString figure = withUnit(formatAmount(*row.day.coins), coin.ticker).translated();
    m_earnings.figure->setTone(Tone::Plain);
    m_earnings.panel->setToolTip(plainToolTip(translated(ProfitWording::details(row, currency)).join(u'\n')));
    if (!row.day.income) {
        //: Beneath an amount of coins.
        m_earnings.show(figure, tr("a day, after the fee"), tr("Price: see Earnings"));
        return true;
    }
    //: Beneath an income: the cost of electricity is not yet taken off.
    QString result = tr("before electricity");
    if (!row.quote.doubts.empty())
        result = tr("In doubt: %1").arg(ProfitWording::title(row.quote.doubts.front()).translated());
    else if (const std::optional<double> profit = row.day.profit)
        result = (*profit < 0 ? tr("%1 loss after power") : tr("%1 profit after power"))
                     .arg(ProfitWording::estimate(std::abs(*profit), currency).translated());
    m_earnings.secondLine->setTone(!row.quote.doubts.empty() || row.day.profit.value_or(0) < 0 ? Tone::Warning
                                                                                               : Tone::Muted);
    const QStringList cells = translated(ProfitWording::cells(row, currency, snapshot.time));
    m_earnings.show(figure,
                    row.quote.priceSource.isEmpty()
                        ? tr("%1 a day").arg(cells[ProfitWording::Income])
                        : tr("%1 a day (%2)").arg(cells[ProfitWording::Income], printable(row.quote.priceSource, 30)),
                    result);
    return true;
}

} // namespace headframe
