#include "ui/wizard/summary_step.h"

#include "core/earnings/profit_wording.h"
#include "core/service/parts/earnings_requests.h"
#include "core/service/pool_faults.h"
#include "ui/widgets/form.h"
#include "ui/wizard/device_fit.h"
#include "ui/wizard/former_profile.h"
#include "ui/wording.h"

#include <span>

namespace headframe {
namespace {

/// Up to this many get a line each.
constexpr size_t kFewDevices = 4;

} // namespace

SummaryStep::SummaryStep(AppModel& model, Settings& draft)
    : WizardStep(model, draft, tr("Ready"), tr("Ready when you are"),
                 tr("These choices are not saved yet. All of them can be changed later, also while mining.")),
      m_form(new Form), m_caution(new Banner) {
    auto* panel = new Panel;
    panel->column()->addWidget(m_form);
    m_caution->setObjectName("caution");
    column()->addWidget(panel);
    column()->addWidget(m_caution);
}

void SummaryStep::enter() {
    const Settings outcome = withFormerProfile(model().settings(), draft());
    const ProfileSettings& profile = outcome.profiles.front();
    const Coin* coin = profile.practice ? nullptr : findCoin(profile.coin);
    DeviceFit fit = DeviceFit::find(model(), outcome, profile.algorithm, coin);
    // The practice pool gives a small GPU a small DAG.
    if (profile.practice)
        std::ranges::move(std::exchange(fit.tooSmall, {}), std::back_inserter(fit.fitting));
    const auto names = [](const std::vector<DeviceFacts>& devices) {
        QStringList list;
        for (const DeviceFacts& device : devices)
            list.append(devices.size() > kFewDevices ? Wording::shortName(device) : Wording::deviceName(device));
        return list;
    };
    const auto add = [this](const QString& label, const char* name, const QString& text) {
        Label* value = Label::paragraph(text);
        value->setAlignment(Qt::AlignLeading | Qt::AlignTop);
        m_form->add(label, value, name);
        value->setAccessibleName({});
    };

    m_form->clear();
    add(tr("Coin"), "summaryCoin", Wording::whatIsMined(model().registry(), profile));
    if (!profile.practice) {
        QStringList payees;
        QStringList pools;
        for (const PoolSettings& pool : profile.pools) {
            if (pool.enabled) {
                const Coin* paid = findCoin(pool.payoutCoin);
                payees.append(paid ? tr("%1, in %2").arg(payeeLabel(pool).translated(), paid->name)
                                   : payeeLabel(pool).translated());
                pools.append(pools.isEmpty() ? poolLabel(pool) : tr("%1, as a backup").arg(poolLabel(pool)));
            }
        }
        payees.removeDuplicates();
        add(tr("Paid to"), "summaryWallet", payees.join(u'\n'));
        add(tr("Pool"), "summaryPool", pools.join(u'\n'));
    }
    const WhatPays pays = model().miner().topic<WhatPays>();
    const ProfitTable table = profitTable(pays.basis, draft(), pays.time);
    const auto row = std::ranges::find(table.rows, coin ? coin->id : QString(), &ProfitRow::coin);
    static const Profit unknown;
    const Profit& day = row != table.rows.end() && row->quote.isReliable() ? row->day : unknown;
    const auto money = [&](std::optional<double> amount) {
        return ProfitWording::estimate(amount, table.currency).translated();
    };
    if (day.income)
        add(tr("Estimated earnings"), "summaryEarnings",
            day.electricity ? tr("%1 a day, for %2 of electricity.").arg(money(day.income), money(day.electricity))
                            : tr("%1 a day, before electricity.").arg(money(day.income)));
    add(tr("Devices"), "summaryDevices",
        fit.fitting.empty() ? tr("No devices")
                            : names(fit.fitting).join(fit.fitting.size() > kFewDevices ? ", " : "\n"));
    QStringList profiles;
    for (const ProfileSettings& other : std::span(outcome.profiles).subspan(1)) {
        const std::vector<DeviceFacts>& devices = fit.elsewhere[other.name];
        const QString title = Wording::profileTitle(model().registry(), other);
        profiles.append(
            devices.empty() ? tr("%1, on no device").arg(title)
            : devices.size() == 1
                ? tr("%1, on %2").arg(title, Wording::shortName(devices.front()))
                : Text::tr("%1, on %n devices", "%1, on %n device", std::ssize(devices)).arg(title).translated());
    }
    if (!profiles.isEmpty())
        add(tr("Other profiles"), "summaryProfiles", profiles.join(u'\n'));
    if (draft().background.rules.whileInUse == Reaction::Pause)
        add(tr("When"), "summaryWhen", tr("Only while you are away from the computer."));
    add(tr("Heat"), "summaryHeat",
        tr("A device that reports its temperature is throttled when warm and stops when hot."));
    add(tr("Headframe's fee"), "summaryFee", tr("No fee"));

    QStringList cautions = fit.idle;
    if (fit.fitting.empty() && fit.tooSmall.empty())
        cautions.prepend(tr("No device would mine this. Switch one on, and choose its profile, on the Devices page."));
    if (const double profit = day.profit.value_or(0); profit < 0)
        cautions.prepend(tr("This loses money: about %1 a day at your electricity price.").arg(money(-profit)));
    if (!fit.tooSmall.empty()) {
        cautions.append(tr("Too little VRAM for this: %1. Give such a device a profile of its own on the Pools page.")
                            .arg(names(fit.tooSmall).join(", ")));
    }
    QStringList dropped;
    for (const PoolSettings& pool : model().settings().profiles.front().pools) {
        const auto hasIt = [&](const ProfileSettings& each) {
            return std::ranges::count(each.pools, pool.url, &PoolSettings::url) > 0;
        };
        if (std::ranges::none_of(outcome.profiles, hasIt))
            dropped.append(poolLabel(pool));
    }
    if (!dropped.isEmpty())
        cautions.append(tr("This replaces your present pools: %1. Cancel keeps them.").arg(dropped.join(", ")));
    m_caution->showMessage(Tone::Warning, cautions.join(u'\n'));
}

} // namespace headframe
