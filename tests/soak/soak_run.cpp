#include "tests/soak/soak_run.h"

#include "tests/soak/disturbances.h"
#include "tests/soak/footprint.h"
#include "tests/soak/soaked_service.h"

#include <cstdio>
#include <ctime>

namespace headframe::soak {
namespace {

using namespace std::chrono_literals;

constexpr double kStormPart = 0.75;
constexpr int kFewestStorms = 12;
constexpr Seconds kLongestStorm = 10s;
constexpr int kHaulSamples = 30;
constexpr double kCountSlack = 2;
/// Each connection remembers its last few thousand shares.
constexpr double kHaulSlackMebibytes = 6;

QJsonValue number(quint64 count) {
    return static_cast<qint64>(count);
}

class SoakRun {
public:
    SoakRun(const Equipment& equipment, const SoakOptions& options)
        : m_rig(equipment, options), m_sensors(equipment.simulated ? nullptr : openSystemSensors()) {}

    QJsonObject run() {
        m_rig.waitUntil([&] { return m_rig.snapshot.devicesKnown; }, kPatience);
        m_rig.chooseDevices();
        require(!m_rig.devices.empty(), "There is no such device.");
        if (m_rig.equipment.hasService())
            m_service.emplace(m_rig);
        const Seconds duration = m_rig.options.duration;
        const Seconds stormTime = std::min(kLongestStorm, duration * kStormPart / (m_service ? 1 : kFewestStorms));
        for (; m_rig.broken.isEmpty() && steadyNow() < m_began + duration * kStormPart; ++m_storms) {
            begin(m_storms);
            disturbFor(stormTime);
            finish();
            m_atRest.push_back(footprint());
            showProgress();
        }
        if (m_rig.broken.isEmpty())
            haul(duration * (1 - kStormPart));
        return report();
    }

private:
    void begin(size_t firstAlgorithm) {
        m_rig.resetSettings(firstAlgorithm);
        m_rig.engine->start();
        requireShares("after Start");
        if (m_service)
            m_service->probe();
    }

    void finish() {
        if (m_service)
            m_service->calmDown();
        calmDown(m_rig);
        requireShares("after its troubles had ended");
        stop();
        audit();
    }

    void haul(Seconds duration) {
        // Near the end of an epoch, the next one's caches would come and go.
        for (const auto& pool : m_rig.pools)
            pool->beginEpoch();
        begin(0);
        m_rig.isHauling = true;
        // The service must settle for each, which takes about a second.
        const int samples = m_service ? std::clamp(qRound(duration.count() / 2), 1, kHaulSamples) : kHaulSamples;
        for (int sample = 0; sample < samples; ++sample) {
            disturbFor(duration / samples);
            m_whileMining.push_back(footprint());
        }
        finish();
    }

    void disturbFor(Seconds duration) {
        for (const Instant end = steadyNow() + duration; steadyNow() < end;) {
            ++m_disturbances[disturb(m_rig)];
            if (m_service)
                ++m_disturbances[m_service->disturb()];
            m_rig.wait(m_rig.dice.between(0, 2) * m_rig.equipment.disturbanceTime);
        }
    }

    /// Every device must come to have a new share accepted.
    void requireShares(const QString& when) {
        m_rig.applySettings();
        m_rig.waitUntil([&] { return m_rig.isUpToDate(); }, kPatience);
        const Snapshot before = m_rig.snapshot;
        const auto lags = [&](const DeviceSnapshot& device) {
            return device.enabled && device.shares.accepted == before.devices.at(device.facts.index).shares.accepted;
        };
        const auto allHaveShares = [&] { return std::ranges::none_of(m_rig.snapshot.devices, lags); };
        for (const Instant end = steadyNow() + kPatience;
             !m_rig.waitUntil(allHaveShares, 500ms) && steadyNow() < end;) {
            for (const ProfileSettings& profile : m_rig.settings.profiles) {
                m_rig.suitDifficulty(m_rig.poolOf(profile));
                m_rig.poolOf(profile).issueJob(false);
            }
        }
        for (const DeviceSnapshot& device : m_rig.snapshot.devices) {
            require(!lags(device),
                    QString("%1 had no share accepted %2; it is %3. %4")
                        .arg(labelOf(device.facts), when, toString(device.state), device.reason.english()));
        }
    }

    void stop() {
        m_rig.engine->stop();
        const auto atRest = [&] {
            return !m_rig.snapshot.running && m_rig.watch->counts().workersAlive == 0 &&
                   std::ranges::all_of(m_rig.pools, &JudgingPool::isIdle);
        };
        if (!require(m_rig.waitUntil(atRest, kPatience), "A worker or a connection outlived Stop."))
            return;
        // This follows the workers' last messages through the engine.
        m_rig.applySettings();
        m_rig.waitUntil([&] { return m_rig.isUpToDate(); }, kPatience);
        for (const auto& pool : m_rig.pools)
            pool->forget();
    }

