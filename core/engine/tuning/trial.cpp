#include "core/engine/tuning/trial.h"

#include "core/engine/worker/launch_pipeline.h"
#include "core/system/short_sleep.h"

namespace headframe {
namespace {

struct Comparison {
    qsizetype matched;
    qsizetype unmatched;
};

Comparison compareFinds(const TrialWork& work, const TrialResult& first, const TrialResult& second) {
    const auto shared = [&](std::vector<Candidate> candidates) {
        std::erase_if(candidates, [&](const Candidate& candidate) {
            return candidate.nonce >= std::min(first.nonces, second.nonces) || candidate.input != work.input;
        });
        return candidates;
    };
    const std::vector<Candidate> ours = shared(first.candidates);
    const std::vector<Candidate> theirs = shared(second.candidates);
    const auto common = std::ranges::count_if(
        ours, [&](const Candidate& candidate) { return std::ranges::count(theirs, candidate) > 0; });
    return {common, std::ssize(ours) + std::ssize(theirs) - 2 * common};
}

} // namespace

TrialResult runTrial(const StagePtr& stage, const TrialWork& work, Seconds duration, const std::stop_token& stop,
                     const Duty& duty) {
    // Launches need this many steps to grow to their full size.
    constexpr int warmUpLaunches = 7;
    Batch batch{rollVersions(work.input, work.versionMask, stage->facts().versions), work.target};
    LaunchPipeline pipeline;
    TrialResult trial{.dropsCarries = stage->facts().dropsCarries};
    const Instant started = steadyNow();
    int warmUpLeft = warmUpLaunches;
    Instant measuredFrom;
    double hashes = 0;
    bool hasWork = true;
    bool complete = true;

    while (hasWork || !pipeline.isEmpty()) {
        const double dutyNow = duty ? duty() : 1;
        pipeline.setDuty(dutyNow);
        while (const auto done = pipeline.collect()) {
            trial.throttledFor += dutyNow < 1 ? done->idleBefore : Seconds();
            const Instant finished = done->result.finished - trial.throttledFor;
            complete = complete && !done->result.overflowed && done->batch.firstNonce == trial.nonces;
            if (complete) {
                trial.nonces += done->batch.count;
                std::ranges::copy(done->result.candidates, std::back_inserter(trial.candidates));
            }
            if (warmUpLeft > 0) {
                measuredFrom = finished;
                warmUpLeft = measuredFrom - started < duration / 2 ? warmUpLeft - 1 : 0;
            } else if (hasWork && finished > measuredFrom) {
                // The last launch is left out, because it has the device to itself.
                hashes += static_cast<double>(done->batch.hashes());
                trial.hashrate = hashes / (finished - measuredFrom).count();
                hasWork = finished - measuredFrom < duration;
            }
        }
        batch.count = pipeline.nextCount(stage->facts(), batch);
        batch.count = static_cast<quint32>(std::min<quint64>(batch.count, work.lastNonce));
        if (batch.firstNonce > work.lastNonce - batch.count)
            batch.firstNonce = 0;
        hasWork = hasWork && !stop.stop_requested();
        if (hasWork && pipeline.wantsLaunch()) {
            pipeline.launch(stage, batch);
            batch.firstNonce += batch.count;
        }
        if (hasWork || !pipeline.isEmpty())
            sleepFor(pipeline.wakeAt(hasWork) - steadyNow());
    }
    return trial;
}

bool trialsAgree(const TrialWork& work, const TrialResult& first, const TrialResult& second) {
    return compareFinds(work, first, second).unmatched <= (first.dropsCarries || second.dropsCarries ? 1 : 0);
}

bool trialsMostlyAgree(const TrialWork& work, const TrialResult& first, const TrialResult& second) {
    // A wrong hash leaves a find unmatched on each side, so this allows one in ten, and one among a few.
    const auto [matched, unmatched] = compareFinds(work, first, second);
    return unmatched <= std::max<qsizetype>(matched / 5, std::min<qsizetype>(matched, 2));
}

} // namespace headframe
