#include "core/service/parts/speed_meter.h"

namespace headframe {
namespace {

/// Long enough for the engine's running average and the GPU's power to settle.
constexpr Seconds kMeasuringTime{5};

bool hasFailed(const DeviceSnapshot& device) {
    return device.state == DeviceState::Recovering || device.state == DeviceState::Resting;
}

} // namespace

SpeedMeter::SpeedMeter(LocalMiner& miner) : m_miner(miner) {
    connect(&miner, &Miner::snapshotChanged, this, &SpeedMeter::advance);
    miner.serve<request::Measure>([this](const request::Measure& wanted, const Caller&, const auto& answer) {
        if (wanted.rounds.empty())
            return answer(fail(QCoreApplication::translate("Miner", "There is nothing to measure.")));
        m_rounds.assign(wanted.rounds.begin(), wanted.rounds.end());
        m_roundCount = m_rounds.size();
        m_roundStarted = false;
        m_steadySince.reset();
        m_speeds.clear();
        m_miner.interrupt();
        advance();
        answer(Done());
    });
    miner.serve<request::CancelMeasuring>([this](const request::CancelMeasuring&, const Caller&, const auto& answer) {
        if (!std::exchange(m_rounds, {}).empty())
            m_miner.endInterruption();
        publish();
        answer(Done());
    });
}

void SpeedMeter::advance() {
    if (m_rounds.empty())
        return;
    if (!m_roundStarted) {
        if (!m_miner.snapshot().running)
            beginRound();
    } else if (!m_miner.state().isMeasuring) {
        // The owner pressed Stop or Start.
        m_rounds.clear();
    } else if (m_miner.snapshot().running) {
        measure();
    }
    publish();
}

void SpeedMeter::beginRound() {
    const MeasuringRound& round = m_rounds.front();
    Settings settings = m_miner.settings();
    settings.groups = {{.algorithm = round.algorithm, .practice = true}};
    for (const DeviceSnapshot& device : m_miner.snapshot().devices) {
        settings.devices[device.facts.id].group.clear();
        settings.devices[device.facts.id].enabled = round.deviceIds.contains(device.facts.id);
    }
    m_roundStarted = true;
    m_miner.startMeasuring(settings);
}

void SpeedMeter::measure() {
    const Snapshot& snapshot = m_miner.snapshot();
    const auto works = [](const DeviceSnapshot& device) { return device.enabled && !hasFailed(device); };
    if (std::ranges::any_of(snapshot.devices, [&](const auto& device) { return works(device) && !device.hashrate; })) {
        m_steadySince.reset();
        return;
    }
    m_steadySince = m_steadySince.value_or(snapshot.runningFor);
    if (snapshot.runningFor - *m_steadySince < kMeasuringTime && std::ranges::any_of(snapshot.devices, works))
        return;

    const QString& algorithm = m_rounds.front().algorithm;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (works(device))
            m_speeds.push_back({algorithm, device.facts.id, device.hashrate, device.sensors.powerWatts});
        else if (device.enabled)
            m_speeds.push_back({.algorithm = algorithm, .deviceId = device.facts.id, .failure = device.reason});
    }
    m_rounds.pop_front();
    m_roundStarted = false;
    m_steadySince.reset();
    m_rounds.empty() ? m_miner.endInterruption() : m_miner.interrupt();
}

void SpeedMeter::publish() {
    Measuring measuring{.isSteady = m_steadySince.has_value(), .speeds = m_speeds};
    if (!m_rounds.empty()) {
        const double part = m_steadySince ? (m_miner.snapshot().runningFor - *m_steadySince) / kMeasuringTime : 0;
        measuring.algorithm = m_rounds.front().algorithm;
        measuring.fraction = (m_roundCount - m_rounds.size() + part) / m_roundCount;
    }
    m_miner.publish(measuring);
}

} // namespace headframe
