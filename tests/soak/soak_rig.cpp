#include "tests/soak/soak_rig.h"

#include "core/status/recorder.h"

#include <QEventLoop>
#include <QRegularExpression>

#include <cstdio>

namespace headframe::soak {
namespace {

using namespace std::chrono_literals;

constexpr size_t kMostProfiles = 3;
/// The history's clock runs this much faster than life.
constexpr qint64 kHistoryPace = 60;

class Thermometer : public Sensors {
public:
    Thermometer(bool simulated, std::shared_ptr<std::atomic<int>> hotDevice)
        : m_real(simulated ? nullptr : openSystemSensors()), m_hotDevice(std::move(hotDevice)) {}

    SensorReading read(const DeviceFacts& device) override {
        SensorReading reading = m_real ? m_real->read(device) : SensorReading{.powerWatts = 100};
        reading.coreCelsius = *m_hotDevice == device.index ? 105 : reading.coreCelsius.value_or(50);
        return reading;
    }

private:
    std::unique_ptr<Sensors> m_real;
    std::shared_ptr<std::atomic<int>> m_hotDevice;
};

} // namespace

SoakRig::SoakRig(Equipment chosen, SoakOptions given)
    : equipment(std::move(chosen)), options(std::move(given)), dice(options.seed),
      watch(std::make_shared<DeviceWatch>(std::min<Seconds>(options.duration / 20, 3s))) {
    for (const AlgorithmPtr& algorithm : equipment.algorithms) {
        pools.push_back(std::make_unique<JudgingPool>(algorithm, equipment.firstHashrate * equipment.shareTime.count(),
                                                      equipment.preparesSlowly, tally, dice));
    }
    engine.emplace(engineOptions());
    QObject::connect(&*engine, &Engine::snapshotReady, [this](const Snapshot& latest) { take(latest); });
    QObject::connect(&*engine, &Engine::logged, [this](const LogEntry& entry) { take(entry); });
}

EngineOptions SoakRig::engineOptions() const {
    std::vector<AlgorithmPtr> watched = equipment.algorithms;
    for (AlgorithmPtr& algorithm : watched)
        algorithm = watch->watch(algorithm);
    return {.registry = Registry(watched),
            .cacheFolder = equipment.cacheFolder,
            .stateFolder = options.stateFolder,
            .tuneAfter = std::nullopt,
            .tuningTime = 1s,
            .recoveryWaits = {20ms, 100ms, 300ms},
            .restTime = 1s,
            .snapshotInterval = 100ms,
            .openSensors = [simulated = equipment.simulated,
                            hot = hotDevice] { return std::make_unique<Thermometer>(simulated, hot); },
            .discover = equipment.discover,
            .poolTimings = {.login = 2s * equipment.poolPatience,
                            .probe = 1s * equipment.poolPatience,
                            .shareAnswer = equipment.simulated ? 1s * equipment.poolPatience : 10s,
                            .silence = 3s * equipment.poolPatience,
                            .patience = 100ms,
                            .firstRetry = 30ms,
                            .longestRetry = 500ms,
                            .refusedRetry = 500ms,
                            .probation = 300ms,
                            .linger = 200ms}};
}

bool SoakRig::waitUntil(const std::function<bool()>& done, Seconds patience) {
    const Instant deadline = steadyNow() + patience;
    while (!done() && steadyNow() < deadline)
        wait(20ms);
    return done();
}

void SoakRig::wait(Seconds time) {
    QEventLoop loop;
    QTimer::singleShot(std::chrono::round<std::chrono::milliseconds>(time), &loop, &QEventLoop::quit);
    loop.exec();
}

bool SoakRig::require(bool holds, const QString& complaint) {
    if (!holds && !broken.contains(complaint))
        broken << complaint;
    return holds;
}

bool SoakRig::await(const std::function<bool()>& holds, const QString& complaint) {
    // After one complaint, the next would only cost time.
    return broken.isEmpty() && require(waitUntil(holds, kPatience), complaint);
}

void SoakRig::mineThrough(LocalMiner& miner) {
    m_miner = &miner;
    QObject::connect(&miner, &LocalMiner::engineSettingsChanged, [this] { ++m_settingsApplied; });
    miner.connectTo(*engine);
    // It gets them from `take`, at the history's pace.
    QObject::disconnect(&*engine, &Engine::snapshotReady, &miner, nullptr);
    applySettings();
}

void SoakRig::chooseDevices() {
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (equipment.uses(device.facts) && device.facts.unusableBecause.isEmpty())
            devices.push_back(device.facts);
        fillHistory(History::deviceKey(device.facts.id));
    }
    resetSettings(0);
    for (const ProfileSettings& profile : settings.profiles)
        fillHistory(History::profileKey(profile.name));
}

// A history that is full from the start has no reason to grow.
void SoakRig::fillHistory(const QString& key) {
    for (size_t tier = History::tiers.size(); tier-- > 0;) {
        for (qint64 age = History::tiers.at(tier).capacity; age > 0; --age)
            history.add({key}, key, {.start = m_began.toSecsSinceEpoch() - age * History::tiers.at(tier).stepSeconds});
    }
}

