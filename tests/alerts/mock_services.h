#pragma once

#include "core/alerts/channels/channel.h"
#include "core/types/utilities/timing.h"
#include "tests/nodes/mock_node.h"

#include <deque>

namespace headframe::test {

// Made up, in the shapes that the services give out.
inline const QString kNtfyTopic = "rig-alerts-7f3k9q";
inline const QString kNtfyToken = "tk_m4deup0nlyf0rtests7c2x9q5w8e1";
inline const QString kTelegramToken = "7012345678:AAHmadeUp_onlyForTests-9x2Qk7Lw4Zr8";
inline const QString kDiscordToken = "MadeUp-onlyForTests_3hQ9xK2mW7pL5vB8nR4cT6yF1dG0sJ-aZ_eU2iO9qX7wE5rT";
inline const QString kWebhookPath = "9c1d4e7a-51b2-4f60-8a3d-b7e2c9f01a45";
inline const QString kWebhookToken = "hook-7Qm2xV9pLk4Wz8Rt";
inline const QString kHeartbeatPath = "3f8b2a61-0c4d-47e9-b5a2-6d1e9c7f4b80";
inline const QStringList kAlertSecrets{kNtfyTopic,    kNtfyToken,   kTelegramToken.section(u':', 1),
                                       kDiscordToken, kWebhookPath, kWebhookToken,
                                       kHeartbeatPath};

/// Every channel on one loopback port. Each refuses what its documentation says it refuses.
class MockServices {
public:
    struct Message {
        QJsonObject body;
        QString head;
        Instant time;
    };

    MockServices();
    AlertSettings settings() const;

    /// Given before the service's own answers.
    std::map<Channel, std::deque<HttpReply>> scripted;
    std::map<Channel, std::vector<Message>> attempts;
    std::map<Channel, std::vector<Message>> received;

private:
    MockNode m_server;
};

} // namespace headframe::test
