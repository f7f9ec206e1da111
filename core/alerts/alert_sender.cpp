#include "core/alerts/alert_sender.h"

#include "core/alerts/outbox.h"

namespace headframe {

AlertSender::AlertSender(Report report) : m_report(std::move(report)) {
    m_thread.setObjectName("alerts");
    m_onThread.moveToThread(&m_thread);
    connect(
        &m_thread, &QThread::finished, &m_onThread,
        [this] {
            m_left = unsent();
            m_outboxes.clear();
        },
        Qt::DirectConnection);
    m_thread.start();
}

AlertSender::~AlertSender() {
    m_thread.quit();
    m_thread.wait();
}

void AlertSender::post(std::function<void()> job) {
    QMetaObject::invokeMethod(&m_onThread, [this, run = std::move(job)] {
        run();
        onChange();
    });
}

void AlertSender::configure(const AlertSettings& settings, const QString& rig) {
    post([this, settings, rig] {
        for (const Channel channel : kAllChannels) {
            if (channel == Channel::Heartbeat || !isSetUp(channel, settings)) {
                m_outboxes.erase(channel);
                continue;
            }
            if (!m_outboxes.contains(channel))
                m_outboxes[channel] = std::make_unique<Outbox>([this] { onChange(); });
            const Result<Destination> destination = Destination::of(channel, settings);
            m_outboxes[channel]->aim(destination ? std::optional(*destination) : std::nullopt, rig);
        }
    });
}

void AlertSender::send(const std::vector<Alert>& alerts) {
    Unsent toEach;
    for (const Channel channel : kAllChannels)
        toEach[toString(channel)] = alerts;
    resume(toEach);
}

void AlertSender::resume(const Unsent& unsent) {
    post([this, byChannel = unsent]() mutable {
        for (const auto& [channel, outbox] : m_outboxes) {
            for (const Alert& alert : byChannel[toString(channel)])
                outbox->push(alert);
        }
    });
}

void AlertSender::noteTestArrived(Channel channel) {
    post([this, channel] {
        if (m_outboxes.contains(channel))
            m_outboxes[channel]->noteTestArrived();
    });
}

AlertSender::Unsent AlertSender::finish(Seconds patience) {
    post([this, deadline = steadyNow() + patience] {
        m_deadline = deadline;
        for (const auto& [channel, outbox] : m_outboxes)
            outbox->retryNow();
    });
    m_thread.wait(QDeadlineTimer(std::chrono::ceil<std::chrono::milliseconds>(patience)));
    m_thread.quit();
    m_thread.wait();
    return m_left;
}

void AlertSender::onChange() {
    std::vector<ChannelStatus> statuses;
    bool isBusy = false;
    for (const auto& [channel, outbox] : m_outboxes) {
        statuses.push_back(
            {channel, outbox->problem(), outbox->lastSent(), static_cast<int>(outbox->waiting().size())});
        isBusy = isBusy || (m_deadline && outbox->isBusyBefore(*m_deadline));
    }
    if (!m_deadline)
        QMetaObject::invokeMethod(this, [this, statuses, left = unsent()] { m_report(statuses, left); });
    else if (!isBusy)
        m_thread.quit();
}

AlertSender::Unsent AlertSender::unsent() const {
    Unsent all;
    for (const auto& [channel, outbox] : m_outboxes) {
        if (!outbox->waiting().empty())
            all[toString(channel)] = outbox->waiting();
    }
    return all;
}

} // namespace headframe
