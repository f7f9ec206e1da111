#include "core/engine/tuning/tuner.h"

#include "core/algorithms/spot_check.h"

namespace headframe {
namespace {

/// A smaller gain is noise.
constexpr double kLeastGain = 1.01;
/// Of the time, for trying variants. The rest confirms the winner.
constexpr double kScreeningShare = 0.6;
/// Enough for a variant that skips a tenth of its work to stand out.
constexpr double kFindsPerTrial = 100;
/// More tells nothing new, and a trial shows no progress, so a very long one would be taken for a stall.
constexpr Seconds kLargestBudget = std::chrono::minutes(10);

struct Change {
    QString name;
    int value;
};

/// Every parameter's second value, then every third one, so that a short budget reaches all parameters.
std::vector<Change> changesToTry(const std::vector<TuningParameter>& space) {
    std::vector<Change> changes;
    for (size_t rank = 1, before = ~0U; before != changes.size(); ++rank) {
        before = changes.size();
        for (const TuningParameter& parameter : space) {
            if (parameter.tunable && rank < parameter.values.size())
                changes.push_back({parameter.name, parameter.values[rank]});
        }
    }
    return changes;
}

/// One tuning run.
class Tuner {
public:
    Tuner(Searcher& searcher, ChainPoint point, Seconds budget, const PrepareControl& control, const Duty& duty)
        : m_searcher(searcher), m_point(std::move(point)), m_budget(budget), m_control(control), m_duty(duty) {}

    std::optional<TuningResult> run(const AlgorithmTraits& traits, const std::vector<TuningParameter>& space) {
        m_stage = m_searcher.prepare(m_point, {}, m_control);
        if (!m_stage)
            return std::nullopt;
        // Keeps the light cache in memory between stages.
        const ReferencePtr reference = m_stage->facts().reference;
        const Tuning defaults = m_stage->facts().tuning;
        m_began = steadyNow();
        m_work = {randomInput(traits), Target(), traits.rollsVersions ? 0x1fffe000U : 0, traits.layout.lastNonce()};
        const double roughRate = measure(defaults, shortTrial() / 2).hashrate;
        m_work.target = Target::fromExpectedHashes(std::max(roughRate * shortTrial().count() / kFindsPerTrial, 4.0));

        TuningResult result = screen(defaults, changesToTry(space));
        if (result.values != defaults)
            confirm(result, defaults);
        for (const TuningParameter& parameter : space) {
            if (!parameter.tunable)
                result.values.erase(parameter.name);
        }
        return m_control.stop.stop_requested() ? std::nullopt : std::optional(result);
    }

private:
    Seconds shortTrial() const { return m_budget / 60; }

    /// Short trials, each on a GPU that has just idled through a compile.
    TuningResult screen(const Tuning& defaults, const std::vector<Change>& changes) {
        const TrialResult baseline = measure(defaults, shortTrial());
        TuningResult best{defaults, baseline.hashrate, baseline.hashrate, 1, 0};
        for (const Change& change : changes) {
            if (m_control.stop.stop_requested() || steadyNow() - m_began > m_budget * kScreeningShare)
                break;
            Tuning variant = best.values;
            variant[change.name] = change.value;
            ++best.tried;
            const std::optional<TrialResult> trial = tryVariant(variant);
            if (!trial || !trialsAgree(m_work, baseline, *trial)) {
                requireWorkingDevice(defaults, baseline);
                ++best.discarded;
            } else if (trial->hashrate > best.hashrate * kLeastGain) {
                best.values = m_stage->facts().tuning;
                best.hashrate = trial->hashrate;
            }
        }
        return best;
    }

    std::optional<TrialResult> tryVariant(const Tuning& variant) {
        try {
            return measure(variant, shortTrial());
        } catch (const DeviceFailure& failure) {
            if (failure.kind == FaultKind::Stall)
                throw;
            return std::nullopt;
        }
    }

    /// Drivers give the same errors for a faulty variant and a lost device. The variant is to blame only if the
    /// defaults still work.
    void requireWorkingDevice(const Tuning& defaults, const TrialResult& baseline) {
        if (!trialsMostlyAgree(m_work, baseline, measure(defaults, shortTrial() / 4))) {
            throw DeviceFailure(FaultKind::WrongResults,
                                Text::tr("The device began to compute wrongly while it was tuned."),
                                Text::tr("Lower the overclock, above all of the VRAM."));
        }
    }

    /// A GPU at its power limit ranks kernels otherwise than a rested one, and its clocks drift. So the winner meets
    /// the defaults again, back to back and in a symmetric order, after a warm-up.
    void confirm(TuningResult& result, const Tuning& defaults) {
        constexpr std::array winnersTurns{true, false, false, true, false, true, true, false};
        const Seconds left = std::max(m_budget - (steadyNow() - m_began), m_budget * (1 - kScreeningShare));
        // Each turn also spends a part of its time warming up.
        const Seconds turnTime = left / (2 * winnersTurns.size());
        // Preparing a stage anew would let the GPU idle before each turn.
        m_keepsStages = true;
        measure(result.values, turnTime);
        measure(defaults, 3 * turnTime);
        result.hashrate = result.defaultHashrate = 0;
        for (const bool winnersTurn : winnersTurns) {
            const double hashrate = measure(winnersTurn ? result.values : defaults, turnTime).hashrate;
            (winnersTurn ? result.hashrate : result.defaultHashrate) += hashrate * 2 / winnersTurns.size();
        }
        if (result.hashrate <= result.defaultHashrate * kLeastGain) {
            result.values = defaults;
            result.hashrate = result.defaultHashrate;
        }
    }

    TrialResult measure(const Tuning& tuning, Seconds duration) {
        PrepareControl quiet = m_control;
        quiet.progress = [this](const Progress&) {
            m_control.progress({Text::tr("Tuning"), std::min((steadyNow() - m_began) / m_budget, 1.0)});
        };
        quiet.progress({});
        const auto kept = m_kept.find(tuning);
        m_stage = kept == m_kept.end() ? nullptr : kept->second;
        if (!m_stage && !m_control.stop.stop_requested())
            m_stage = m_searcher.prepare(m_point, tuning, quiet);
        if (m_stage && m_keepsStages && !m_stage->facts().hasScratch)
            m_kept[tuning] = m_stage;
        TrialResult trial = m_stage ? runTrial(m_stage, m_work, duration, m_control.stop, m_duty) : TrialResult();
        m_began += trial.throttledFor;
        return trial;
    }

    Searcher& m_searcher;
    const ChainPoint m_point;
    const Seconds m_budget;
    const PrepareControl& m_control;
    const Duty& m_duty;
    /// Moved on by the waits of throttling.
    Instant m_began;
    TrialWork m_work;
    StagePtr m_stage;
    bool m_keepsStages = false;
    std::map<Tuning, StagePtr> m_kept;
};

} // namespace

std::optional<TuningResult> tune(Searcher& searcher, const AlgorithmTraits& traits, const ChainPoint& point,
                                 const std::vector<TuningParameter>& space, Seconds budget,
                                 const PrepareControl& control, const Duty& duty) {
    return Tuner(searcher, point, std::min(budget, kLargestBudget), control, duty).run(traits, space);
}

} // namespace headframe
