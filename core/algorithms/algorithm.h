#pragma once

#include "core/types/devices/device_facts.h"
#include "core/types/devices/tuning.h"
#include "core/types/utilities/result.h"
#include "core/types/work/algorithm_traits.h"
#include "core/types/work/job.h"

#include <stop_token>

// In names, "Dag" is whatever large data an algorithm reads: a DAG, Ergo's table or RandomX's dataset. Messages name
// the right one, by `AlgorithmTraits::dagKind`.

namespace headframe {

class Searcher;
struct SearcherSetup;

/// The CPU's answer at one chain point: slow, plain and trusted. Any number of threads may call it.
class Reference {
public:
    virtual ~Reference() = default;
    /// Where `input` has a nonce field, `nonce` replaces it.
    virtual Digest hash(QByteArrayView input, quint64 nonce) const = 0;
    /// What a device builds the DAG from, such as the light cache.
    virtual QByteArrayView dagSeed() const { return {}; }
};
using ReferencePtr = std::shared_ptr<const Reference>;

/// One proof-of-work function. Any number of threads may call it.
class Algorithm {
public:
    virtual ~Algorithm() = default;

    virtual const AlgorithmTraits& traits() const = 0;

    /// Refuses a point that lacks what the algorithm needs or lies beyond its limits. Quick.
    virtual Result<> check(const ChainPoint& point) const = 0;
    /// The height with the key that a pool would send for it.
    virtual ChainPoint pointAt(quint64 height) const = 0;
    /// The VRAM that the DAG takes at a checked point, or 0 where there is none.
    virtual quint64 dagBytes(const ChainPoint& point) const = 0;
    /// Less than that for an algorithm that can mine, slowly, without its DAG.
    virtual quint64 leastBytes(const ChainPoint& point) const { return dagBytes(point); }
    /// What a device holds beside the DAG while it builds it: the light cache.
    virtual quint64 cacheBytes(const ChainPoint& /*point*/) const { return 0; }
    /// The least that one hash reads of a DAG in VRAM, or 0.
    virtual quint32 dagBytesPerHash() const { return 0; }
    /// The first call in an epoch can take seconds. It fails on a bad point, and when stopped.
    virtual Result<ReferencePtr> reference(const ChainPoint& point, std::stop_token stop = {}) const = 0;

    virtual std::vector<TuningParameter> tuningSpace(const DeviceFacts& device) const = 0;
    virtual std::unique_ptr<Searcher> createSearcher(const SearcherSetup& setup) const = 0;
};
using AlgorithmPtr = std::shared_ptr<const Algorithm>;

} // namespace headframe
