#include "core/types/work/algorithm_traits.h"

namespace headframe {

QString whereItRuns(const AlgorithmTraits& algorithm) {
    return algorithm.title +
           (algorithm.runtime == Runtime::Native ? " runs on the processor itself" : " runs on OpenCL devices");
}

} // namespace headframe
