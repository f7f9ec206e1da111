#pragma once

#include <QString>

namespace headframe {

// Each channel is off until it is filled in. Topics, tokens and these URLs are secrets: see `secretsOf`.

struct NtfySettings {
    QString server = "https://ntfy.sh";
    /// A topic's name, or its whole URL.
    QString topic;
    /// An access token or `user:password`, where the server asks for one.
    QString token;

    bool operator==(const NtfySettings&) const = default;
};

struct TelegramSettings {
    QString server = "https://api.telegram.org";
    QString token;
    QString chat;

    bool operator==(const TelegramSettings&) const = default;
};

struct DiscordSettings {
    QString url;

    bool operator==(const DiscordSettings&) const = default;
};

struct WebhookSettings {
    QString url;
    /// Sent as a bearer token, unless it is empty.
    QString token;

    bool operator==(const WebhookSettings&) const = default;
};

struct HeartbeatSettings {
    QString url;
    int seconds = 300;

    bool operator==(const HeartbeatSettings&) const = default;
};

struct AlertSettings {
    /// Empty: the computer's host name.
    QString rigName;
    NtfySettings ntfy;
    TelegramSettings telegram;
    DiscordSettings discord;
    WebhookSettings webhook;
    HeartbeatSettings heartbeat;
    /// How far below its usual hashrate a GPU must stay to be worth an alert.
    int hashrateDropPercent = 20;
    /// `socks5://…` or `http://…`, or empty.
    QString proxy;
    /// Whether `http://` may be used beyond this computer and its local network.
    bool allowUnencrypted = false;

    bool operator==(const AlertSettings&) const = default;
};

} // namespace headframe