void SoakRig::resetSettings(size_t firstAlgorithm) {
    settings = {.profiles = {}};
    for (size_t i = 0; i < std::min(kMostProfiles, devices.size()); ++i) {
        settings.profiles.push_back({.name = QString("profile %1").arg(i), .practice = false});
        pointAt(settings.profiles.back(), *pools[(firstAlgorithm + i) % pools.size()]);
    }
    for (const DeviceSnapshot& device : snapshot.devices)
        settings.devices[device.facts.id].enabled = false;
    for (size_t i = 0; i < devices.size(); ++i) {
        settings.devices[devices[i].id] = {.enabled = true,
                                           .profile = settings.profiles[i % settings.profiles.size()].name,
                                           .intensityPercent = options.intensityPercent,
                                           .tuning = equipment.tuning};
    }
    applySettings();
}

void SoakRig::pointAt(ProfileSettings& profile, const JudgingPool& pool) const {
    profile.algorithm = pool.algorithm();
    profile.pools = pool.addresses();
    if (const auto payee = equipment.payees.find(profile.algorithm); payee != equipment.payees.end()) {
        profile.coin = payee->second.coin;
        for (PoolSettings& each : profile.pools)
            each.user = payee->second.wallet;
    }
}

void SoakRig::applySettings() {
    if (m_miner) {
        m_miner->edit([this](Settings& owners) {
            owners.profiles = settings.profiles;
            owners.devices = settings.devices;
        });
        // The engine hears of it even if nothing changed, so that `isUpToDate` can follow its earlier messages.
        m_miner->adjustSettings("soak", [](Settings&) {});
    } else {
        ++m_settingsApplied;
        engine->applySettings(settings);
    }
    m_settingsAwaited = m_settingsApplied;
}

JudgingPool& SoakRig::poolOf(const ProfileSettings& profile) {
    return **std::ranges::find(pools, profile.algorithm, &JudgingPool::algorithm);
}

void SoakRig::suitDifficulty(JudgingPool& pool) {
    double hashrate = 0;
    for (const ProfileSnapshot& profile : snapshot.profiles) {
        if (profile.algorithm == pool.algorithm())
            hashrate += profileTotals(snapshot, profile.name).hashrate.value_or(0);
    }
    const double hashes = hashrate * equipment.shareTime.count() * dice.between(0.5, 2);
    if (hashrate > 0)
        pool.setHashesPerShare(std::max(hashes, 2.0));
}

ShareCounts SoakRig::engineShares() const {
    return snapshot.shares() += m_earlierShares;
}

void SoakRig::auditSamples(const History& samples, const QString& where) {
    Sample recorded;
    for (const auto& [id, series] : samples.series.asKeyValueRange()) {
        for (const Sample& sample : id.key.startsWith(History::deviceKey({})) ? series.byTier.back() : QList<Sample>())
            recorded += sample;
    }
    const ShareCounts counted = engineShares();
    require(recorded.accepted == counted.accepted &&
                recorded.lost == counted.rejected + counted.stale + counted.hardwareErrors,
            QString("The history %1 and the engine disagree on the shares.").arg(where));
}

void SoakRig::take(Snapshot latest) {
    latest.time = m_began.addMSecs(m_began.msecsTo(latest.time) * kHistoryPace);
    if (latest.starts != snapshot.starts)
        m_earlierShares += snapshot.shares();
    if (latest.starts != snapshot.starts || latest.running != snapshot.running)
        passOnSnapshot();
    // Into the series that are full already, whatever the algorithm.
    const Recording recording = recordingOf(snapshot, latest);
    for (const auto& [id, title, sample] : recording.samples)
        history.add({id.key}, title, sample);
    for (const Mark& mark : recording.marks)
        history.add(mark);
    snapshot = std::move(latest);
    // Of those that have queued up, the miner gets the last. Under a sanitizer it would otherwise never catch up, and
    // starve the pools, which share its thread.
    if (m_miner && !std::exchange(m_minerIsBehind, true))
        QTimer::singleShot(0, m_miner, [this] { passOnSnapshot(); });
}

void SoakRig::passOnSnapshot() {
    if (std::exchange(m_minerIsBehind, false) && m_miner)
        m_miner->takeSnapshot(snapshot);
}

void SoakRig::take(const LogEntry& entry) {
    const QString text = entry.text.english();
    if (options.printsLog && !text.startsWith("Share accepted"))
        std::fprintf(stderr, "%s %s: %s\n", qPrintable(entry.time.toString("mm:ss.zzz")), qPrintable(entry.source),
                     qPrintable(text));
    static const QRegularExpression explained(kInjected + "|many hardware errors|far more shares|pretended kernel");
    const bool fromDevice = std::ranges::count(devices, entry.source, labelOf) > 0;
    const bool stalled = equipment.simulated && text.contains("has not returned");
    if (entry.level == LogLevel::Error && fromDevice && !stalled && !text.contains(explained))
        require(false, entry.source + ": " + text);
}

} // namespace headframe::soak
