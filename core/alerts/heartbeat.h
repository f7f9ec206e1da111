#pragma once

#include "core/alerts/channel_status.h"
#include "core/alerts/channels/destination.h"
#include "core/status/snapshot.h"

namespace headframe {

/// Calls a URL at intervals for as long as the rig does what its owner wants: it mines, or is stopped or paused on
/// purpose. So the silence that an outside service notices means a dead computer, a dead program, or no mining.
class Heartbeat : public QObject {
public:
    explicit Heartbeat(std::function<void()> changed) : m_changed(std::move(changed)) {}

    void configure(const AlertSettings& settings);
    /// Only a snapshot brings a beat, so an engine that hangs falls silent too.
    void observe(const Snapshot& snapshot, Instant now);
    const ChannelStatus& status() const { return m_status; }

private:
    std::function<void()> m_changed;
    std::optional<Destination> m_destination;
    Seconds m_interval{};
    std::optional<Instant> m_lastBeat;
    std::optional<Instant> m_stoppedSince;
    Seconds m_askedWait{};
    ChannelStatus m_status{Channel::Heartbeat};
};

} // namespace headframe
