#include "ui/wizard/summary_step.h"

#include "core/service/pool_faults.h"
#include "ui/widgets/form.h"
#include "ui/wizard/device_fit.h"
#include "ui/wording.h"

namespace headframe {

SummaryStep::SummaryStep(AppModel& model, Settings& draft)
    : WizardStep(model, draft, tr("Ready"), tr("Ready when you are"),
                 tr("Nothing has been saved yet. All of it can be changed later, also while mining.")),
      m_form(new Form), m_caution(new Banner) {
    auto* panel = new Panel;
    panel->column()->addWidget(m_form);
    m_caution->setObjectName("caution");
    column()->addWidget(panel);
    column()->addWidget(m_caution);
}

void SummaryStep::enter() {
    const GroupSettings& group = draft().groups.front();
    const Coin* coin = group.practice ? nullptr : findCoin(group.coin);
    DeviceFit fit = DeviceFit::find(model(), draft(), group.algorithm, coin);
    // The practice pool gives a small GPU a small DAG.
    if (group.practice)
        std::ranges::move(std::exchange(fit.tooSmall, {}), std::back_inserter(fit.fitting));
    const auto names = [](const std::vector<DeviceFacts>& devices) {
        QStringList list;
        std::ranges::transform(devices, std::back_inserter(list), Wording::deviceName);
        return list;
    };
    const auto add = [this](const QString& label, const char* name, const QString& text) {
        Label* value = Label::paragraph(text);
        value->setAlignment(Qt::AlignLeading | Qt::AlignTop);
        m_form->add(label, value, name);
        value->setAccessibleName({});
    };

    m_form->clear();
    add(tr("Mining"), "summaryCoin", Wording::whatIsMined(model().registry(), group));
    if (!group.practice) {
        QStringList payees;
        QStringList pools;
        for (const PoolSettings& pool : group.pools) {
            if (pool.enabled) {
                const Coin* paid = findCoin(pool.payoutCoin);
                payees.append(paid ? tr("%1, in %2").arg(payeeLabel(pool), paid->name) : payeeLabel(pool));
                pools.append(poolLabel(pool));
            }
        }
        payees.removeDuplicates();
        add(tr("Paid to"), "summaryWallet", payees.join(u'\n'));
        add(tr("Pool"), "summaryPool", pools.join(u'\n'));
    }
    add(tr("Devices"), "summaryDevices",
        fit.fitting.empty() ? tr("None") : names(fit.fitting).join(fit.fitting.size() > 4 ? ", " : "\n"));
    if (draft().background.rules.whileInUse == Reaction::Pause)
        add(tr("When"), "summaryWhen", tr("Only while you are away from the computer."));
    add(tr("Heat"), "summaryHeat",
        tr("A device that reports its temperature is throttled when warm and stops when hot."));
    add(tr("Headframe's fee"), "summaryFee", tr("None"));

    QStringList cautions = fit.idle;
    if (!fit.tooSmall.empty()) {
        cautions.append(tr("Too little VRAM for this: %1. Give such a device a profile of its own on the Pools page.")
                            .arg(names(fit.tooSmall).join(", ")));
    }
    QStringList dropped;
    for (const PoolSettings& pool : model().settings().groups.front().pools) {
        if (std::ranges::count(group.pools, pool.url, &PoolSettings::url) == 0)
            dropped.append(poolLabel(pool));
    }
    if (!dropped.isEmpty())
        cautions.append(tr("This replaces your present pools: %1. Cancel keeps them.").arg(dropped.join(", ")));
    m_caution->showMessage(Tone::Warning, cautions.join(u'\n'));
}

} // namespace headframe
