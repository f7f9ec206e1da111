#include "core/engine/device/heat_governor.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace headframe {
namespace {

using namespace std::chrono_literals;

constexpr Seconds kLongestSilence = 10s;
constexpr int kResumeMarginCelsius = 10;
/// What throttling gets at a cut-off that is one degree above the target, unless it has taken much already.
constexpr Seconds kLongestAtCutoff = 5s;
constexpr double kLeastDutyAtCutoff = 0.5;
/// A cut-off shows that the duty was too high, so mining resumes with this part of it.
constexpr double kDutyAfterCutoff = 0.7;
constexpr double kLowestDuty = 0.05;
// A chip follows its load at once and its heatsink within a minute, and the cut-off may be one degree away. So the duty
// falls fast and rises slowly: by this much for a reading at the cut-off, and for each degree and second under the
// target.
constexpr double kDutyShedAtCutoff = 0.15;
constexpr double kDutyGainedPerCelsiusSecond = 0.001;

bool makesSense(std::optional<double> celsius) {
    return celsius && *celsius > 0 && *celsius < 150;
}

double clampDuty(double duty) {
    return std::clamp(duty, kLowestDuty, 1.0);
}

} // namespace

HeatGovernor::HeatGovernor()
    : m_core{{Text::tr("The GPU temp has been missing or nonsense for 10 s; mining resumes when it is back."),
              Text::tr("The GPU temp reached its cut-off of %1 °C; mining resumes at %2 °C."),
              Text::tr("Throttling to %1% to hold its GPU temp at %2 °C.")}},
      m_hotspot{{Text::tr("The hotspot temp has been missing or nonsense for 10 s; mining resumes when it is back."),
                 Text::tr("The hotspot temp reached its cut-off of %1 °C; mining resumes at %2 °C."),
                 Text::tr("Throttling to %1% to hold its hotspot temp at %2 °C.")}},
      m_memory{{Text::tr("The VRAM temp has been missing or nonsense for 10 s; mining resumes when it is back."),
                Text::tr("The VRAM temp reached its cut-off of %1 °C; mining resumes at %2 °C."),
                Text::tr("Throttling to %1% to hold its VRAM temp at %2 °C.")}} {}

std::optional<double> HeatGovernor::Channel::observe(std::optional<double> celsius, double duty, Seconds elapsed,
                                                     Instant now) {
    missing = !celsius;
    if (!makesSense(celsius)) {
        if (celsius && !validAt)
            validAt = now;
        return std::nullopt;
    }
    validAt = now;
    watchCutoff(*celsius, duty, now);
    const double excess = *celsius - limits.target;
    const bool cooling = *celsius < std::exchange(lastCelsius, *celsius);
    // The target itself is not too warm, so the duty creeps up there too.
    if (excess <= 0)
        return kDutyGainedPerCelsiusSecond * (0.5 - excess) * elapsed.count();
    const double wayToCutoff = excess / std::max(limits.cutoff - limits.target, 1);
    return -kDutyShedAtCutoff * wayToCutoff * (cooling ? 0.5 : 1);
}

void HeatGovernor::Channel::watchCutoff(double celsius, double duty, Instant now) {
    if (overheated) {
        overheated = celsius > limits.cutoff - kResumeMarginCelsius;
        return;
    }
    if (celsius < limits.cutoff) {
        atCutoffSince.reset();
        return;
    }
    atCutoffSince = atCutoffSince.value_or(now);
    const bool throttlingMayHelp = limits.throttlesFirst && duty > kLeastDutyAtCutoff;
    overheated = !throttlingMayHelp || celsius >= limits.cutoff + 1 || now - *atCutoffSince >= kLongestAtCutoff;
    if (overheated)
        atCutoffSince.reset();
}

Text HeatGovernor::Channel::pauseReason(Instant now) const {
    if (validAt && now - *validAt >= kLongestSilence)
        return says.silent;
    if (!overheated)
        return {};
    return says.cutOff.arg(limits.cutoff).arg(limits.cutoff - kResumeMarginCelsius);
}

