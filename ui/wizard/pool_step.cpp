#include "ui/wizard/pool_step.h"

#include "core/coins/coin.h"
#include "core/service/parts/preset_keeper_requests.h"
#include "core/service/pool_faults.h"
#include "ui/pools/pool_form.h"
#include "ui/wording.h"

#include <QHideEvent>

namespace headframe {

PoolStep::PoolStep(AppModel& model, Settings& draft)
    : WizardStep(model, draft, tr("Wallet and pool"), tr("Who is to be paid?"),
                 tr("A pool shares out the work and pays your wallet. Give its receiving address, never a private key "
                    "or seed words.")),
      m_coin(new Label({}, Tone::Plain, TextSize::Heading)), m_backups(new Label({}, Tone::Muted)),
      m_form(new PoolForm(model)) {
    m_backups->setObjectName("backups");
    m_backups->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    QHBoxLayout* heading = makeRow({m_coin, m_backups->filling()});
    heading->setStretch(1, 1);
    auto* panel = new Panel;
    panel->column()->addLayout(heading);
    panel->column()->addWidget(m_form);
    column()->addWidget(panel);
    connect(m_form, &PoolForm::edited, this, &PoolStep::followWallet);
}

void PoolStep::enter() {
    ProfileSettings& profile = draft().profiles.front();
    const bool isNew = profile.pools.empty();
    if (isNew)
        profile.pools.emplace_back();
    const auto inUse = std::ranges::find(profile.pools, true, &PoolSettings::enabled);
    m_row = inUse == profile.pools.end() ? 0 : inUse - profile.pools.begin();
    profile.pools[m_row].enabled = true;
    m_entered = profile.pools;
    m_coin->setText(Wording::whatIsMined(model().registry(), profile));
    m_form->load(&profile, m_row);
    if (isNew)
        m_form->chooseRecommended();
    showBackups();
}

QWidget* PoolStep::firstField() const {
    return m_form->walletField();
}

// Backups that paid the same wallet follow it, or an imported script's author would still be paid by them.
void PoolStep::followWallet(const PoolSettings& before) {
    std::vector<PoolSettings>& pools = draft().profiles.front().pools;
    const PoolSettings first = pools[m_row];
    const PoolPresets presets = presetsOf(model().miner());
    const QString& coin = draft().profiles.front().coin;
    const auto walletOf = [&](const PoolSettings& pool) {
        const PoolPreset* preset = presets.find(coin, pool);
        return preset ? withoutLoginForm(pool, *preset).user : pool.user;
    };
    const QString formerWallet = walletOf(m_entered[m_row]);
    for (PoolSettings& pool : pools) {
        const auto entered = std::ranges::find_if(m_entered, [&](const PoolSettings& each) {
            return &each != &m_entered[m_row] && each.url == pool.url && walletOf(each) == formerWallet;
        });
        if (&pool == &pools[m_row] || entered == m_entered.end() || isSoloNode(pool) || isSoloNode(first) ||
            (walletOf(pool) != walletOf(before) && walletOf(pool) != formerWallet))
            continue;
        // One that pays in another coin cannot take the new wallet, and must not go on paying the old one.
        const bool paysAlike = findCoin(pool.payoutCoin) == findCoin(first.payoutCoin);
        pool.enabled = entered->enabled && (paysAlike || walletOf(first) == formerWallet);
        if (const QString wallet = paysAlike ? walletOf(first) : formerWallet; wallet != walletOf(pool)) {
            pool.user = wallet;
            if (const PoolPreset* preset = presets.find(coin, pool))
                pool = withLoginForm(pool, *preset);
        }
    }
    showBackups();
}

void PoolStep::showBackups() {
    QStringList labels;
    const std::vector<PoolSettings>& pools = draft().profiles.front().pools;
    for (const PoolSettings& pool : pools) {
        if (pool.enabled && &pool != &pools[m_row])
            labels.append(poolLabel(pool));
    }
    m_backups->setText(labels.isEmpty() ? QString() : tr("Backup: %1").arg(labels.join(", ")));
}

bool PoolStep::confirm() {
    return m_form->validate();
}

void PoolStep::hideEvent(QHideEvent* event) {
    WizardStep::hideEvent(event);
    if (!event->spontaneous())
        m_form->dropTest();
}

} // namespace headframe
