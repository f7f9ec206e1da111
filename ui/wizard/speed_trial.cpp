#include "ui/wizard/speed_trial.h"

#include "core/status/recorder.h"
#include "ui/wording.h"

namespace headframe {
namespace {

/// Long enough for the engine's running average and the card's power to settle.
constexpr Seconds measuringTime{5};

bool hasFailed(const DeviceSnapshot& device) {
    return device.state == DeviceState::Recovering || device.state == DeviceState::Resting;
}

} // namespace

SpeedTrial::SpeedTrial(AppModel& model) : m_model(model) {
    connect(&model, &AppModel::snapshotChanged, this, &SpeedTrial::advance);
}

SpeedTrial::~SpeedTrial() {
    cancel();
}

void SpeedTrial::start(const Settings& base, const QList<Round>& rounds) {
    m_base = base;
    m_rounds = rounds;
    m_roundCount = rounds.size();
    m_roundStarted = false;
    m_steadySince.reset();
    m_measuredPart = 0;
    m_measured.clear();
    m_failures.clear();
    m_model.interrupt();
    advance();
}

void SpeedTrial::cancel() {
    if (isRunning())
        m_model.endInterruption();
    m_rounds.clear();
}

std::optional<Progress> SpeedTrial::progress() const {
    if (!isRunning())
        return {};
    const Status status = Wording::status(m_model.snapshot());
    const QString doing = m_steadySince                                            ? tr("measuring")
                          : m_model.snapshot().running && !status.detail.isEmpty() ? status.detail
                                                                                   : tr("starting");
    return Progress{Wording::algorithmTitle(m_model.registry(), m_rounds.first().algorithm) + ": " + doing,
                    (m_roundCount - m_rounds.size() + m_measuredPart) / m_roundCount};
}

SpeedTrial::Outcome SpeedTrial::outcome(const QString& algorithm, const std::vector<DeviceFacts>& devices) const {
    Snapshot together;
    for (const DeviceFacts& device : devices) {
        const auto measured = m_measured.find({algorithm, device.id});
        if (measured == m_measured.end())
            return {};
        if (!hasFailed(measured->second))
            together.devices.push_back(measured->second);
    }
    const GroupTotals totals = groupTotals(together, GroupSettings().name);
    return {totals.hashrate, totals.everyDeviceReportsWatts ? totals.watts : std::nullopt};
}

void SpeedTrial::advance() {
    if (!isRunning())
        return;
    if (!m_roundStarted) {
        if (!m_model.snapshot().running)
            beginRound();
    } else if (!m_model.isInTrial()) {
        // The owner pressed Stop or Start elsewhere.
        m_rounds.clear();
    } else if (m_model.snapshot().running) {
        measure();
    }
    emit changed();
}

void SpeedTrial::beginRound() {
    const Round& round = m_rounds.first();
    Settings settings = m_base;
    settings.groups = {{.algorithm = round.algorithm, .practice = true}};
    for (const DeviceSnapshot& device : m_model.snapshot().devices) {
        settings.devices[device.facts.id].group.clear();
        settings.devices[device.facts.id].enabled = round.deviceIds.contains(device.facts.id);
    }
    m_roundStarted = true;
    m_model.startTrial(settings);
}

void SpeedTrial::measure() {
    const Snapshot& snapshot = m_model.snapshot();
    Snapshot working = snapshot;
    std::erase_if(working.devices, [](const DeviceSnapshot& device) { return !device.enabled || hasFailed(device); });
    if (!std::ranges::all_of(working.devices, [](const auto& device) { return device.hashrate.has_value(); })) {
        m_steadySince.reset();
        return;
    }
    m_steadySince = m_steadySince.value_or(snapshot.runningFor);
    m_measuredPart = (snapshot.runningFor - *m_steadySince) / measuringTime;
    if (m_measuredPart < 1 && !working.devices.empty())
        return;

    const QString algorithm = m_rounds.takeFirst().algorithm;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (!device.enabled)
            continue;
        m_measured[{algorithm, device.facts.id}] = device;
        if (hasFailed(device))
            m_failures.append(Wording::deviceName(device.facts) + ". " + device.reason);
    }
    m_failures.removeDuplicates();
    m_roundStarted = false;
    m_steadySince.reset();
    m_measuredPart = 0;
    isRunning() ? m_model.interrupt() : m_model.endInterruption();
}

} // namespace headframe
