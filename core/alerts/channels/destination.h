#pragma once

#include "core/alerts/channels/channel.h"

#include <QUrl>

namespace headframe {

/// Where a channel's messages go, read from its settings as people paste them.
struct Destination {
    Channel channel = Channel::Webhook;
    QUrl url;
    /// The ntfy topic or the Telegram chat.
    QString recipient;
    /// The header's value, or empty.
    QByteArray authorization;
    QString proxy;

    /// No error repeats a secret.
    static Result<Destination> of(Channel channel, const AlertSettings& settings);
    /// Servers quote what they were sent in their errors.
    QString withoutSecrets(QString text) const;

    bool operator==(const Destination&) const = default;

private:
    static Result<QUrl> readUrl(const QString& pasted);
    static Result<QByteArray> readToken(const QString& pasted, bool mayBeLogin);
    static Result<Destination> ofNtfy(const NtfySettings& ntfy);
    static Result<Destination> ofTelegram(const TelegramSettings& telegram);
    static Result<Destination> ofDiscord(const DiscordSettings& discord);
    static Result<Destination> ofUrl(const QString& url, const QString& token);
};

} // namespace headframe
