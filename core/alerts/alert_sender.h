#pragma once

#include "core/alerts/alert.h"
#include "core/alerts/channel_status.h"
#include "core/types/utilities/timing.h"

#include <QThread>

#include <functional>
#include <map>
#include <memory>

namespace headframe {

class Outbox;

/// Runs an `Outbox` for each channel on a thread of its own, so that the last alerts still go out when the program's
/// event loop has ended.
class AlertSender : public QObject {
public:
    /// By the channel's name.
    using Unsent = std::map<QString, std::vector<Alert>>;
    using Report = std::function<void(const std::vector<ChannelStatus>&, const Unsent&)>;

    /// `report` runs on this object's thread after each change.
    explicit AlertSender(Report report);
    ~AlertSender() override;

    /// A channel that is switched off forgets its alerts. One that is set up wrongly keeps them.
    void configure(const AlertSettings& settings, const QString& rig);
    /// To every channel that is set up.
    void send(const std::vector<Alert>& alerts);
    void resume(const Unsent& unsent);
    void noteTestArrived(Channel channel);
    /// Blocks while it gives every channel a last chance, and gives what is left. Nothing is sent after it.
    Unsent finish(Seconds patience);

private:
    void post(std::function<void()> job);
    /// These run on the thread.
    void onChange();
    Unsent unsent() const;

    Report m_report;
    QThread m_thread;
    QObject m_onThread;
    std::map<Channel, std::unique_ptr<Outbox>> m_outboxes;
    std::optional<Instant> m_deadline;
    Unsent m_left;
};

} // namespace headframe
