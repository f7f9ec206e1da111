#include "ui/dashboard/device_card.h"

#include "core/types/utilities/units.h"
#include "ui/devices/device_controls.h"
#include "ui/look/flat_style.h"
#include "ui/widgets/switch.h"
#include "ui/wording.h"

#include <QPainter>

namespace headframe {
namespace {

using enum DeviceReadings::Kind;

constexpr int numberWidth = 22;

} // namespace

DeviceCard::DeviceCard(AppModel& model, const DeviceFacts& device)
    : m_model(model), m_facts(device), m_name(new Label), m_switch(new Switch),
      m_hashrate(new Label({}, Tone::Plain, TextSize::Title)), m_state(new Label),
      m_reason(Label::paragraph({}, Tone::Muted, TextSize::Small)), m_progress(new ProgressBar),
      m_intensity(new IntensitySlider(model, new Label(tr("Intensity"), Tone::Muted, TextSize::Small))),
      m_readings(new QGridLayout) {
    setObjectName(QString("deviceCard%1").arg(device.index));
    setAccessibleName(Wording::deviceName(device));
    m_name->setContentsMargins(numberWidth + 7, 0, 0, 0);
    m_hashrate->setObjectName("hashrate");
    m_state->setObjectName("state");
    m_reason->setObjectName("reason");
    m_switch->setObjectName("enabled");
    m_switch->setAccessibleName(tr("Mine on %1").arg(accessibleName()));
    connect(m_switch, &Switch::clicked, this, [&model, id = device.id](bool on) {
        model.editDevice(id, [on](DeviceSettings& settings) { settings.enabled = on; });
    });

    const QStringList captions = DeviceReadings::captions();
    for (int reading = 0; reading < Count; ++reading) {
        m_cells[reading] = {(new Label(captions[reading], Tone::Muted, TextSize::Small))->filling(),
                            (new Label)->filling()};
        m_cells[reading].value->setObjectName(QString("reading%1").arg(reading));
    }
    m_readings->setHorizontalSpacing(4);
    m_readings->setVerticalSpacing(1);
    arrangeReadings();

    QHBoxLayout* title = makeRow({m_name->filling(), m_switch});
    QHBoxLayout* speed = makeRow({m_hashrate, m_state->filling()});
    title->setStretch(0, 1);
    speed->setStretch(1, 1);
    m_state->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    QSizePolicy steady = m_progress->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(steady);
    column()->setSpacing(3);
    column()->setContentsMargins(12, 10, 12, 9);
    column()->addLayout(title);
    column()->addLayout(speed);
    column()->addWidget(m_progress);
    column()->addWidget(m_reason);
    column()->addStretch(1);
    column()->addLayout(m_readings);
    column()->addWidget(m_intensity);
}

void DeviceCard::refresh(const DeviceSnapshot& device) {
    const Status status = Wording::status(device);
    m_switch->setChecked(m_model.settings().device(device.facts.id).enabled.value_or(device.enabled));
    m_switch->setEnabled(device.facts.unusableBecause.isEmpty());
    m_hashrate->setText(Wording::hashrate(device.hashrate));
    m_hashrate->setTone(device.hashrate ? Tone::Plain : Tone::Muted);
    m_state->setTone(status.tone);
    m_progress->showProgress(device.progress);
    m_intensity->showDevice(device.facts);

    // Work done ahead comes and goes every few minutes, so it gets no line of its own, which would move the page.
    const bool worksAhead = device.state == DeviceState::Mining && device.progress;
    m_state->setText(worksAhead ? tr("Mining, preparing ahead") : status.title);
    m_state->setToolTip(worksAhead ? plainToolTip(device.progress->activity.translated()) : QString());
    QStringList remarks{worksAhead ? device.reason.translated() : status.detail};
    if (device.progress && !worksAhead && device.progress->activity.translated() != status.detail)
        remarks.append(device.progress->activity.translated());
    const auto& profiles = m_model.settings().profiles;
    if (const auto profile = std::ranges::find(profiles, device.profile, &ProfileSettings::name);
        profiles.size() > 1 && profile != profiles.end())
        remarks.prepend(Wording::whatIsMined(m_model.registry(), *profile));
    remarks.removeAll({});
    m_reason->showText(remarks.join(" · "));
    showReadings(device);
}

void DeviceCard::showReadings(const DeviceSnapshot& device) {
    for (size_t index = 0; const DeviceReadings::Reading& reading : DeviceReadings::of(device)) {
        Label* value = m_cells.at(index++).value;
        value->setText(reading.text);
        value->setTone(reading.tone);
        value->setToolTip(reading.toolTip);
    }
}

void DeviceCard::arrangeReadings() {
    // On a narrow card the temperatures and the fan take the first row.
    const int letter = fontMetrics().horizontalAdvance(u'x');
    const int columns = width() > 74 * letter ? Count : Power;
    if (std::exchange(m_columns, columns) == columns)
        return;
    m_name->setText(columns == Count ? printable(m_facts.name) : Wording::shortName(m_facts));
    for (int column = 0; column < Count; ++column) {
        // Captions differ by language, and a value needs about seven letters.
        const int wanted = std::max(m_cells[column].caption->sizeHint().width(), 7 * letter);
        m_readings->setColumnStretch(column, columns == Count ? 1 : column < columns ? wanted : 0);
    }
    for (int reading = 0; reading < Count; ++reading) {
        const bool wraps = reading >= columns;
        const int row = wraps ? 2 : 0;
        const int column = wraps && reading == Shares ? 3 : reading % columns;
        const int span = wraps && reading == Efficiency ? 2 : 1;
        m_cells[reading].caption->setContentsMargins(0, wraps ? 4 : 0, 0, 0);
        m_readings->removeWidget(m_cells[reading].caption);
        m_readings->removeWidget(m_cells[reading].value);
        m_readings->addWidget(m_cells[reading].caption, row, column, 1, span);
        m_readings->addWidget(m_cells[reading].value, row + 1, column, 1, span);
    }
}

void DeviceCard::resizeEvent(QResizeEvent*) {
    arrangeReadings();
}

void DeviceCard::paintEvent(QPaintEvent* event) {
    Panel::paintEvent(event);
    // The device's number on its colour is the plots' legend.
    QPainter painter(this);
    const QRectF number(m_name->x(), m_name->geometry().center().y() - 8, numberWidth, 18);
    const QColor color = seriesColor(m_facts.index, palette());
    paintBox(painter, number, color, color, 5);
    painter.setPen(qGray(color.rgb()) > 125 ? Qt::black : Qt::white);
    painter.setFont(m_reason->font());
    painter.drawText(number, Qt::AlignCenter, QString::number(m_facts.index));
}

} // namespace headframe
