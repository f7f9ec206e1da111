#pragma once

#include "core/engine/device/heat_limits.h"
#include "core/types/utilities/text.h"
#include "core/types/utilities/timing.h"

namespace headframe {

/// Decides from a GPU's readings how much of the time it may hash. It never touches clocks, fans or power limits.
class HeatGovernor {
public:
    HeatGovernor();

    void observe(const SensorReading& reading, const HeatLimits& limits, Instant now);

    /// Call this often. An unused GPU may power down and report nothing until work wakes it, so that silence is
    /// not held against it.
    void noteDemand(bool hasWork, Instant now);

    /// Why the GPU must not hash at all, or empty. It asks for the time because a reading can fail to come.
    Text pauseReason(Instant now) const;
    /// Above 0, and at most 1.
    double duty() const { return std::min(m_heatDuty, m_wattsDuty); }
    /// Why the duty is below 1, or empty.
    Text throttleReason() const;
    /// What goes unwatched for want of a reading, or empty.
    Text unprotected() const;

private:
    /// One thermometer's sentences, with their placeholders still open.
    struct Wording {
        Text silent;
        Text cutOff;
        Text throttling;
    };

    /// One temperature that the GPU may or may not report.
    struct Channel {
        Wording says;
        TemperatureLimits limits{};
        /// Set once it has reported anything: when it last made sense, or else first failed to.
        std::optional<Instant> validAt{};
        std::optional<Instant> atCutoffSince{};
        bool overheated = false;
        bool missing = false;
        double lastCelsius = 0;

        /// Gives the change of duty that it asks for, or nothing if the reading makes no sense.
        std::optional<double> observe(std::optional<double> celsius, double duty, Seconds elapsed, Instant now);
        void watchCutoff(double celsius, double duty, Instant now);
        Text pauseReason(Instant now) const;
    };

    bool isOverheated() const { return m_core.overheated || m_hotspot.overheated || m_memory.overheated; }

    Channel m_core;
    Channel m_hotspot;
    Channel m_memory;
    std::optional<int> m_targetWatts;
    std::optional<Instant> m_observedAt;
    std::optional<Instant> m_hadWorkAt;
    bool m_hasPower = false;
    double m_heatDuty = 1;
    /// The sentence and the target of the channel that last lowered it.
    std::pair<Text, int> m_heatGoal;
    double m_wattsDuty = 1;
};

} // namespace headframe
