#pragma once

#include "core/algorithms/registry.h"
#include "core/api/monitor.h"
#include "core/service/miner.h"
#include "core/service/settings_in_force.h"
#include "core/service/settings_store.h"
#include "core/status/share_luck.h"

namespace headframe {

class Engine;

/// The miner of this process. It alone talks to the engine, and answers the requests of its own program and of others.
/// What goes beyond mining, such as history and alerts, is done by its parts (`parts/standard_parts.h`).
class LocalMiner : public Miner {
    Q_OBJECT

public:
    /// Opens the settings. Without `connectTo`, it shows whatever `takeSnapshot` is given.
    LocalMiner(Face face, Paths paths, Registry registry, std::unique_ptr<SettingsStore> store);
    ~LocalMiner() override;
    void connectTo(Engine& engine);

    const Registry& registry() const { return m_registry; }
    api::Monitor& monitor() { return m_monitor; }
    using Miner::samples;
    QString ownersFile() const { return m_store->ownersFile(); }

    /// Makes `Part(*this, arguments...)`. Parts end before the miner does, the last one first.
    template <class Part, class... Arguments>
    Part& addPart(Arguments&&... arguments) {
        const auto part = std::make_shared<Part>(*this, std::forward<Arguments>(arguments)...);
        m_parts.push_back(part);
        return *part;
    }

    /// `handler` calls its `Answer` once, on this thread, at once or later.
    template <class Request>
    void serve(std::function<void(const Request&, const Caller&, Answer<typename Request::Reply>)> handler) {
        m_handlers[Request::name] = [this, run = std::move(handler)](const QJsonValue& json, const Caller& caller,
                                                                     const Answer<QJsonValue>& answer) {
            const auto request = fromWire<Request>(json);
            Text change;
            if constexpr (Request::effect != Effect::Reads)
                change = request.logText(caller.name);
            if (const Result<> allowed = permit(Request::effect, caller); !allowed)
                return answer(fail(allowed.error().message));
            // What is not refused at once is under way, and is logged even if it fails later.
            const auto isSettled = std::make_shared<bool>(false);
            run(request, caller, [=, this](const Result<typename Request::Reply>& reply) {
                if (!std::exchange(*isSettled, true) && reply)
                    logChange(caller, change);
                answer(reply.map(toWire<typename Request::Reply>));
            });
            if (!std::exchange(*isSettled, true))
                logChange(caller, change);
        };
    }
    void handle(const QString& name, const QJsonValue& request, const Caller& caller, const Answer<QJsonValue>& answer);
    /// Whether the caller may have that effect. `serve` asks it for every request.
    Result<> permit(Effect effect, const Caller& caller) const;
    /// While the program starts or ends, the requests of other programs wait.
    void holdOutsideRequests(bool hold);

    template <class Topic>
    void publish(const Topic& topic) {
        showTopic(Topic::name, toWire(topic));
    }
    void log(LogLevel level, const Text& text);
    void takeLogEntry(const LogEntry& entry) { showLogEntry(entry); }
    void takeSnapshot(const Snapshot& snapshot);

    /// Changes what the engine gets, but not what is shown and saved. Adjustments apply in the order of their names,
    /// and one replaces that of the same name.
    void adjustSettings(const QString& name, std::function<void(Settings&)> adjustment);
    /// The settings with all adjustments.
    Settings settingsInForce() const;

    /// Mines with these settings, under no rules, until it is stopped. They are not saved, and nothing is booked.
    void startMeasuring(Settings settings);
    /// Stops a measurement, or the owner's mining to make way for one.
    void interrupt();
    /// Goes back to what the owner last asked for: stopped, mining or paused.
    void endInterruption();
    /// Unset before the first Start. It outlasts a restart after a driver's crash, and `endInterruption` then follows
    /// it.
    const std::optional<OwnerWish>& wish() const { return m_wish; }
    /// Whether the settings file was refused when it was last read again.
    void noteReload(bool refused);

signals:
    /// Two snapshots of the owner's mining that followed each other. Measurements are left out.
    void mined(const headframe::Snapshot& before, const headframe::Snapshot& now);

    /// Start, Stop or Pause has been passed on to the engine.
    void wishChanged();

    void engineSettingsChanged(const headframe::Settings& settings);
    void startRequested();
    void stopRequested();
    void pauseRequested(std::optional<std::chrono::seconds> duration);
    void retuneRequested(const QString& deviceId);
    void powerSearchRequested(const QString& deviceId);
    void powerSearchCancelled(const QString& deviceId);
    void rescanRequested();

protected:
    void send(const QString& name, const QJsonValue& request, Answer<QJsonValue> answer) override;
    void putSettings(const Settings& wanted) override;

private:
    using Handler = std::function<void(const QJsonValue&, const Caller&, const Answer<QJsonValue>&)>;

    void serveCommands();
    void serveDoctor();
    Result<> editFor(const Caller& caller, const QJsonObject& base, const QJsonObject& wanted);
    void setWish(const OwnerWish& wish);
    void keep() const;
    void logChange(const Caller& caller, const Text& change);
    void useSettings(const Settings& settings);
    void tellEngine();

    Registry m_registry;
    std::unique_ptr<SettingsStore> m_store;
    std::map<QString, std::function<void(Settings&)>> m_adjustments;
    std::optional<OwnerWish> m_wish;
    bool m_reloadRefused = false;
    /// Outlasts `MinerState::isMeasuring` until the engine has stopped.
    bool m_seesMeasurement = false;
    std::map<QString, ShareLuck> m_luck;
    api::Monitor m_monitor;
    std::map<QString, Handler> m_handlers;
    std::optional<std::vector<std::function<void()>>> m_heldRequests;
    std::vector<std::shared_ptr<void>> m_parts;
};

} // namespace headframe
