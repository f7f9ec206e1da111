#pragma once

#include "core/engine/engine.h"
#include "core/rules/rulebook.h"
#include "core/types/utilities/mailbox.h"

namespace headframe {

/// Keeps the rules and the owner's pause on the engine's thread. The computer is looked at on a thread that nobody
/// has to wait for, since a look can hang: once when the questions change, and over and over while mining is started.
class RuleKeeper {
public:
    /// `looked` is called when there are new facts.
    RuleKeeper(const EngineOptions& options, std::function<void()> looked);
    ~RuleKeeper();
    Q_DISABLE_COPY_MOVE(RuleKeeper)

    void setSettings(const Settings& settings, std::vector<DeviceFacts> devices);
    /// Either way, it ends the owner's pause.
    void setMining(bool mining);
    void pause(std::optional<std::chrono::seconds> duration);
    /// Call this every so often, for what depends on time alone.
    void tick();

    Throttle throttleFor(const QString& deviceId) const;
    void describe(Snapshot& snapshot) const;

private:
    struct Lookout;

    void ask();
    void hear(Circumstances circumstances, int round);

    const EngineOptions& m_options;
    const std::function<void()> m_looked;
    BackgroundSettings m_settings;
    std::map<QString, Text> m_lossPauses;
    std::vector<DeviceFacts> m_devices;
    bool m_mining = false;
    std::optional<OwnerPause> m_pause;
    Rulebook m_rulebook;
    std::map<QString, Throttle> m_throttles;

    std::shared_ptr<Lookout> m_lookout;
    /// Until the latest questions are answered, the throttles stay as they are and new devices wait.
    bool m_awaitsAnswer = false;
    Instant m_heardAt = steadyNow();
    Mailbox m_mailbox;
};

} // namespace headframe
