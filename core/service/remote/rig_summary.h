#pragma once

#include "core/service/miner.h"

namespace headframe {

enum class RigActivity {
    Stopped,
    /// Started, but no device hashes: it connects, builds a DAG, or has failed.
    Waiting,
    Mining,
    /// By its owner, by heat or by a rule.
    Paused,
    Measuring,
};

constexpr RigActivity lastOf(RigActivity) {
    return RigActivity::Measuring;
}

/// A profile that some device is set to mine.
struct ProfileSummary {
    QString name;
    /// Its identifier, or empty for a custom coin.
    QString coin;
    QString algorithm;
    bool practice = false;
    /// Host and port of the pool in use, or empty.
    QString pool;
    /// Who is paid by its enabled pools, first choice first. None for practice.
    Texts wallets;

    bool operator==(const ProfileSummary&) const = default;
};

/// What a list of rigs shows of one.
struct RigSummary {
    RigActivity activity = RigActivity::Stopped;
    std::vector<ProfileSummary> profiles;
    /// By algorithm, of those that are being hashed.
    std::map<QString, double> hashrates;
    /// The devices that are set to mine, and those of them that hash.
    int devices = 0;
    int devicesHashing = 0;
    std::optional<double> hottestCelsius;
    /// Such as `GPU 3`.
    QString hottestDevice;
    /// Of the devices that report their power.
    std::optional<double> watts;
    ShareCounts shares;
    /// The worst thing that needs the owner, as a sentence, or empty.
    Text trouble;
};

RigSummary summarize(const Miner& miner);

/// Who is paid by a profile's enabled pools, first choice first.
Texts walletsOf(const ProfileSettings& profile);

} // namespace headframe
