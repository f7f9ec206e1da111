#include "ui/wizard/devices_step.h"

#include "core/coins/coin.h"
#include "ui/doctor/finding_list.h"
#include "ui/pools/import_dialog.h"
#include "ui/widgets/switch.h"
#include "ui/wording.h"

namespace headframe {

DevicesStep::DevicesStep(AppModel& model, Settings& draft)
    : WizardStep(model, draft, tr("Devices"), tr("Welcome to Headframe"),
                 tr("It mines only when you ask, only to your wallet, and takes no fee.")),
      m_list(new CardGrid(36)),
      m_imported(Label::paragraph(tr("Do you mine with another program? Import takes its coin, pools and wallet."))),
      m_state(new Banner), m_findings(new FindingList(FindingList::Extent::Brief)) {
    m_state->setObjectName("deviceState");
    m_state->addButton(makeButton(tr("Check again"), "checkAgain", this, [&model] { model.rescan(); }));
    column()->addWidget(m_state);
    column()->addWidget(m_list);
    m_imported->setObjectName("imported");
    auto* import = new Panel;
    QHBoxLayout* row = makeRow({m_imported, makeButton(tr("&Import…"), "import", this, [this] { openImport(); })});
    row->setStretch(0, 1);
    import->column()->addLayout(row);
    column()->addWidget(import);
    column()->addWidget(m_findings);
}

void DevicesStep::openImport() {
    auto* dialog = new ImportDialog(model().registry(), this);
    connect(dialog, &ImportDialog::imported, this, [this](const Import& import) {
        ProfileSettings& profile = draft().profiles.front();
        const QString name = std::exchange(profile, import.profile).name;
        profile.name = name;
        applyGpuSettings(draft(), import, model().snapshot());
        m_imported->setTone(Tone::Good);
        m_imported->setText(tr("The pools for %1 are imported. You check the wallet in a later step.")
                                .arg(Wording::whatIsMined(model().registry(), profile)));
    });
    dialog->open();
}

QString DevicesStep::processorRemark() const {
    QStringList coins;
    for (const Coin& coin : knownCoins()) {
        const Result<AlgorithmPtr> algorithm = model().registry().find(coin.algorithm);
        if (algorithm && (*algorithm)->traits().runtime == Runtime::Native)
            coins.append(coin.name);
    }
    return coins.isEmpty() ? QString()
                           : tr("The processor can mine %1.").arg(Wording::spoken().createSeparatedList(coins));
}

void DevicesStep::refresh() {
    const Snapshot& snapshot = model().snapshot();
    const auto gpus = std::ranges::count_if(snapshot.devices, &DeviceFacts::isDiscreteGpu, &DeviceSnapshot::facts);
    if (model().isLookingForDevices())
        m_state->showMessage(Tone::Accent, tr("Looking for devices…"));
    else if (gpus > 0)
        m_state->showMessage(Tone::Good,
                             Text::tr("Found %n GPUs to mine on.", "Found a GPU to mine on.", gpus).translated());
    else if (std::ranges::any_of(snapshot.devices, &DeviceFacts::isUsableGpu, &DeviceSnapshot::facts))
        m_state->showMessage(Tone::Warning, tr("Only an integrated GPU was found. %1").arg(processorRemark()));
    else
        m_state->showMessage(Tone::Warning, tr("No GPU can be used. %1").arg(processorRemark()));

    if (!std::ranges::equal(snapshot.devices, m_devices, {}, &DeviceSnapshot::facts)) {
        m_devices.clear();
        QList<QWidget*> rows;
        for (const DeviceSnapshot& device : snapshot.devices) {
            m_devices.push_back(device.facts);
            rows.append(makeDeviceRow(device));
        }
        m_list->setCards(rows);
        // Devices are found after the rest was made, and would come last for Tab.
        QWidget* previous = m_state->findChild<QPushButton*>();
        for (Switch* use : m_list->findChildren<Switch*>())
            setTabOrder(std::exchange(previous, use), use);
    }
    m_list->setVisible(!m_devices.empty());
    m_findings->refresh(snapshot);
}

QWidget* DevicesStep::makeDeviceRow(const DeviceSnapshot& device) {
    const DeviceFacts& facts = device.facts;
    const bool usable = facts.unusableBecause.isEmpty();
    auto* use = new Switch;
    use->setObjectName(QString("use%1").arg(facts.index));
    use->setAccessibleName(tr("Mine on %1").arg(Wording::deviceName(facts)));
    use->setChecked(usable && draft().device(facts.id).enabled.value_or(device.enabled));
    use->setEnabled(usable);
    connect(use, &Switch::clicked, this, [this, id = facts.id](bool on) { draft().devices[id].enabled = on; });

    auto* row = new Panel;
    auto* grid = new QGridLayout;
    row->column()->setContentsMargins(12, 8, 12, 8);
    row->column()->addLayout(grid);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget((new Label(QString::number(facts.index) + ": " + Wording::shortName(facts)))->filling(), 0, 0);
    grid->addWidget(Label::paragraph(usable ? Wording::deviceSummary(facts) : facts.unusableBecause.translated(),
                                     usable ? Tone::Muted : Tone::Bad, TextSize::Small),
                    1, 0);
    if (usable && facts.integrated)
        grid->addWidget(
            Label::paragraph(tr("Integrated, so off unless you choose it: it shares the system's memory and "
                                "earns next to nothing."),
                             Tone::Warning, TextSize::Small),
            2, 0);
    grid->addWidget(use, 0, 1, 2, 1);
    return row;
}

} // namespace headframe
