#pragma once

#include "core/algorithms/searcher.h"

namespace headframe::randomx {

std::vector<TuningParameter> processorParameters(const DeviceFacts& processor);

/// `algorithm` is RandomX, whose references are `Cache`s.
std::unique_ptr<Searcher> makeProcessorSearcher(const Algorithm& algorithm, const SearcherSetup& setup);

} // namespace headframe::randomx
