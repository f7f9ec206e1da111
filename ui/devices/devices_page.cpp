#include "ui/devices/devices_page.h"

#include "ui/devices/device_controls.h"
#include "ui/devices/inspector_view.h"
#include "ui/devices/kernel_panel.h"
#include "ui/devices/limits_panel.h"
#include "ui/devices/power_panel.h"
#include "ui/earnings/stranding_question.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/switch.h"
#include "ui/wording.h"

#include <QComboBox>
#include <QListWidget>
#include <QTabWidget>

namespace headframe {

DevicesPage::DevicesPage(AppModel& model)
    : Page(model), m_list(new QListWidget), m_tabs(new QTabWidget), m_none(new Banner),
      m_limits(new LimitsPanel(model)), m_power(new PowerPanel(model)), m_kernel(new KernelPanel(model)),
      m_inspector(new InspectorView) {
    m_list->setObjectName("deviceList");
    m_list->setAccessibleName(tr("Devices"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* listPanel = new Panel;
    listPanel->column()->setContentsMargins(6, 8, 6, 8);
    listPanel->column()->addWidget(m_list);
    listPanel->setFixedWidth(26 * fontMetrics().horizontalAdvance(u'x'));

    const auto makeTab = [](QWidget* first, QWidget* second) {
        auto* tab = new QWidget;
        QVBoxLayout* column = makeScrollingColumn(tab, 0);
        column->addWidget(makeColumns({first}, {second}, 52));
        column->addStretch(1);
        return tab;
    };
    m_tabs->setObjectName("deviceTabs");
    m_tabs->setAccessibleName(tr("Views of the device"));
    m_tabs->addTab(makeTab(makeMiningPanel(), m_limits), tr("Settings"));
    m_tabs->addTab(makeTab(m_kernel, m_power), tr("Tuning"));
    m_tabs->addTab(m_inspector, tr("Properties"));
    connect(m_tabs, &QTabWidget::currentChanged, this, &DevicesPage::refresh);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
    row->setSpacing(panelGap);
    row->addWidget(listPanel);
    row->addWidget(m_tabs, 1);
    row->addWidget(m_none, 1, Qt::AlignTop);
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        m_deviceId = item ? item->data(Qt::UserRole).toString() : QString();
        refresh();
    });
}

Panel* DevicesPage::makeMiningPanel() {
    m_name = new Label({}, Tone::Plain, TextSize::Heading);
    m_facts = Label::paragraph({}, Tone::Muted, TextSize::Small);
    m_enabled = new Switch;
    m_profile = makeComboBox();
    m_intensity = new IntensitySlider(model());
    auto* form = new Form;
    m_enabledField = form->add(tr("Mine on it"), m_enabled, "deviceEnabled");
    form->add(tr("Mines for"), m_profile, "deviceProfile",
              tr("To mine another coin or algorithm on this device, add a profile on the Pools page."));
    form->add(tr("Intensity"), m_intensity, "deviceIntensity",
              tr("The part of the time that it hashes. Lower keeps a desktop smoother and the GPU cooler."));

    connect(m_enabled, &Switch::clicked, this,
            [this](bool on) { model().editDevice(m_deviceId, [on](DeviceSettings& device) { device.enabled = on; }); });
    connect(m_profile, &QComboBox::activated, this, [this] {
        const auto choose = [id = m_deviceId, profile = m_profile->currentData().toString()](Settings& settings) {
            settings.devices[id].profile = profile;
        };
        unlessStranding(this, model(), choose, [this, choose] { model().edit(choose); });
    });
    auto* panel = new Panel;
    panel->column()->addWidget(m_name->filling());
    panel->column()->addWidget(m_facts);
    panel->column()->addWidget(form);
    return panel;
}

bool DevicesPage::showsPower() const {
    return m_power->isVisible();
}

void DevicesPage::refresh() {
    const Snapshot& snapshot = model().snapshot();
    const auto& devices = snapshot.devices;
    m_tabs->setVisible(!devices.empty());
    m_list->parentWidget()->setVisible(devices.size() > 1);
    m_none->showMessage(Tone::Accent, devices.empty() ? tr("Looking for devices…") : QString());
    if (devices.empty())
        return;
    const auto found = std::ranges::find(devices, m_deviceId, [](const auto& device) { return device.facts.id; });
    const DeviceSnapshot& device = found == devices.end() ? devices.front() : *found;
    m_deviceId = device.facts.id;
    showList();
    if (m_tabs->currentWidget() == m_inspector)
        inspect(device);
    else
        showDevice(device);
}

void DevicesPage::inspect(const DeviceSnapshot& device) {
    const std::pair subject(model().state().scans, device.facts.id);
    if (std::exchange(m_inspected, subject) != subject) {
        model().miner().ask(request::Inspect{{device.facts.id}}, this, [this](const Result<InspectorNode>& node) {
            m_inspector->showNode(node ? *node : InspectorNode{node.error().message});
        });
    }
}

void DevicesPage::showList() {
    const auto& devices = model().snapshot().devices;
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > std::ssize(devices))
        delete m_list->item(m_list->count() - 1);
    for (int row = 0; row < std::ssize(devices); ++row) {
        const DeviceSnapshot& device = devices[row];
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        QString state = Wording::status(device).title;
        if (device.hashrate)
            state += " · " + Wording::hashrate(device.hashrate);
        item->setText(
            QString("%1: %2\n%3").arg(QString::number(device.facts.index), Wording::shortName(device.facts), state));
        item->setSizeHint({0, 2 * fontMetrics().height() + (devices.size() > 8 ? 6 : 18)});
        item->setData(Qt::UserRole, device.facts.id);
        if (device.facts.id == m_deviceId && m_list->currentRow() != row)
            m_list->setCurrentRow(row);
    }
}

void DevicesPage::showDevice(const DeviceSnapshot& device) {
    const DeviceFacts& facts = device.facts;
    const DeviceSettings settings = model().settings().device(facts.id);
    m_name->setText(Wording::deviceName(facts));
    m_facts->setText(Wording::deviceSummary(facts));
    m_enabled->setChecked(settings.enabled.value_or(device.enabled));
    m_enabled->setEnabled(facts.unusableBecause.isEmpty());
    const Status status = Wording::status(device);
    m_enabledField->setHint(status.detail.isEmpty() ? status.title : status.title + ": " + status.detail);

    Choices profiles;
    for (const ProfileSettings& profile : model().settings().profiles) {
        const Result<AlgorithmPtr> algorithm = model().registry().find(profile.algorithm);
        if (!algorithm || (*algorithm)->traits().runsOn(facts))
            profiles.append({Wording::profileTitle(model().registry(), profile), profile.name});
    }
    if (device.profile.isEmpty())
        profiles.prepend({tr("Nothing yet"), QString()});
    showChoices(m_profile, profiles,
                device.profile.isEmpty() || settings.profile.isEmpty() ? device.profile : settings.profile);
    m_intensity->showDevice(facts);
    m_limits->refresh(device);
    m_power->refresh(device);
    m_kernel->refresh(device);
}

} // namespace headframe
