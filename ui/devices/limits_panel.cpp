#include "ui/devices/limits_panel.h"

#include "ui/wording.h"

namespace headframe {

LimitsPanel::LimitsPanel(AppModel& model)
    : Panel(tr("Heat and power")), m_model(model), m_protection(new Banner),
      m_clocks(Label::paragraph({}, Tone::Muted)) {
    auto* form = new Form;
    const auto add = [&](const QString& label, const char* name, Member member, Range range, const QString& purpose) {
        auto* edit = new NumberEdit(range, NumberEdit::Kind::Whole);
        const Limit limit{member, edit, form->add(label, edit, name, purpose), purpose};
        connect(edit, &NumberEdit::valueEntered, this,
                [this, limit](std::optional<double> value) { enter(limit, value); });
        m_limits.append(limit);
    };
    add(tr("GPU temp target, °C"), "targetCelsius", &DeviceSettings::targetCelsius, limits::coreCelsius,
        tr("Mining is throttled above this."));
    add(tr("GPU temp cut-off, °C"), "cutoffCelsius", &DeviceSettings::cutoffCelsius, limits::coreCelsius,
        tr("It stops here until cool."));
    add(tr("VRAM temp cut-off, °C"), "memoryCutoffCelsius", &DeviceSettings::memoryCutoffCelsius, limits::memoryCelsius,
        tr("The same for its VRAM."));
    add(tr("Power target, W"), "targetWatts", &DeviceSettings::targetWatts, limits::watts, tr("Met by throttling."));
    m_protection->setObjectName("protection");
    column()->addWidget(m_protection);
    column()->addWidget(form);
    m_clocks->setObjectName("clocks");
    column()->addWidget(m_clocks);
}

void LimitsPanel::refresh(const DeviceSnapshot& device) {
    const bool isAnother = std::exchange(m_device, device).facts.id != device.facts.id;
    const DeviceSettings settings = m_model.settings().device(device.facts.id);
    const SensorReading& sensors = device.sensors;
    const std::array inForce{device.targetCelsius, device.cutoffCelsius, device.memoryCutoffCelsius,
                             std::optional<int>()};
    const std::array readings{Wording::celsius(sensors.coreCelsius), Wording::celsius(sensors.coreCelsius),
                              Wording::celsius(sensors.memoryCelsius), Wording::watts(sensors.powerWatts)};
    m_protection->showMessage(Tone::Warning, device.protection.translated());
    showClocks(sensors);
    for (qsizetype index = 0; index < m_limits.size(); ++index) {
        const Limit& limit = m_limits[index];
        const std::optional<int> chosen = settings.*limit.member;
        if (isAnother)
            limit.edit->resetValue(chosen);
        limit.edit->showValue(chosen);
        const bool isWatts = limit.member == &DeviceSettings::targetWatts;
        limit.edit->setPlaceholderText(isWatts                     ? tr("No limit")
                                       : inForce[index] && !chosen ? tr("Automatic (%1)").arg(*inForce[index])
                                                                   : tr("Automatic"));
        limit.field->setHint(readings[index] == Wording::missing()
                                 ? tr("The device gives no such reading, so this has no effect.")
                                 : limit.purpose + u' ' + tr("Now %1.").arg(readings[index]));
    }
}

void LimitsPanel::showClocks(const SensorReading& sensors) {
    QStringList facts;
    for (const auto& [reading, pattern] : {std::pair(sensors.coreMegahertz, tr("Core %L1 MHz")),
                                           {sensors.memoryMegahertz, tr("VRAM %L1 MHz")},
                                           {sensors.powerLimitWatts, tr("The GPU's own limit is %L1 W")}}) {
        if (reading)
            facts.append(pattern.arg(qRound(*reading)));
    }
    if (!sensors.throttleReasons.empty())
        facts.append(tr("It is throttling itself: %1").arg(translated(sensors.throttleReasons).join(", ")));
    m_clocks->showText(facts.join(" · "));
}

void LimitsPanel::enter(const Limit& limit, std::optional<double> value) {
    DeviceSettings changed = m_model.settings().device(m_device.facts.id);
    changed.*limit.member = value ? std::optional(qRound(*value)) : std::nullopt;
    const std::optional<int> cutoff = changed.cutoffCelsius ? changed.cutoffCelsius : m_device.cutoffCelsius;
    const bool isTarget = limit.member == &DeviceSettings::targetCelsius;
    const bool isCutoff = limit.member == &DeviceSettings::cutoffCelsius;
    if (value && (isTarget || isCutoff) && cutoff && changed.targetCelsius >= cutoff) {
        return limit.edit->refuse(isTarget
                                      ? tr("Type a target below the cut-off of %1 °C.").arg(*cutoff)
                                      : tr("Type a cut-off above the target of %1 °C.").arg(*changed.targetCelsius));
    }
    m_model.editDevice(m_device.facts.id, [&](DeviceSettings& device) { device = changed; });
}

} // namespace headframe
