#pragma once

#include "core/algorithms/randomx/library.h"
#include "core/algorithms/searcher.h"

namespace headframe::randomx {

/// A stage on the processor: one thread for each machine, all drawing nonces from the oldest launch that has any left.
/// `memory` is what the machines read, and is kept until they are gone.
StagePtr makeHashingThreads(StageFacts facts, std::shared_ptr<const void> memory, std::vector<Machine> machines,
                            const std::function<void()>& atThreadStart);

} // namespace headframe::randomx
