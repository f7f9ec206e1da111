#include "core/engine/worker/worker_link.h"

#include <algorithm>

namespace headframe {

void WorkerLink::command(WorkerCommands commands) {
    const std::scoped_lock lock(m_mutex);
    const bool beginsTuning = commands.tuneAt && (!m_commands.tuneAt || (commands.duty < 1 && !m_tunesThrottled));
    if (!commands.tuneAt || beginsTuning)
        m_stopTuning.request_stop();
    if (beginsTuning) {
        m_stopTuning = {};
        m_tunesThrottled = commands.duty < 1;
    }
    m_commands = std::move(commands);
    m_woken = true;
    m_changed.notify_all();
}

void WorkerLink::stop() {
    m_stop.request_stop();
    command({});
}

WorkerStatus WorkerLink::status() const {
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

bool WorkerLink::waitUntilEnded(Instant deadline) const {
    std::unique_lock lock(m_mutex);
    return m_changed.wait_for(lock, deadline - steadyNow(), [&] { return m_status.ended; });
}

WorkerCommands WorkerLink::commands() const {
    const std::scoped_lock lock(m_mutex);
    return m_commands;
}

std::stop_token WorkerLink::tuningToken() const {
    const std::scoped_lock lock(m_mutex);
    return m_stopTuning.get_token();
}

double WorkerLink::tuningDuty() const {
    const std::scoped_lock lock(m_mutex);
    return m_tunesThrottled ? std::clamp(m_commands.duty, 0.01, 0.99) : 1;
}

void WorkerLink::report(const std::function<void(WorkerStatus&)>& change) {
    const std::scoped_lock lock(m_mutex);
    change(m_status);
    if (m_status.ended)
        m_changed.notify_all();
}

void WorkerLink::sleepUntil(Instant time) {
    std::unique_lock lock(m_mutex);
    m_changed.wait_for(lock, time - steadyNow(), [&] { return m_woken; });
    m_woken = false;
}

void WorkerLink::wake() {
    const std::scoped_lock lock(m_mutex);
    m_woken = true;
    m_changed.notify_all();
}

} // namespace headframe
