#pragma once

#include "core/algorithms/registry.h"
#include "core/settings/settings.h"

namespace headframe {

/// What is wrong with a pool as written, by the field that it belongs at. Empty texts mean no fault.
struct PoolFaults {
    Text url;
    Text user;
    Text coinbaseAddress;
    Text proxy;
    Text fingerprint;
    /// What no single field is to blame for.
    Text other;

    static PoolFaults find(const PoolSettings& pool, const ProfileSettings& profile, const Registry& registry);
    bool any() const { return *this != PoolFaults(); }
    bool operator==(const PoolFaults&) const = default;
};

bool isSoloNode(const PoolSettings& pool);
/// The title and the name of each dialect that can carry the algorithm.
QList<std::pair<Text, QString>> dialectChoices(const AlgorithmTraits& algorithm);
/// Host and port, never credentials.
QString poolLabel(const PoolSettings& pool);
/// The wallet or account that is paid, in words where a node pays its own address.
Text payeeLabel(const PoolSettings& pool);

} // namespace headframe
