#include "ui/devices/device_controls.h"

#include "ui/widgets/panel.h"
#include "ui/wording.h"

#include <QSlider>

namespace headframe {

ProgressBar::ProgressBar() {
    setObjectName("progress");
    setTextVisible(false);
    setFixedHeight(5);
    hide();
}

void ProgressBar::showProgress(const std::optional<Progress>& progress) {
    setVisible(progress.has_value());
    if (!progress)
        return;
    setAccessibleName(progress->activity.translated());
    setMaximum(progress->fraction ? 1000 : 0);
    setValue(qRound(progress->fraction.value_or(0) * 1000));
}

IntensitySlider::IntensitySlider(AppModel& model, Label* caption)
    : m_model(model), m_slider(new QSlider(Qt::Horizontal)), m_readout(new Label({}, Tone::Muted, TextSize::Small)) {
    m_slider->setObjectName("intensity");
    m_slider->setRange(limits::intensityPercent.lowest, limits::intensityPercent.highest);
    m_slider->setTracking(false);
    m_readout->setFixedWidth(m_readout->fontMetrics().horizontalAdvance(Wording::percent(100)) + 2);
    m_readout->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    setMaximumWidth(50 * fontMetrics().horizontalAdvance(u'x'));
    QHBoxLayout* row = makeRow({m_slider, m_readout});
    if (caption)
        row->insertWidget(0, caption);
    setLayout(row);

    connect(m_slider, &QSlider::sliderMoved, this, [this](int value) { m_readout->setText(Wording::percent(value)); });
    connect(m_slider, &QSlider::valueChanged, this, [this](int value) {
        m_model.editDevice(m_deviceId, [value](DeviceSettings& device) { device.intensityPercent = value; });
    });
}

void IntensitySlider::showDevice(const DeviceFacts& device) {
    if (std::exchange(m_deviceId, device.id) != device.id)
        m_slider->setAccessibleName(tr("Intensity of %1").arg(Wording::deviceName(device)));
    if (m_slider->isSliderDown())
        return;
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(m_model.settings().device(device.id).intensityPercent);
    m_readout->setText(Wording::percent(m_slider->value()));
}

} // namespace headframe