void HeatGovernor::observe(const SensorReading& reading, const HeatLimits& limits, Instant now) {
    const Seconds elapsed = std::min<Seconds>(now - m_observedAt.value_or(now), 5s);
    m_observedAt = now;
    m_targetWatts = limits.targetWatts;
    m_core.limits = limits.core;
    m_hotspot.limits = limits.hotspot;
    m_memory.limits = limits.memory;
    // A hotspot that has never made sense is one that the GPU lacks.
    const auto hotspot = makesSense(reading.hotspotCelsius) ? reading.hotspotCelsius : std::nullopt;

    const bool wasOverheated = isOverheated();
    std::optional<double> leastChange;
    for (const auto& [channel, celsius] :
         {std::pair{&m_core, reading.coreCelsius}, {&m_hotspot, hotspot}, {&m_memory, reading.memoryCelsius}}) {
        const std::optional<double> change = channel->observe(celsius, m_heatDuty, elapsed, now);
        if (!change || (leastChange && *leastChange <= *change))
            continue;
        leastChange = change;
        if (*change < 0 || channel->overheated)
            m_heatGoal = {channel->says.throttling, channel->limits.target};
    }
    // A GPU that has stopped teaches nothing about the duty that holds its target.
    if (!isOverheated())
        m_heatDuty = clampDuty(m_heatDuty + leastChange.value_or(0));
    else if (!wasOverheated)
        m_heatDuty = clampDuty(m_heatDuty * kDutyAfterCutoff);

    m_hasPower = reading.powerWatts && *reading.powerWatts > 0;
    // GPUs average their power over a second, so a full correction would overshoot.
    if (!limits.targetWatts)
        m_wattsDuty = 1;
    else if (m_hasPower)
        m_wattsDuty = clampDuty(m_wattsDuty * std::pow(*limits.targetWatts / *reading.powerWatts, 0.4));
}

void HeatGovernor::noteDemand(bool hasWork, Instant now) {
    const bool unused = !m_hadWorkAt || now - *m_hadWorkAt >= kLongestSilence;
    for (Channel* channel : {&m_core, &m_hotspot, &m_memory}) {
        if (unused && channel->validAt && channel->missing) {
            channel->validAt = now;
            channel->overheated = false;
        }
    }
    if (hasWork)
        m_hadWorkAt = now;
}

Text HeatGovernor::pauseReason(Instant now) const {
    for (const Channel* channel : {&m_core, &m_hotspot, &m_memory}) {
        if (Text reason = channel->pauseReason(now); !reason.isEmpty())
            return reason;
    }
    return {};
}

Text HeatGovernor::throttleReason() const {
    if (duty() >= 1)
        return {};
    const int percent = qRound(duty() * 100);
    if (m_wattsDuty < m_heatDuty)
        return Text::tr("Throttling to %1% to hold %2 W.").arg(percent).arg(m_targetWatts.value_or(0));
    return m_heatGoal.first.arg(percent).arg(m_heatGoal.second);
}

Text HeatGovernor::unprotected() const {
    if (!m_observedAt)
        return Text::tr("The sensors have not answered yet, so nothing is protected from heat.");
    Texts gaps;
    if (!m_core.validAt && !m_memory.validAt)
        gaps.push_back(Text::tr("This device reports no temperature, so Headframe cannot protect it from heat."));
    else if (!m_core.validAt || !m_memory.validAt)
        gaps.push_back((m_core.validAt
                            ? Text::tr("This device does not report its VRAM temp, so that is unprotected.")
                            : Text::tr("This device does not report its GPU temp, so that is unprotected.")));
    if (m_targetWatts && !m_hasPower)
        gaps.push_back(Text::tr("It reports no power, so the watt target cannot be met."));
    return Text::sentences(gaps);
}

} // namespace headframe
