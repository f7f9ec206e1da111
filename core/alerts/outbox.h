#pragma once

#include "core/alerts/channels/delivery.h"

#include <QTimer>

namespace headframe {

/// One channel's alerts that are yet to arrive. They go one at a time, in order, no faster than the service allows,
/// and are tried again after a failure.
class Outbox : public QObject {
public:
    /// Beyond this the oldest are dropped, and the next one to arrive says so. It is within ntfy's burst of 60.
    static constexpr size_t kMostWaiting = 50;

    /// `changed` runs after each attempt. Tests shorten `second`, the unit of the waits that no server has asked for.
    explicit Outbox(std::function<void()> changed, Seconds second = Seconds(1));

    /// Without a destination, alerts wait for one.
    void aim(const std::optional<Destination>& destination, const QString& rig);
    void push(const Alert& alert);
    /// Ends any wait after a failure, but not one that the service asked for.
    void retryNow();
    /// The same after a test has arrived, which outweighs any refusal.
    void noteTestArrived();

    const std::vector<Alert>& waiting() const { return m_waiting; }
    /// Why the last attempt failed, or empty.
    const Text& problem() const { return m_problem; }
    const QDateTime& lastSent() const { return m_lastSent; }
    /// Whether a request is under way, or the next one is due before then.
    bool isBusyBefore(Instant deadline) const;

private:
    Instant nextAttempt() const { return std::max(m_allowedAt, m_retryAt); }
    bool canSend() const { return m_destination && !m_isGone && !m_waiting.empty(); }
    void advance();
    void take(const Delivery& delivery, int droppedTold);

    std::function<void()> m_changed;
    Seconds m_second;
    std::optional<Destination> m_destination;
    QString m_rig;
    std::vector<Alert> m_waiting;
    int m_dropped = 0;
    int m_failures = 0;
    int m_refusals = 0;
    bool m_isGone = false;
    Text m_problem;
    QDateTime m_lastSent;
    Instant m_allowedAt;
    Instant m_retryAt;
    QTimer m_timer{this};
    /// Set while a request is under way, which ends with it.
    QObject* m_request = nullptr;
};

} // namespace headframe
