#pragma once

#include "core/controls/helper_link.h"
#include "core/engine/engine.h"
#include "core/engine/power/gpu_power.h"

namespace headframe {

/// Holds the GPUs that mine to their power limits and core clocks, through the helper, which it starts only once one
/// is asked for. The helper then stays, so that the owner is asked for consent once.
class PowerKeeper {
public:
    struct Hooks {
        std::function<void(const LogEntry&)> log;
        /// `follow` has something new to do or show.
        std::function<void()> changed;
        /// `wattTarget` has changed.
        std::function<void()> replan;
    };

    PowerKeeper(const EngineOptions& options, Hooks hooks);

    /// Call this with every snapshot, whose devices get their `power`.
    void follow(const Settings& settings, Snapshot& snapshot);
    /// What throttling is to meet: the owner's target, or a lower power limit that could not be set.
    std::optional<int> wattTarget(const QString& deviceId, std::optional<int> ownTarget) const;
    void findBestPower(const QString& deviceId);
    void cancelSearch(const QString& deviceId);
    /// After sleep, which ends the limits on some drivers.
    void setAgain();

private:
    struct Gpu {
        DeviceFacts facts;
        std::unique_ptr<GpuPower> power;
    };

    void noteSettings(const Settings& settings);
    void followDevice(const Settings& settings, DeviceSnapshot& device);
    void allowHelper();
    void startHelper();
    void helperEnded(const Error& error);
    void log(LogLevel level, const QString& source, const Text& text) const;

    const EngineOptions& m_options;
    const Hooks m_hooks;
    /// By `DeviceFacts::id`.
    std::map<QString, Gpu> m_gpus;
    std::map<QString, std::map<QString, PowerLimits>> m_configured;
    int m_starts = 0;
    Text m_notInstalled;
    /// Why the helper is not started again until the owner starts mining, changes a limit or asks for a search.
    Text m_failure;
    int m_restarts = 0;
    Instant m_askedAt;
    std::unique_ptr<HelperLink> m_link;
};

} // namespace headframe
