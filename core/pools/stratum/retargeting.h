#pragma once

#include "core/types/work/job.h"

namespace headframe::stratum {

/// Decides whether a harder target that comes without a job applies to the present one. Stratum says that it waits for
/// the next job, and pools that keep to that credit a harder share no higher. Others judge by it at once. So it is
/// applied before the first share, where it is the difficulty that the login asked for, and later once the pool has
/// rejected a share that missed it.
class Retargeting {
public:
    explicit Retargeting(ByteOrder hashOrder) : m_hashOrder(hashOrder) {}

    /// The pool's job with the target to mine it at.
    JobPtr takeJob(const JobPtr& job);
    /// These two give the present job with another target, or null when nothing changes.
    JobPtr takeTarget(const Target& target);
    JobPtr takeRejection(const Share& share);

    void noteShareSent() { m_sentAny = true; }
    /// The share misses the hardest target that the pool can be judging by.
    bool missesTarget(const Share& share) const;

private:
    Target hardest() const;
    JobPtr jobToMine();
    JobPtr jobIfChanged();

    ByteOrder m_hashOrder;
    /// As the pool gave it.
    JobPtr m_job;
    Target m_mined;
    std::optional<Target> m_announced;
    bool m_applies = false;
    bool m_judgesAtOnce = false;
    bool m_sentAny = false;
};

} // namespace headframe::stratum
