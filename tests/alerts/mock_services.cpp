#include "tests/alerts/mock_services.h"

namespace headframe::test {
namespace {

bool fits(const QJsonValue& text, qsizetype longest) {
    return !text.toString().trimmed().isEmpty() && text.toString().size() <= longest;
}

HttpReply answer(Channel channel, const MockServices::Message& message) {
    const QJsonObject& body = message.body;
    if (message.head.startsWith("POST ") == (channel == Channel::Heartbeat))
        return {405};
    if (channel != Channel::Heartbeat && !message.head.contains("\r\nContent-Type: application/json\r\n"))
        return {415};
    switch (channel) {
    case Channel::Ntfy:
        if (body["topic"] != kNtfyTopic || !message.head.contains("Authorization: Bearer " + kNtfyToken))
            return {403, R"({"code":40301,"http":403,"error":"forbidden"})"};
        if (body["message"].toString().toUtf8().size() > 4096 || body["title"].toString().toUtf8().size() > 1024)
            return {400, R"({"code":40014,"http":400,"error":"invalid request: attachments not allowed"})"};
        return {200, R"({"id":"a1","event":"message"})"};
    case Channel::Telegram:
        if (body["chat_id"] != "-1001234567890")
            return {400, R"({"ok":false,"error_code":400,"description":"Bad Request: chat not found"})"};
        if (!fits(body["text"], 4096))
            return {400, R"({"ok":false,"error_code":400,"description":"Bad Request: message is too long"})"};
        return {200, R"({"ok":true,"result":{"message_id":1}})"};
    case Channel::Discord:
        if (!fits(body["content"], 2000))
            return {400, R"({"code":50035,"message":"Invalid Form Body"})"};
        return {200, R"({"id":"1"})", {{"X-RateLimit-Remaining", "4"}, {"X-RateLimit-Reset-After", "600"}}};
    case Channel::Webhook:
        return {message.head.contains("Authorization: Bearer " + kWebhookToken) ? 204 : 401};
    case Channel::Heartbeat:
        break;
    }
    return {200, "OK"};
}

} // namespace

MockServices::MockServices() {
    const std::map<Channel, QString> paths{
        {Channel::Ntfy, "/"},
        {Channel::Telegram, "/bot" + kTelegramToken + "/sendMessage"},
        {Channel::Discord, "/api/webhooks/1234567890123456789/" + kDiscordToken + "?wait=true"},
        {Channel::Webhook, "/hooks/" + kWebhookPath + u'/'},
        {Channel::Heartbeat, "/push/" + kHeartbeatPath + "?status=up&msg=OK&ping="}};
    for (const auto& [channel, path] : paths) {
        m_server.on(path, [this, asked = channel](const MockNode::Call& call) {
            const Message message{call.parameters.toObject(), call.head, steadyNow()};
            attempts[asked].push_back(message);
            HttpReply reply = answer(asked, message);
            if (!scripted[asked].empty()) {
                reply = scripted[asked].front();
                scripted[asked].pop_front();
            }
            if (reply.status / 100 == 2)
                received[asked].push_back(message);
            return reply;
        });
    }
}

AlertSettings MockServices::settings() const {
    const QString server = m_server.url();
    return {.rigName = "garage",
            .ntfy = {server, kNtfyTopic, kNtfyToken},
            .telegram = {server, kTelegramToken, "-1001234567890"},
            .discord = {server + "/api/webhooks/1234567890123456789/" + kDiscordToken},
            .webhook = {server + "/hooks/" + kWebhookPath + u'/', kWebhookToken},
            .heartbeat = {server + "/push/" + kHeartbeatPath + "?status=up&msg=OK&ping="}};
}

} // namespace headframe::test
