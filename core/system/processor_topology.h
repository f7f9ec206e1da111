#pragma once

#include <QtGlobal>

namespace headframe {

/// The part of the processor that this process may run on.
struct ProcessorTopology {
    quint32 threads = 1;
    quint32 cores = 1;
    /// The last cache level, and the level before it where that is large enough to be no mere copy.
    quint64 cacheBytes = 0;
};

ProcessorTopology readProcessorTopology();

} // namespace headframe
