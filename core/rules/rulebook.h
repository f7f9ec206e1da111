#pragma once

#include "core/rules/circumstances.h"
#include "core/rules/throttle.h"
#include "core/settings/background_settings.h"

namespace headframe {

Questions questionsFor(const RuleSettings& rules, std::vector<DeviceFacts> devices);
Throttle throttleOf(const OwnerPause& pause);

/// Decides when mining auto-pauses or slows, from the facts and times that it is told. It reads nothing itself.
class Rulebook {
public:
    /// Another program loads a GPU when it takes this much of its time, for this long.
    static constexpr double loadPercent = 20;
    static constexpr Seconds loadTime{3};
    /// A loading screen or a glance at another window is not the end of a game, and each restart builds a DAG.
    static constexpr Seconds lingerTime{30};

    void observe(Circumstances circumstances, const QDateTime& now);
    const Circumstances& circumstances() const { return m_circumstances; }
    /// The strictest rule that applies to the device.
    Throttle judge(const RuleSettings& rules, const QString& deviceId, const QDateTime& now) const;

private:
    struct Sighting {
        QString program;
        QDateTime time;

        bool lingers(const QDateTime& now) const;
    };
    struct Gpu {
        bool drivesDisplay = false;
        std::optional<QDateTime> loadedSince;
        Sighting load;
    };

    Text whyInUse(const RuleSettings& rules) const;

    Circumstances m_circumstances;
    Sighting m_fullScreen;
    std::map<QString, Gpu> m_gpus;
};

} // namespace headframe
