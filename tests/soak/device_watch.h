#pragma once

#include "core/algorithms/searcher.h"

#include <atomic>
#include <map>
#include <mutex>

namespace headframe::soak {

enum class Fault { LaunchFails, ResultIsLost, OutOfMemory, HardwareError, Overflows, Hangs };
/// Every injected failure's message begins with this.
inline constexpr QLatin1StringView kInjected("Injected");

/// Stands between the engine and its devices: it counts what they find, and makes them fail. Any thread.
class DeviceWatch : public std::enable_shared_from_this<DeviceWatch> {
public:
    struct Counts {
        /// Candidates that were handed to the engine, the corrupted ones included.
        quint64 found = 0;
        quint64 corrupted = 0;
        quint64 foundAgain = 0;
        quint64 faults = 0;
        quint64 workers = 0;
        quint64 stages = 0;
        int workersAlive = 0;
    };

    explicit DeviceWatch(Seconds hangTime) : m_hangTime(hangTime) {}

    AlgorithmPtr watch(AlgorithmPtr algorithm);
    /// It strikes once, at the device's next chance.
    void arm(const QString& deviceId, Fault fault);
    void disarm();
    Counts counts() const;

private:
    class WatchedAlgorithm;
    class WatchedSearcher;
    class WatchedStage;
    class WatchedLaunch;

    bool strikes(const QString& deviceId, Fault fault);
    void count(const std::function<void(Counts&)>& change);
    void noteFound(const Candidate& candidate);

    const Seconds m_hangTime;
    mutable std::mutex m_mutex;
    std::map<QString, Fault> m_armed;
    Counts m_counts;
    /// Recent hashes, each in the place that its bits choose, so that the memory is fixed.
    std::vector<Hash> m_recent{1U << 16};
};

} // namespace headframe::soak
