#pragma once

#include "core/import/miner_setup.h"

namespace headframe {

/// What an option of another miner is for.
enum class OptionRole {
    Url,
    Port,
    User,
    Password,
    UserAndPassword,
    Worker,
    Tls,
    Fingerprint,
    Proxy,
    PayoutAddress,
    Daemon,
    Nicehash,
    Enabled,
    Algorithm,
    Coin,
    // These are left out.
    Clocks,
    Devices,
    Fee,
    Other,
};

struct ReadOption {
    OptionRole role = OptionRole::Other;
    MinerOption option;
};

/// Miners give the same letter different meanings, so each option is judged by the program and by its neighbours.
std::vector<ReadOption> readRoles(const MinerOptions& options, const QString& program);

} // namespace headframe
