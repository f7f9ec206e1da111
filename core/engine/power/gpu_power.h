#pragma once

#include "core/controls/protocol.h"
#include "core/status/snapshot.h"
#include "core/types/utilities/log_entry.h"

#include <functional>

namespace headframe {

/// Decides what to ask of the power helper for one GPU, and what to make of the answers.
class GpuPower {
public:
    using Log = std::function<void(LogLevel, const Text&)>;

    GpuPower(PowerSearchTimes searchTimes, Log log) : m_searchTimes(searchTimes), m_log(std::move(log)) {}

    /// `obstacle` says why the helper cannot be asked, or is empty.
    void follow(const DeviceSnapshot& device, const QString& algorithm, const PowerLimits& configured,
                const Text& obstacle);
    bool needsHelper() const { return !wanted().isEmpty() || m_searchWanted; }
    /// Each must be answered before there is another.
    std::optional<PowerLimits> takeRequest();
    bool awaitsAnswer() const { return m_awaitsAnswer; }
    void answered(const PowerLimits& request, const PowerReply& reply);
    /// A new helper starts by restoring, so nothing is in force.
    void helperEnded();
    /// Forgets refusals, and sets again what is in force, which a driver may lose in sleep.
    void tryAgain();

    void startSearch();
    /// An empty `error` means that it has finished.
    void endSearch(const Text& error);

    /// The power limit that could not be set, for throttling to meet instead.
    std::optional<int> throttleWatts() const { return m_throttleWatts; }
    const PowerStatus& status() const { return m_status; }

private:
    PowerLimits wanted() const;
    Text powerRefusal() const;
    Text coreRefusal() const;
    void followSearch(const DeviceSnapshot& device);
    void explain(const Text& obstacle);

    const PowerSearchTimes m_searchTimes;
    const Log m_log;
    PowerStatus m_status;
    PowerLimits m_configured;
    bool m_isMining = false;
    std::optional<PowerLimits> m_lastRequest;
    bool m_awaitsAnswer = false;
    /// The driver's or the helper's reasons, which hold until something changes.
    Text m_powerRefusal;
    Text m_coreRefusal;
    std::optional<int> m_throttleWatts;

    bool m_searchWanted = false;
    std::optional<PowerSearch> m_search;
    std::optional<Seconds> m_noWattsSince;
};

} // namespace headframe