    void audit() {
        const ShareCounts engine = m_rig.engineShares();
        const DeviceWatch::Counts devices = m_rig.watch->counts();
        const PoolTally& pools = m_rig.tally;
        const quint64 lost = engine.rejected + engine.stale + engine.hardwareErrors;
        m_rig.broken << pools.offences;
        require(devices.foundAgain == 0, "A nonce was searched twice.");
        require(devices.found == engine.accepted + lost, "The shares found and the shares counted differ.");
        require(engine.hardwareErrors == devices.corrupted, "The hardware errors are not the corrupted shares.");
        require(pools.acceptedAndRead <= engine.accepted && engine.accepted <= pools.accepted,
                "The engine and the pools disagree on the accepted shares.");
        require(pools.rejectedAndRead <= engine.rejected && engine.rejected <= pools.rejected,
                "The engine and the pools disagree on the rejected shares.");
        require(pools.staleAndRead <= engine.stale && pools.received <= devices.found - devices.corrupted,
                "The pools received shares that the engine did not count.");
        m_rig.auditSamples(m_rig.history, "in memory");
        if (m_service)
            m_service->audit();
    }

    Footprint footprint() {
        if (m_service)
            m_service->tidy();
        Footprint held = measureFootprint();
        for (const char* name : {"heap_mib", "resident_mib"})
            held[name] -= m_service ? m_service->samplesMebibytes() : 0;
        for (const DeviceFacts& device : m_rig.devices) {
            if (const auto free = m_sensors ? m_sensors->read(device).freeMemoryBytes : std::nullopt;
                free && device.isUsableGpu() && !m_rig.snapshot.running)
                held["card_mib"] += (static_cast<double>(device.memoryBytes) - static_cast<double>(*free)) / (1 << 20);
        }
        return held;
    }

    QJsonObject judgeGrowth(const std::vector<Footprint>& samples, const QString& when, double extraMebibytes) {
        QJsonObject shown{{"samples", number(samples.size())}};
        for (const auto& [name, trend] : trendsOf(samples)) {
            const bool isMemory = name.endsWith("_mib");
            const double slack = isMemory ? m_rig.equipment.memorySlackMebibytes + extraMebibytes : kCountSlack;
            shown[name] = QJsonArray{std::round(trend.earlier * 100) / 100, std::round(trend.later * 100) / 100};
            require(trend.later <= trend.earlier + slack || (isMemory && !m_rig.options.judgesMemory),
                    QString("%1 grew %2.").arg(name, when));
        }
        return shown;
    }

    void showProgress() const {
        QString line = QString("%1 s, %2, %3 shares:")
                           .arg(qRound((steadyNow() - m_began).count()))
                           .arg(m_rig.settings.profiles.front().algorithm)
                           .arg(m_rig.watch->counts().found);
        for (const auto& [name, value] : m_atRest.back())
            line += QString(" %1 %2").arg(name).arg(value, 0, 'g', 5);
        std::fprintf(stderr, "%s\n", qPrintable(line));
    }

    QJsonObject report() {
        const ShareCounts engine = m_rig.engineShares();
        const DeviceWatch::Counts devices = m_rig.watch->counts();
        const PoolTally& pools = m_rig.tally;
        QJsonObject disturbances;
        for (const auto& [name, count] : m_disturbances)
            disturbances[name] = count;
        QJsonObject shown{{"run", QJsonObject{{"seed", number(m_rig.options.seed)},
                                              {"seconds", qRound((steadyNow() - m_began).count())},
                                              {"cpu_seconds", number(std::clock() / CLOCKS_PER_SEC)},
                                              {"storms", number(m_storms)}}},
                          {"disturbances", disturbances},
                          {"devices", QJsonObject{{"count", number(m_rig.devices.size())},
                                                  {"workers", number(devices.workers)},
                                                  {"stages", number(devices.stages)},
                                                  {"faults", number(devices.faults)},
                                                  {"found", number(devices.found)},
                                                  {"corrupted", number(devices.corrupted)}}},
                          {"engine", QJsonObject{{"accepted", number(engine.accepted)},
                                                 {"rejected", number(engine.rejected)},
                                                 {"stale", number(engine.stale)},
                                                 {"miscomputed", number(engine.hardwareErrors)}}},
                          {"pools", QJsonObject{{"jobs", number(pools.jobs)},
                                                {"blocks", number(pools.blocks)},
                                                {"epoch_changes", number(pools.epochChanges)},
                                                {"logins", number(pools.logins)},
                                                {"received", number(pools.received)},
                                                {"received_by_backups", number(pools.receivedByBackups)},
                                                {"accepted", number(pools.accepted)},
                                                {"accepted_and_read", number(pools.acceptedAndRead)},
                                                {"rejected", number(pools.rejected)},
                                                {"rejected_and_read", number(pools.rejectedAndRead)},
                                                {"stale", number(pools.stale)},
                                                {"invalid_or_twice", pools.offences.size()}}},
                          {"held_at_rest", judgeGrowth(m_atRest, "from Stop to Stop", 0)},
                          {"held_while_mining", judgeGrowth(m_whileMining, "while mining", kHaulSlackMebibytes)}};
        if (m_service)
            shown["service"] = m_service->finish();
        m_rig.broken.removeDuplicates();
        shown["broken"] = QJsonArray::fromStringList(m_rig.broken);
        return shown;
    }

    bool require(bool holds, const QString& complaint) { return m_rig.require(holds, complaint); }

    const Instant m_began = steadyNow();
    SoakRig m_rig;
    std::optional<SoakedService> m_service;
    const std::unique_ptr<Sensors> m_sensors;
    size_t m_storms = 0;
    std::map<QString, int> m_disturbances;
    std::vector<Footprint> m_atRest;
    std::vector<Footprint> m_whileMining;
};

} // namespace

QJsonObject runSoak(const Equipment& equipment, const SoakOptions& options) {
    return SoakRun(equipment, options).run();
}

} // namespace headframe::soak
