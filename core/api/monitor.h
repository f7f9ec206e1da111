#pragma once

#include "core/api/monitor_state.h"
#include "core/settings/settings.h"
#include "core/status/snapshot.h"
#include "core/types/utilities/log_entry.h"

#include <QObject>
#include <QThread>

namespace headframe::api {

struct MonitorTimings {
    /// For a request to arrive, and again for its answer to be taken.
    std::chrono::milliseconds patience{10'000};
    /// Between tries at an address that is taken, or that the computer does not have yet.
    std::chrono::milliseconds retry{5'000};
    /// An older snapshot is not served: the engine has hung, and monitors must not think that all is well.
    std::chrono::milliseconds freshFor{30'000};
};

/// The read-only endpoints: HTTP and cgminer's API. They answer on a thread of their own, so that no client can hold
/// up the program. Its calls return at once, and its signals come on the owner's thread.
class Monitor : public QObject {
    Q_OBJECT

public:
    explicit Monitor(MonitorTimings timings = {}, QObject* parent = nullptr);
    ~Monitor() override;

    /// An endpoint whose settings are faulty is closed. One whose address is the same keeps listening.
    void apply(const MonitoringSettings& settings);
    void publish(const Snapshot& snapshot);
    void noteReload(bool refused);

    /// Unset until the first `apply` has taken effect.
    const std::optional<MonitorState>& state() const { return m_state; }

signals:
    void stateChanged();
    void logged(const headframe::LogEntry& entry);

private:
    class Endpoints;
    void post(std::function<void()> call);
    void setState(const MonitorState& state);

    std::optional<MonitorState> m_state;
    QThread m_thread;
    /// These two live on `m_thread`.
    QObject m_inbox;
    std::unique_ptr<Endpoints> m_endpoints;
};

} // namespace headframe::api
