#include "core/alerts/channels/channel.h"

#include "core/alerts/channels/destination.h"
#include "core/alerts/rules/wallet_filter.h"
#include "core/types/utilities/units.h"

#include <QRegularExpression>

namespace headframe {

QString toString(Channel channel) {
    constexpr std::array names{"ntfy", "telegram", "discord", "webhook", "heartbeat"};
    return names.at(static_cast<size_t>(channel));
}

Text titleOf(Channel channel) {
    const std::array titles{Text::verbatim("ntfy"), Text::verbatim("Telegram"), Text::verbatim("Discord"),
                            Text::tr("Webhook"), Text::tr("Heartbeat")};
    return titles.at(static_cast<size_t>(channel));
}

bool isSetUp(Channel channel, const AlertSettings& settings) {
    static const QRegularExpression path("[^/:]/[^/]");
    const std::array filledIn{settings.ntfy.topic + settings.ntfy.token + path.match(settings.ntfy.server).captured(),
                              settings.telegram.token + settings.telegram.chat, settings.discord.url,
                              settings.webhook.url + settings.webhook.token, settings.heartbeat.url};
    return !filledIn.at(static_cast<size_t>(channel)).trimmed().isEmpty();
}

Result<> checkChannel(Channel channel, const AlertSettings& settings) {
    return Destination::of(channel, settings).map([](const Destination&) {});
}

QString rigNameOf(const AlertSettings& settings, const QString& hostName) {
    const QString chosen = printable(withoutAddresses(settings.rigName), 60);
    return chosen.isEmpty() ? printable(withoutAddresses(hostName), 60) : chosen;
}

} // namespace headframe
