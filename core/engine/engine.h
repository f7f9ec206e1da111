#pragma once

#include "core/algorithms/registry.h"
#include "core/controls/start_helper.h"
#include "core/opencl/discovery.h"
#include "core/pools/pool_limits.h"
#include "core/sensors/sensors.h"
#include "core/settings/settings.h"
#include "core/status/snapshot.h"
#include "core/types/utilities/log_entry.h"

#include <QObject>
#include <QThread>

namespace headframe {

class Coordinator;

struct EngineOptions {
    Registry registry;
    /// Compiled programs and light caches: safe to delete.
    QString cacheFolder;
    /// Tuning results and found blocks.
    QString stateFolder;
    /// Where the practice pool starts, if not at the algorithm's typical height, and how often its chain grows.
    std::optional<quint64> practiceHeight;
    std::chrono::milliseconds practiceBlockTime{60'000};
    std::chrono::milliseconds practiceShareTime{5'000};
    /// A GPU with no tuning result is tuned once it has mined this long. Unset: only when asked.
    std::optional<Seconds> tuneAfter = std::chrono::minutes(10);
    Seconds tuningTime = std::chrono::seconds(20);
    /// The waits before a failed device starts afresh. After the last, it counts as failed, and waits `restTime`.
    std::vector<Seconds> recoveryWaits{Seconds(1), Seconds(4), Seconds(15)};
    Seconds restTime = std::chrono::hours(1);
    /// Logs and synchronises every launch.
    bool traceOpenCl = false;
    std::chrono::milliseconds snapshotInterval{500};
    /// Called for each device, on the thread that will read it. Unset: the system's.
    std::function<std::unique_ptr<Sensors>()> openSensors;
    /// Called once, for what the rules look at. Unset, as for measurements: only the owner pauses mining.
    std::function<std::unique_ptr<Surroundings>()> openSurroundings;
    Seconds lookInterval{1};
    /// Local time, for the rules and the owner's pause.
    std::function<QDateTime()> wallClock = [] { return QDateTime::currentDateTime(); };
    /// Called at each scan, on a thread of its own. Unset: the drivers are asked.
    std::function<Discovery()> discover;
    PoolTimings poolTimings;
    /// Called once a power limit or core clock is needed. Unset: the installed helper is started.
    HelperStarter startPowerHelper;
    PowerSearchTimes powerSearchTimes;
};

/// The one object that the window and the command line talk to: commands in, snapshots and log entries out.
/// Commands return at once. The work happens on threads of the engine's own.
class Engine : public QObject {
    Q_OBJECT

public:
    /// Starts looking for devices. Nothing is mined before `start()`.
    explicit Engine(EngineOptions options, QObject* parent = nullptr);
    /// Stops mining. Takes two seconds at most, whatever the drivers do.
    ~Engine() override;

    const Registry& registry() const;

    /// Also while mining: only the devices and profiles whose settings changed are disturbed.
    void applySettings(const Settings& settings);
    /// Also ends the owner's pause.
    void start();
    void stop();
    /// The owner's pause, which no rule undoes: until `start()`, or for `duration`. The pools stay connected.
    void pause(std::optional<std::chrono::seconds> duration);
    /// Measures the kernel variants for the device's algorithm and keeps the fastest. The device mines on afterwards
    /// if mining is started.
    void retune(const QString& deviceId);
    /// Steps the power limit of a GPU that is mining down and measures each step. It saves nothing.
    void findBestPower(const QString& deviceId);
    void cancelPowerSearch(const QString& deviceId);
    /// Looks at drivers and devices again. Devices that are still there mine on.
    void rescan();

signals:
    /// At a steady interval, and soon after any change of state.
    void snapshotReady(const headframe::Snapshot& snapshot);
    void logged(const headframe::LogEntry& entry);

private:
    void post(std::function<void()> call);

    Registry m_registry;
    QThread m_thread;
    /// These two live on `m_thread`.
    QObject m_inbox;
    std::unique_ptr<Coordinator> m_coordinator;
};

} // namespace headframe
