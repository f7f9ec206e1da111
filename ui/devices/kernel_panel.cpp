#include "ui/devices/kernel_panel.h"

#include "ui/devices/device_controls.h"
#include "ui/wording.h"

#include <QComboBox>

#include <set>

namespace headframe {

KernelPanel::KernelPanel(AppModel& model)
    : Panel(tr("Kernel")), m_model(model), m_explanation(Label::paragraph()), m_failure(new Banner),
      m_progress(new ProgressBar), m_form(new Form) {
    m_explanation->setObjectName("kernelExplanation");
    m_retune = makeButton(tr("Tune again"), "retune", this, [this] { m_model.retune(m_deviceId); });
    m_retune->setToolTip(
        tr("Measures the variants on this device, which takes about 20 seconds, and keeps the fastest."));
    m_reset = makeButton(tr("Clear my choices"), "resetKernel", this, [this] {
        m_model.editDevice(m_deviceId, [this](DeviceSettings& device) { device.tuning.erase(m_algorithm); });
    });
    column()->addWidget(m_explanation);
    column()->addWidget(m_failure);
    column()->addWidget(m_progress);
    column()->addWidget(m_form);
    column()->addLayout(makeRow({m_retune, m_reset, nullptr}));
}

void KernelPanel::refresh(const DeviceSnapshot& device) {
    const auto& profiles = m_model.snapshot().profiles;
    const auto profile = std::ranges::find(profiles, device.profile, &ProfileSnapshot::name);
    m_deviceId = device.facts.id;
    // Overrides are stored under the algorithm's own name, however the settings spell it.
    const Result<AlgorithmPtr> algorithm =
        m_model.registry().find(profile == profiles.end() ? QString() : profile->algorithm);
    m_algorithm = algorithm ? (*algorithm)->traits().name : QString();
    if (m_space != device.kernel.space)
        rebuild(device.kernel.space);

    const bool tuning = device.state == DeviceState::BeingTuned;
    const QString why =
        tuning && device.progress ? device.progress->activity.translated() : device.kernel.explanation.translated();
    m_explanation->setText(why.isEmpty() ? tr("The kernel is chosen when this device has an algorithm to mine.")
                                         : Wording::algorithmTitle(m_model.registry(), m_algorithm) + ": " + why);
    m_failure->showMessage(Tone::Bad, tuning ? QString() : device.kernel.tuningError.translated());
    m_progress->showProgress(tuning ? device.progress : std::nullopt);

    const Tuning chosen = m_model.settings().device(m_deviceId).tuning[m_algorithm];
    for (size_t index = 0; index < m_space.size(); ++index) {
        const TuningParameter& parameter = m_space[index];
        const auto own = chosen.find(parameter.name);
        const auto used = device.kernel.values.find(parameter.name);
        const bool isKnown = own == chosen.end() && used != device.kernel.values.end();
        Choices choices{{isKnown ? tr("Automatic (%1)").arg(used->second) : tr("Automatic"), {}}};
        std::set values(parameter.values.begin(), parameter.values.end());
        if (own != chosen.end())
            values.insert(own->second);
        for (const int value : values)
            choices.append({QString::number(value), value});
        showChoices(m_boxes[index], choices, own == chosen.end() ? QVariant() : own->second);
    }
    m_retune->setEnabled(!m_space.empty() && !tuning);
    m_reset->setEnabled(!chosen.empty());
}

void KernelPanel::rebuild(const std::vector<TuningParameter>& space) {
    m_space = space;
    m_boxes.clear();
    m_form->clear();
    for (const TuningParameter& parameter : space) {
        QComboBox* box = makeComboBox();
        box->setMaximumWidth(22 * fontMetrics().horizontalAdvance(u'x'));
        m_form->add(parameter.name, box, "kernel_" + parameter.name, parameter.description.translated());
        connect(box, &QComboBox::activated, this,
                [this, box, name = parameter.name] { choose(name, box->currentData()); });
        m_boxes.append(box);
    }
}

void KernelPanel::choose(const QString& parameter, const QVariant& value) {
    m_model.editDevice(m_deviceId, [&](DeviceSettings& device) {
        Tuning& chosen = device.tuning[m_algorithm];
        if (value.isValid())
            chosen[parameter] = value.toInt();
        else
            chosen.erase(parameter);
        if (chosen.empty())
            device.tuning.erase(m_algorithm);
    });
}

} // namespace headframe
