#pragma once

#include "core/import/miner_setup.h"

#include <optional>

namespace headframe {

/// What an option of another miner is for.
enum class OptionRole {
    Url,
    Port,
    TlsPort,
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
    Priority,
    Algorithm,
    Coin,
    // These belong to no pool.
    Clocks,
    Heat,
    Devices,
    Fee,
    Other,
};

struct ReadOption {
    OptionRole role = OptionRole::Other;
    MinerOption option;
    /// Where the name says which pool it is for, as `-u1` and `-wal2` do.
    std::optional<int> poolNumber;
};

/// Miners give the same letter different meanings, so each option is judged by the program and by its neighbours.
/// An option that lists several pools comes back once for each.
std::vector<ReadOption> readRoles(const MinerOptions& options, MinerBrand miner);

/// Whether the word after it is its value even if that stands on the next line.
bool needsValue(const MinerOption& option);

} // namespace headframe
