#pragma once

// A driver that crashes takes its process with it. So the program runs as the child of a small parent, which starts
// it again and tells it what happened. In a program that is not supervised, the notes and scopes here do nothing.

#include <QStringList>

#include <chrono>
#include <functional>
#include <optional>
#include <vector>

namespace headframe::supervision {

struct Crash {
    /// The device to hold back, or empty when none is to blame yet.
    QString deviceId;
    /// False when the driver crashed on a thread of its own while several devices worked. Each is then held back in
    /// turn.
    bool certain = false;
    /// Such as `Segmentation fault`.
    QString cause;
    std::chrono::seconds ago{};
};

/// What a restarted program needs to go on as it was.
struct Restart {
    /// The latest last.
    std::vector<Crash> crashes;
    bool wasHidden = false;
    std::chrono::milliseconds sinceFirstStart{};
};

/// Runs `program` in a child process, again after each crash in which a driver was in use, and gives the exit code.
/// Requests to end are passed on, and neither process outlives the other. Call it from `main()` before any thread or
/// application object exists, and return its result: it returns in the child too.
int run(const std::function<int()>& program);

/// The process ID of the program as it was started: the parent's, which outlasts restarts.
qint64 programId();

/// Unset in the first run.
std::optional<Restart> lastRestart();

/// Leaves up to 4 MiB for a restarted program, in memory that only the two processes have. Of more, nothing is kept.
void keep(QByteArrayView bytes);
/// What this run or an earlier one last kept.
QByteArray kept();

/// Whether the parent has had SIGUSR2 since the last call. Windows has no such request.
bool takeReloadRequest();

/// The window is closed to the tray.
void noteHidden(bool hidden);
/// From now on nothing is restarted, and a program that fails to end is ended after ten seconds.
void noteQuit();

/// While it lives, its thread is taken to be calling the driver of this device; with no id, some driver.
class DriverScope {
public:
    explicit DriverScope(const QString& deviceId = {});
    ~DriverScope();
    Q_DISABLE_COPY_MOVE(DriverScope)

private:
    int m_slot = -1;
    int m_outerSlot = -1;
};

/// What a helper thread calls to count as part of this thread's `DriverScope`.
std::function<void()> shareScope();

} // namespace headframe::supervision
