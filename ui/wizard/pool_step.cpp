#include "ui/wizard/pool_step.h"

#include "core/service/pool_faults.h"
#include "ui/pools/import_dialog.h"
#include "ui/pools/pool_form.h"
#include "ui/wording.h"

namespace headframe {

PoolStep::PoolStep(AppModel& model, Settings& draft)
    : WizardStep(model, draft, tr("Wallet and pool"), tr("Who is to be paid?"),
                 tr("A pool shares out the work and pays your wallet. Give its receiving address, never a private key "
                    "or seed words.")),
      m_coin(new Label({}, Tone::Plain, TextSize::Heading)), m_form(new PoolForm(model.registry())) {
    auto* panel = new Panel;
    QPushButton* import = makeButton(tr("Import from another miner…"), "import", this, [this] { openImport(); });
    panel->column()->addLayout(makeRow({m_coin, nullptr, import}));
    panel->column()->addWidget(m_form);
    column()->addWidget(panel);
    connect(m_form, &PoolForm::edited, this, &PoolStep::store);
}

void PoolStep::enter() {
    const GroupSettings& group = draft().groups.front();
    m_coin->setText(Wording::whatIsMined(model().registry(), group));
    m_form->load(group.pools.empty() ? PoolSettings() : group.pools.front(), group);
}

void PoolStep::openImport() {
    auto* dialog = new ImportDialog(model().registry(), this);
    connect(dialog, &ImportDialog::imported, this, [this](const Import& import) {
        GroupSettings group = import.group;
        group.name = draft().groups.front().name;
        group.practice = false;
        draft().groups.front() = std::move(group);
        applyGpuSettings(draft(), import, model().snapshot());
        enter();
    });
    dialog->open();
}

void PoolStep::store() {
    std::vector<PoolSettings>& pools = draft().groups.front().pools;
    if (pools.empty())
        pools.emplace_back();
    // Backups that paid the same wallet follow it, or an imported script's author would still be paid by them.
    const QString oldUser = pools.front().user;
    for (PoolSettings& pool : pools) {
        if (pool.user == oldUser && !isSoloNode(pool) && !isSoloNode(m_form->pool()))
            pool.user = m_form->pool().user;
    }
    pools.front() = m_form->pool();
    pools.front().enabled = true;
}

bool PoolStep::confirm() {
    if (!m_form->validate())
        return false;
    store();
    return true;
}

} // namespace headframe
