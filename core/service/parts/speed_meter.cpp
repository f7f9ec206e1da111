#include "core/service/parts/speed_meter.h"

#include "core/algorithms/vram.h"
#include "core/types/utilities/outside_text.h"
#include "core/types/utilities/units.h"

namespace headframe {
namespace {

/// A GPU's power is read once a second, as its average over the second before. With nine algorithms, and their DAGs to
/// build, this makes about a minute.
constexpr Seconds kMeasuringTime{3};
/// For a GPU that is too hot to begin.
constexpr Seconds kLongestPause{60};
/// Each light cache takes about 100 MB until its round is over.
constexpr size_t kRoundsWarmed = 3;

bool hasFailed(const DeviceSnapshot& device, Seconds runningFor) {
    return device.state == DeviceState::Recovering || device.state == DeviceState::AwaitingRetry ||
           device.usedElsewhere || (device.state == DeviceState::Paused && runningFor > kLongestPause);
}

} // namespace

std::vector<MeasuringRound> roundsForAllCoins(const ProfitBasis& basis, const ProfitTable& table) {
    std::vector<MeasuringRound> rounds;
    std::map<QString, QStringList> planned;
    for (const Coin& coin : knownCoins()) {
        MeasuringRound round{coin.algorithm};
        for (const ProfitDevice& device : basis.devices) {
            const bool counts = std::ranges::find(table.devices, device.id, &DeviceProfits::id) != table.devices.end();
            if (counts && device.coins.contains(coin.id) && !planned[coin.algorithm].contains(device.id))
                round.deviceIds.append(device.id);
        }
        planned[coin.algorithm].append(round.deviceIds);
        if (!round.deviceIds.isEmpty())
            rounds.push_back(round);
    }
    return rounds;
}

Texts describeFailures(const Measuring& measuring, const Snapshot& snapshot) {
    Texts lines;
    for (const DeviceSnapshot& device : snapshot.devices) {
        for (const MeasuredSpeed& speed : measuring.speeds) {
            if (speed.deviceId != device.facts.id || speed.hashrate)
                continue;
            const Text line = Text::join({Text::verbatim(labelOf(device.facts)), oneLine(speed.failure, 600)}, ": ");
            if (std::ranges::count(lines, line) == 0)
                lines.push_back(line);
        }
    }
    return lines;
}

SpeedMeter::SpeedMeter(LocalMiner& miner) : m_miner(miner) {
    connect(&miner, &Miner::snapshotChanged, this, &SpeedMeter::advance);
    miner.serve<request::Measure>([this](const request::Measure& wanted, const Caller&, const auto& answer) {
        if (wanted.rounds.empty())
            return answer(fail(Text::tr("There is nothing to measure.")));
        for (const MeasuringRound& round : wanted.rounds) {
            if (const Result<AlgorithmPtr> known = m_miner.registry().find(round.algorithm); !known)
                return answer(fail(known.error().message));
        }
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
        cancel();
        answer(Done());
    });
    connect(&miner, &LocalMiner::wishChanged, this, &SpeedMeter::cancel);
}

void SpeedMeter::cancel() {
    if (std::exchange(m_rounds, {}).empty())
        return;
    m_miner.endInterruption();
    publish();
}

void SpeedMeter::advance() {
    if (m_rounds.empty())
        return;
    if (!m_roundStarted) {
        if (!m_miner.snapshot().running)
            beginRound();
    } else if (m_miner.snapshot().running) {
        measure();
    }
    publish();
}

void SpeedMeter::beginRound() {
    const MeasuringRound& round = m_rounds.front();
    Settings settings = m_miner.settingsInForce();
    settings.lossPauses.clear();
    settings.profiles = {{.algorithm = round.algorithm, .practice = true}};
    for (const DeviceSnapshot& device : m_miner.snapshot().devices) {
        DeviceSettings& own = settings.devices[device.facts.id];
        own.profile.clear();
        own.enabled = round.deviceIds.contains(device.facts.id);
        own.intensityPercent = 100;
    }
    m_roundStarted = true;
    m_miner.startMeasuring(settings);
}

void SpeedMeter::measure() {
    const Snapshot& snapshot = m_miner.snapshot();
    const auto works = [&](const DeviceSnapshot& device) {
        return device.enabled && !hasFailed(device, snapshot.runningFor);
    };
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

void SpeedMeter::warmCaches() {
    std::vector<AlgorithmPtr> wanted;
    for (size_t index = 0; index < std::min(kRoundsWarmed, m_rounds.size()); ++index) {
        const MeasuringRound& round = m_rounds[index];
        const AlgorithmPtr algorithm = m_miner.registry().find(round.algorithm).value_or(nullptr);
        // With any other device in the round, practice is at the chain's start, whose cache is small.
        const auto allowsTodaysDag = [&](const DeviceSnapshot& device) {
            const ChainPoint today = algorithm->pointAt(algorithm->traits().typicalHeight);
            return !round.deviceIds.contains(device.facts.id) ||
                   (device.facts.isUsableGpu() && vramFit(*algorithm, today, device.facts).fits());
        };
        if (algorithm && std::ranges::all_of(m_miner.snapshot().devices, allowsTodaysDag))
            wanted.push_back(algorithm);
    }
    m_caches.keepWarm(wanted);
}

void SpeedMeter::publish() {
    warmCaches();
    Measuring measuring{.isSteady = m_steadySince.has_value(), .speeds = m_speeds};
    if (!m_rounds.empty()) {
        const double part = m_steadySince ? (m_miner.snapshot().runningFor - *m_steadySince) / kMeasuringTime : 0;
        measuring.algorithm = m_rounds.front().algorithm;
        measuring.fraction = (m_roundCount - m_rounds.size() + part) / m_roundCount;
    }
    m_miner.publish(measuring);
}

} // namespace headframe
