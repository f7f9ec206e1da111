#pragma once

#include "core/system/machine_lock.h"
#include "core/types/devices/device_facts.h"
#include "core/types/utilities/text.h"
#include "core/types/utilities/timing.h"

#include <vector>

namespace headframe {

/// One Headframe to a GPU. Claims of one process never keep each other out, and a processor needs none.
class GpuClaim {
public:
    /// Whether this process has the GPU now. Call it for as long as the GPU is wanted: it is cheap, and tries again
    /// about once a second.
    bool take(const DeviceFacts& device, Instant now);
    void release();
    /// Who had the GPU at the last try, such as `headframe-cli mine (process 4711, user anna)`. Empty if nobody did.
    Text otherUser() const;

private:
    bool isHolderRestarting(Instant now) const;

    std::vector<std::shared_ptr<const MachineLock>> m_locks;
    std::optional<LockHolder> m_holder;
    Instant m_holderSeenAt;
    Instant m_nextTry;
};

} // namespace headframe
