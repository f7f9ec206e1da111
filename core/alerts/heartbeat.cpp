#include "core/alerts/heartbeat.h"

#include "core/alerts/channels/delivery.h"
#include "core/status/recorder.h"

namespace headframe {
namespace {

/// Every program is stopped at first, and one that fails and restarts in a loop must not pass for alive.
constexpr Seconds kStoppedOnPurposeAfter{10};
constexpr Seconds kRetryAfter{30};

bool worksAsWanted(const Snapshot& snapshot) {
    return snapshot.ownerPause || std::ranges::any_of(snapshot.devices, [&](const DeviceSnapshot& device) {
               const auto profile = std::ranges::find(snapshot.profiles, device.profile, &ProfileSnapshot::name);
               const bool mines =
                   device.hashrate > 0 && profile != snapshot.profiles.end() && activePool(*profile) != nullptr;
               return mines || device.state == DeviceState::BeingTuned ||
                      (device.state == DeviceState::Paused && !device.pausedByHeat);
           });
}

} // namespace

void Heartbeat::configure(const AlertSettings& settings) {
    m_interval = Seconds(settings.heartbeat.seconds);
    const Result<Destination> read = Destination::of(Channel::Heartbeat, settings);
    const auto destination = read ? std::optional(*read) : std::nullopt;
    if (std::exchange(m_destination, destination) == destination)
        return;
    m_lastBeat.reset();
    m_status = {Channel::Heartbeat};
}

void Heartbeat::observe(const Snapshot& snapshot, Instant now) {
    m_stoppedSince = snapshot.running ? std::nullopt : std::optional(m_stoppedSince.value_or(now));
    const Seconds wait =
        m_status.problem.isEmpty() ? m_interval : std::min(m_interval, std::max(kRetryAfter, m_askedWait));
    if (!m_destination || (m_lastBeat && now - *m_lastBeat < wait))
        return;
    if (m_stoppedSince ? now - *m_stoppedSince < kStoppedOnPurposeAfter : !worksAsWanted(snapshot))
        return;
    m_lastBeat = now;
    deliver(*m_destination, {}, {}, this, [this, used = *m_destination](const Delivery& delivery) {
        if (m_destination != used)
            return;
        m_status.problem = delivery.problem;
        m_askedWait = delivery.wait;
        if (delivery.outcome == Delivery::Outcome::Sent)
            m_status.lastSent = QDateTime::currentDateTime();
        m_changed();
    });
}

} // namespace headframe
