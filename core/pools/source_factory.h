#pragma once

#include "core/pools/pool_limits.h"
#include "core/pools/work_source.h"
#include "core/settings/settings.h"
#include "core/types/utilities/result.h"
#include "core/types/work/algorithm_traits.h"

namespace headframe {

/// The pool or node that the settings describe, not yet started, or what `checkPool` has against them.
Result<std::unique_ptr<WorkSource>> createSource(const PoolSettings& pool, const ProfileSettings& profile,
                                                 const AlgorithmTraits& algorithm, const QString& stateFolder,
                                                 const PoolTimings& timings);

} // namespace headframe
