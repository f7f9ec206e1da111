#pragma once

#include "core/algorithms/searcher.h"

#include <limits>

namespace headframe {

/// The same search for every variant of a kernel, so that their speeds and their finds can be compared.
struct TrialWork {
    QByteArray input;
    Target target;
    quint32 versionMask = 0;
    /// A trial that gets this far begins again.
    quint64 lastNonce = std::numeric_limits<quint32>::max();
};

/// The part of the time that a trial may hash, asked for as it goes.
using Duty = std::function<double()>;

struct TrialResult {
    /// While it hashed: throttling does not lower it.
    double hashrate = 0;
    /// Nonces from 0 up to here were searched.
    quint64 nonces = 0;
    std::vector<Candidate> candidates;
    Seconds throttledFor{};
    bool dropsCarries = false;
};

/// Searches as mining would, for a warm-up and then for `duration`, not counting the waits of throttling.
/// Throws `DeviceFailure`.
TrialResult runTrial(const StagePtr& stage, const TrialWork& work, Seconds duration, const std::stop_token& stop = {},
                     const Duty& duty = {});

/// Whether two trials found the same for the input itself, among the nonces that both searched. Kernels that drop
/// carries may differ in one find.
bool trialsAgree(const TrialWork& work, const TrialResult& first, const TrialResult& second);
/// Whether they agree but for the odd hardware error, as an overclocked GPU that mines well does with itself.
bool trialsMostlyAgree(const TrialWork& work, const TrialResult& first, const TrialResult& second);

} // namespace headframe
