#pragma once

#include "core/settings/alert_settings.h"
#include "core/types/utilities/result.h"

#include <array>

namespace headframe {

/// The heartbeat takes no alerts, but is set up and tested as the others are.
enum class Channel { Ntfy, Telegram, Discord, Webhook, Heartbeat };

constexpr Channel lastOf(Channel) {
    return Channel::Heartbeat;
}

inline constexpr std::array kAllChannels{Channel::Ntfy, Channel::Telegram, Channel::Discord, Channel::Webhook,
                                         Channel::Heartbeat};

/// Its key in the settings.
QString toString(Channel channel);
Text titleOf(Channel channel);

/// Whether the owner has filled in anything for it.
bool isSetUp(Channel channel, const AlertSettings& settings);
/// Whether that can work, as far as can be seen without sending. No error repeats a secret.
Result<> checkChannel(Channel channel, const AlertSettings& settings);
/// What alerts call this computer.
QString rigNameOf(const AlertSettings& settings, const QString& hostName);

} // namespace headframe
