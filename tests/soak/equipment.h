#pragma once

#include "core/algorithms/algorithm.h"
#include "core/opencl/discovery.h"
#include "core/types/utilities/timing.h"

namespace headframe::soak {

struct Payee {
    QString coin;
    QString wallet;
};

/// The devices and algorithms of a run, and the pace that they can follow.
struct Equipment {
    std::vector<AlgorithmPtr> algorithms;
    std::function<Discovery()> discover;
    std::function<bool(const DeviceFacts&)> uses;
    /// As `DeviceSettings::tuning`.
    std::map<QString, Tuning> tuning;
    QString cacheFolder;
    bool simulated = false;
    /// Each new program, DAG or kernel variant costs so much that only a few are visited.
    bool preparesSlowly = false;
    /// The mean time between two disturbances, and between two shares of a pool.
    Seconds disturbanceTime{};
    Seconds shareTime{};
    /// How many times longer the pools are waited for, since they share their thread with the service.
    int poolPatience = 1;
    /// Plain jobs for every ten other disturbances. A real device needs time to come back from a restart.
    size_t jobsInTen = 10;
    /// Assumed until the devices have shown their own.
    double firstHashrate = 0;
    /// What memory may vary by, for the drivers' and the allocator's own reasons.
    double memorySlackMebibytes = 0;
    /// By algorithm. Only the service cares what is mined, and for whom.
    std::map<QString, Payee> payees;

    bool hasService() const { return !payees.empty(); }
};

/// `kind` is as `--device` takes it. With no `algorithms`, all that suit it.
Result<Equipment> equip(const QString& kind, const QStringList& algorithms, const QString& scratchFolder);

} // namespace headframe::soak
