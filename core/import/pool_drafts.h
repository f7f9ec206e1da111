#pragma once

#include "core/import/option_roles.h"

#include <QMap>

namespace headframe {

constexpr size_t kMostPools = 64;
constexpr size_t kMostOptions = 2000;
constexpr qsizetype kLongestOption = 3000;

/// One pool's options. Its `Url` has scheme and port and, if it is valid, no login.
using PoolDraft = QMap<OptionRole, QString>;

struct Drafts {
    MinerBrand miner = MinerBrand::Other;
    /// First choice first.
    std::vector<PoolDraft> pools;
    /// The first value of each option that is not listed with a pool.
    PoolDraft shared;
    /// Every option, those of no pool among them.
    std::vector<ReadOption> options;
};

/// Works out which user, password and so on belong to which pool. The set-up must be within the limits.
Drafts draftPools(const MinerSetup& setup);

bool isWithinLimits(const MinerSetup& setup);
/// Whether it names a pool, or is nanominer's, which has pools of its own. `cmd -o file` is no miner, but one with a
/// faulty URL is, and so is one that is over the limits.
bool isMiner(const MinerSetup& setup);

} // namespace headframe
