#include "core/alerts/outbox.h"

#include <cmath>

namespace headframe {
namespace {

// In seconds.
constexpr double kFirstRetry = 5;
constexpr double kLongestRetry = 300;
constexpr double kLongestRetryAfterRefusal = 3600;
constexpr int kLateAfter = 120;
/// Some six hours of them. It may be the message that is refused, and it must not hold up the others for good.
constexpr int kMostRefusals = 15;

/// Telegram takes 20 messages a minute for a group. Discord names its limits in each reply.
double secondsBetweenMessages(Channel channel) {
    return channel == Channel::Telegram ? 3 : 1;
}

} // namespace

Outbox::Outbox(std::function<void()> changed, Seconds second) : m_changed(std::move(changed)), m_second(second) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, &Outbox::advance);
}

void Outbox::aim(const std::optional<Destination>& destination, const QString& rig) {
    m_rig = rig;
    if (std::exchange(m_destination, destination) == destination)
        return;
    delete std::exchange(m_request, nullptr);
    m_allowedAt = {};
    m_isGone = false;
    m_failures = m_refusals = 0;
    m_problem = {};
    retryNow();
}

void Outbox::push(const Alert& alert) {
    m_waiting.push_back(alert);
    if (m_waiting.size() > kMostWaiting) {
        m_waiting.erase(m_waiting.begin() + (m_request == nullptr ? 0 : 1));
        ++m_dropped;
    }
    // A new alert need not sit out the hour after a refusal.
    m_retryAt = std::min<Instant>(m_retryAt, steadyNow() + kLongestRetry * m_second);
    advance();
}

void Outbox::retryNow() {
    m_retryAt = {};
    advance();
}

void Outbox::noteTestArrived() {
    m_isGone = false;
    retryNow();
}

bool Outbox::isBusyBefore(Instant deadline) const {
    return m_request != nullptr || (canSend() && nextAttempt() < deadline);
}

void Outbox::advance() {
    if (m_request != nullptr || !canSend())
        return;
    if (const Seconds wait = nextAttempt() - steadyNow(); wait > Seconds())
        return m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(wait));

    Alert alert = m_waiting.front();
    if (alert.time.secsTo(QDateTime::currentDateTime()) > kLateAfter)
        alert.text = Text::join(
            {alert.text,
             Text::tr("This alert is late: it dates from %1.").arg(alert.time.toString("yyyy-MM-dd HH:mm t"))},
            "\n");
    if (m_dropped > 0)
        alert.text =
            Text::join({alert.text, Text::tr("Older alerts that could not be sent: %1.").arg(m_dropped)}, "\n");
    m_request = new QObject(this);
    deliver(*m_destination, m_rig, alert, m_request,
            [this, dropped = m_dropped](const Delivery& delivery) { take(delivery, dropped); });
}

void Outbox::take(const Delivery& delivery, int droppedTold) {
    using enum Delivery::Outcome;
    std::exchange(m_request, nullptr)->deleteLater();
    const Instant now = steadyNow();
    m_problem = delivery.problem;
    m_isGone = delivery.outcome == Gone;
    m_allowedAt = now + std::max(delivery.wait, secondsBetweenMessages(m_destination->channel) * m_second);
    if (delivery.outcome == Sent) {
        m_waiting.erase(m_waiting.begin());
        m_dropped -= droppedTold;
        m_failures = m_refusals = 0;
        m_lastSent = QDateTime::currentDateTime();
    } else {
        const double longest = delivery.outcome == Failed ? kLongestRetry : kLongestRetryAfterRefusal;
        m_retryAt = now + std::min(kFirstRetry * std::exp2(m_failures++), longest) * m_second;
        if (delivery.outcome == Refused && ++m_refusals == kMostRefusals) {
            m_waiting.erase(m_waiting.begin());
            ++m_dropped;
            m_refusals = 0;
        }
    }
    advance();
    m_changed();
}

} // namespace headframe
