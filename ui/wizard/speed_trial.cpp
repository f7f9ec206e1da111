#include "ui/wizard/speed_trial.h"

#include "ui/wording.h"

namespace headframe {

SpeedTrial::SpeedTrial(AppModel& model) : m_model(model) {
    connect(&model.miner(), &Miner::topicChanged, this, [this](const QString& name) {
        if (name != Measuring::name)
            return;
        m_measuring = m_model.miner().topic<Measuring>();
        emit changed();
    });
}

SpeedTrial::~SpeedTrial() {
    const QSignalBlocker nobodyListens(this);
    cancel();
}

void SpeedTrial::start(const std::vector<MeasuringRound>& rounds) {
    m_model.miner().command(request::Measure{rounds});
}

void SpeedTrial::cancel() {
    if (isRunning())
        m_model.miner().command(request::CancelMeasuring());
}

std::optional<Progress> SpeedTrial::progress() const {
    if (!isRunning())
        return {};
    const Status status = Wording::status(m_model.snapshot());
    const QString doing = m_measuring.isSteady                                     ? tr("measuring")
                          : m_model.snapshot().running && !status.detail.isEmpty() ? status.detail
                                                                                   : tr("starting");
    return Progress{Wording::algorithmTitle(m_model.registry(), m_measuring.algorithm) + ": " + doing,
                    m_measuring.fraction};
}

SpeedTrial::Outcome SpeedTrial::outcome(const QString& algorithm, const std::vector<DeviceFacts>& devices) const {
    Outcome together;
    bool allReportWatts = true;
    for (const DeviceFacts& device : devices) {
        const auto speed = std::ranges::find_if(m_measuring.speeds, [&](const MeasuredSpeed& each) {
            return each.algorithm == algorithm && each.deviceId == device.id;
        });
        if (speed == m_measuring.speeds.end())
            return {};
        if (!speed->hashrate)
            continue;
        together = {together.hashrate.value_or(0) + *speed->hashrate,
                    together.watts.value_or(0) + speed->watts.value_or(0)};
        allReportWatts = allReportWatts && speed->watts;
    }
    return {together.hashrate, allReportWatts ? together.watts : std::nullopt};
}

QStringList SpeedTrial::failures() const {
    QStringList lines;
    for (const DeviceSnapshot& device : m_model.snapshot().devices) {
        for (const MeasuredSpeed& speed : m_measuring.speeds) {
            if (speed.deviceId == device.facts.id && !speed.hashrate)
                lines.append(Wording::deviceName(device.facts) + ". " + speed.failure);
        }
    }
    lines.removeDuplicates();
    return lines;
}

} // namespace headframe
