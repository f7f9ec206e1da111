#pragma once

#include "core/alerts/alert_file.h"
#include "core/alerts/heartbeat.h"
#include "core/service/local_miner.h"
#include "core/service/parts/alerter_requests.h"

namespace headframe {

/// Applies the alert rules to the owner's mining, publishes what they tell, and sends it to the channels.
class Alerter : public QObject {
    Q_OBJECT

public:
    explicit Alerter(LocalMiner& miner);
    /// Waits a few seconds for alerts that are on their way.
    ~Alerter() override;

private:
    void configure();
    void tell(const std::vector<Alert>& alerts);
    void showChannels();
    void save();

    LocalMiner& m_miner;
    Settings m_inForce;
    AlertSettings m_settings;
    AlertRules m_rules;
    RecentAlerts m_recent;
    std::vector<ChannelStatus> m_statuses;
    AlertSender::Unsent m_unsent;
    std::map<Channel, bool> m_failing;
    AlertFile m_file;
    Heartbeat m_heartbeat;
    AlertSender m_sender;
};

} // namespace headframe
