#include "core/types/work/algorithm_traits.h"

namespace headframe {

Text whereItRuns(const AlgorithmTraits& algorithm) {
    return algorithm.runtime == Runtime::Native ? Text::tr("%1 runs on the processor itself.").arg(algorithm.title)
                                                : Text::tr("%1 runs on OpenCL devices.").arg(algorithm.title);
}

} // namespace headframe
