#include "core/engine/heat_governor.h"

#include <algorithm>
#include <cmath>

namespace headframe {
namespace {

using namespace std::chrono_literals;

constexpr Seconds kLongestSilence = 10s;
constexpr double kResumeMarginCelsius = 10;
constexpr double kMemoryEasingMarginCelsius = 5;
constexpr double kLowestDuty = 0.05;
// A card warms by some 40 °C from idle to full duty, within a minute. These gains settle that without swinging.
constexpr double kDutyPerCelsius = 0.04;
constexpr double kDutyPerCelsiusSecond = 0.003;

bool makesSense(std::optional<double> celsius) {
    return celsius && *celsius > 0 && *celsius < 150;
}

double clampDuty(double duty) {
    return std::clamp(duty, kLowestDuty, 1.0);
}

} // namespace

HeatLimits HeatLimits::of(const DeviceSettings& settings, const SensorReading& reading) {
    const auto under = [](std::optional<double> own, int margin, int most, int fallback) {
        return makesSense(own) && *own >= 60 ? std::min(static_cast<int>(*own) - margin, most) : fallback;
    };
    HeatLimits limits;
    limits.cutoffCelsius =
        settings.cutoffCelsius.value_or(under(reading.coreLimitCelsius, 2, 95, limits.cutoffCelsius));
    // A cut-off that the owner lowered pulls the default target down with it.
    limits.targetCelsius = settings.targetCelsius.value_or(
        std::min(under(reading.coreLimitCelsius, 12, 83, limits.targetCelsius), limits.cutoffCelsius - 5));
    limits.memoryCutoffCelsius =
        settings.memoryCutoffCelsius.value_or(under(reading.memoryLimitCelsius, 2, 105, limits.memoryCutoffCelsius));
    limits.targetWatts = settings.targetWatts;
    return limits;
}

std::optional<double> HeatGovernor::Channel::observe(std::optional<double> celsius, double cutoff, Instant now) {
    missing = !celsius;
    if (!makesSense(celsius)) {
        if (celsius && !soundAt)
            soundAt = now;
        return std::nullopt;
    }
    soundAt = now;
    overheated = overheated ? *celsius > cutoff - kResumeMarginCelsius : *celsius >= cutoff;
    return celsius;
}

void HeatGovernor::observe(const SensorReading& reading, const HeatLimits& limits, Instant now) {
    const double seconds = std::min((now - m_observedAt.value_or(now)).count(), 5.0);
    m_observedAt = now;
    m_limits = limits;
    const auto core = m_core.observe(reading.coreCelsius, limits.cutoffCelsius, now);
    const auto memory = m_memory.observe(reading.memoryCelsius, limits.memoryCutoffCelsius, now);

    if (core || memory) {
        const double excess = std::max(core.value_or(0) - limits.targetCelsius,
                                       memory.value_or(0) - (limits.memoryCutoffCelsius - kMemoryEasingMarginCelsius));
        m_steadyDuty = clampDuty(m_steadyDuty - kDutyPerCelsiusSecond * excess * seconds);
        m_heatDuty = clampDuty(m_steadyDuty - kDutyPerCelsius * excess);
    }

    m_hasPower = reading.powerWatts && *reading.powerWatts > 0;
    // Cards average their power over a second, so a full correction would overshoot.
    if (!limits.targetWatts)
        m_wattsDuty = 1;
    else if (m_hasPower)
        m_wattsDuty = clampDuty(m_wattsDuty * std::pow(*limits.targetWatts / *reading.powerWatts, 0.4));
}

void HeatGovernor::noteDemand(bool hasWork, Instant now) {
    const bool unused = !m_hadWorkAt || now - *m_hadWorkAt >= kLongestSilence;
    for (Channel* channel : {&m_core, &m_memory}) {
        if (unused && channel->soundAt && channel->missing) {
            channel->soundAt = now;
            channel->overheated = false;
        }
    }
    if (hasWork)
        m_hadWorkAt = now;
}

QString HeatGovernor::pauseReason(Instant now) const {
    const auto reasonOf = [&](const Channel& channel, const QString& part, int cutoff) -> QString {
        if (channel.soundAt && now - *channel.soundAt >= kLongestSilence)
            return QString("The %1 temperature has been missing or nonsense for 10 s; mining resumes when it is back.")
                .arg(part);
        if (channel.overheated) {
            return QString("The %1 reached its cut-off of %2 °C; mining resumes at %3 °C.")
                .arg(part)
                .arg(cutoff)
                .arg(cutoff - kResumeMarginCelsius);
        }
        return {};
    };
    const QString core = reasonOf(m_core, "core", m_limits.cutoffCelsius);
    return core.isEmpty() ? reasonOf(m_memory, "memory", m_limits.memoryCutoffCelsius) : core;
}

QString HeatGovernor::easingReason() const {
    if (duty() >= 1)
        return {};
    const QString goal =
        m_wattsDuty < m_heatDuty ? QString("%1 W").arg(m_limits.targetWatts.value_or(0)) : "its temperature";
    return QString("Easing off to %1% to hold %2.").arg(qRound(duty() * 100)).arg(goal);
}

QString HeatGovernor::unprotected() const {
    if (!m_observedAt)
        return "The sensors have not answered yet, so nothing is protected from heat.";
    QStringList gaps;
    if (!m_core.soundAt && !m_memory.soundAt)
        gaps << "This device reports no temperature, so Headframe cannot protect it from heat.";
    else if (!m_core.soundAt || !m_memory.soundAt)
        gaps << QString("This device does not report its %1 temperature, so that is unprotected.")
                    .arg(m_core.soundAt ? "memory" : "core");
    if (m_limits.targetWatts && !m_hasPower)
        gaps << "It reports no power, so the watt target cannot be met.";
    return gaps.join(u' ');
}

} // namespace headframe
