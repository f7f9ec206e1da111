#pragma once

#include "core/doctor/placement.h"
#include "core/service/local_miner.h"
#include "core/service/pool_faults.h"

#include <QTemporaryDir>

namespace headframe::test {

/// A miner whose engine is played here: each enabled GPU mines on its profile's first pool that is up, at once.
struct PosedMiner {
    PosedMiner(const QTemporaryDir& folder, const Settings& settings, int gpus = 1, Face face = Face::Command)
        : miner(face, {folder.filePath("settings.json"), folder.filePath("cache"), folder.path()},
                Registry::standard(folder.filePath("cache")), std::make_unique<SettingsStore>(settings)) {
        for (int index = 0; index < gpus; ++index)
            facts.push_back({.id = QString("gpu%1").arg(index), .index = index, .type = DeviceType::Gpu});
        QObject::connect(&miner, &Miner::logged,
                         [this](const LogEntry& entry) { log += entry.text.english() + u'\n'; });
    }

    /// Lets time pass, and sends the snapshot that the settings in force lead to.
    void pass(std::chrono::seconds time = {}) {
        now = now.addSecs(time.count());
        const Settings settings = miner.settingsInForce();
        Snapshot snapshot{.time = now,
                          .devicesKnown = true,
                          .running = true,
                          .starts = 1,
                          .runningFor = runningFor += time,
                          .ownerPause = pause};
        for (const ProfileSettings& profile : settings.profiles) {
            ProfileSnapshot& shown =
                snapshot.profiles.emplace_back(ProfileSnapshot{profile.name, profile.algorithm, profile.practice});
            bool isServed = false;
            for (const PoolSettings& pool : profile.pools) {
                const bool serves = !downUrls.contains(pool.url) && !std::exchange(isServed, true);
                shown.pools.push_back({{poolLabel(pool), serves ? PoolState::Active : PoolState::Retrying}});
            }
        }
        const std::vector<DevicePlan> plans = placeDevices(settings, facts, miner.registry());
        for (size_t i = 0; i < facts.size(); ++i) {
            const bool mines = plans[i].enabled && !pause && !settings.lossPauses.contains(facts[i].id);
            hashes[i] += mines ? static_cast<quint64>(kHashrate * static_cast<double>(time.count())) : 0;
            snapshot.devices.push_back({.facts = facts[i],
                                        .enabled = plans[i].enabled,
                                        .profile = plans[i].profile,
                                        .state = mines ? DeviceState::Mining : DeviceState::Paused,
                                        .hashrate = mines ? std::optional(kHashrate) : std::nullopt,
                                        .totals = {.hashes = hashes[i]}});
        }
        miner.takeSnapshot(snapshot);
    }

    static constexpr double kHashrate = 1e6;
    /// A Monday.
    QDateTime now{{2027, 1, 4}, {12, 0}};
    std::function<QDateTime()> clock = [this] { return now; };
    QString log;
    QStringList downUrls;
    std::optional<OwnerPause> pause;
    std::vector<DeviceFacts> facts;
    std::map<size_t, quint64> hashes;
    Seconds runningFor{};
    LocalMiner miner;
};

} // namespace headframe::test
