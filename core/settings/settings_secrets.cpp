#include "core/settings/settings_secrets.h"

#include "core/coins/secrets.h"
#include "core/types/utilities/units.h"

#include <QRegularExpression>

namespace headframe {
namespace {

struct PoolField {
    QString PoolSettings::* member;
    const char* name;
    bool (*holdsSecret)(QStringView) = holdsWalletSecret;
};

bool nodeUrlHoldsSecret(QStringView url) {
    static const QRegularExpression rpcPassword("://[^:/]*:\\K.*(?=@)");
    return holdsUnmistakableWalletSecret(url) || holdsWalletSecret(url.toString().remove(rpcPassword));
}

std::vector<PoolField> fieldsWithSecrets(const PoolSettings& pool) {
    static const QRegularExpression nodeScheme(R"(^\W*https?://)", QRegularExpression::CaseInsensitiveOption);
    const bool isNode = pool.url.contains(nodeScheme);
    std::vector<PoolField> fields{
        {&PoolSettings::url, "Pool URL", isNode ? nodeUrlHoldsSecret : holdsWalletSecret},
        {&PoolSettings::user, "login"},
        {&PoolSettings::password, "password", isNode ? holdsUnmistakableWalletSecret : holdsWalletSecret},
        {&PoolSettings::worker, "worker name"},
        {&PoolSettings::dialect, "dialect"},
        {&PoolSettings::proxy, "proxy"},
        {&PoolSettings::tlsFingerprint, "TLS fingerprint", holdsUnmistakableWalletSecret},
        {&PoolSettings::payoutCoin, "payout coin"},
        {&PoolSettings::coinbaseAddress, "payout address"},
        {&PoolSettings::cookieFile, "cookie file's name", pathHoldsWalletSecret}};
    std::erase_if(fields, [&](const PoolField& field) { return !field.holdsSecret(pool.*field.member); });
    return fields;
}

std::vector<QString*> secretsOf(AlertSettings& alerts) {
    return {&alerts.ntfy.topic,  &alerts.ntfy.token,  &alerts.telegram.token, &alerts.telegram.chat,
            &alerts.discord.url, &alerts.webhook.url, &alerts.webhook.token,  &alerts.heartbeat.url};
}

std::vector<QString*> serversOf(AlertSettings& alerts) {
    return {&alerts.ntfy.server, &alerts.telegram.server, &alerts.proxy};
}

} // namespace

bool alertFieldHoldsWalletSecret(const QString& text) {
    // Telegram's, Discord's, ntfy's, and a JSON Web Token.
    static const QRegularExpression serviceToken(
        R"(\d{5,}:[\w-]{35}(?![\w-])|/webhooks/\d+/[\w-]{60,}|\btk_[a-z\d]{29}\b|\beyJ[\w-]+\.[\w-]+\.[\w-]+)");
    return holdsUnmistakableWalletSecret(QString(text).remove(serviceToken));
}

bool hideSecrets(AlertSettings& alerts) {
    static const QRegularExpression loginOrPath("[@?]|[^/:]/[^/]");
    const AlertSettings before = alerts;
    for (QString* secret : secretsOf(alerts))
        *secret = secret->isEmpty() ? QString() : kHiddenSetting;
    for (QString* server : serversOf(alerts))
        *server = server->contains(loginOrPath) ? kHiddenSetting : *server;
    return alerts != before;
}

Result<> checkForWalletSecrets(const PoolSettings& pool) {
    const std::vector<PoolField> fields = fieldsWithSecrets(pool);
    if (fields.empty())
        return {};
    return walletSecretRefusal(QString("The ") + fields.front().name);
}

QStringList removeWalletSecrets(PoolSettings& pool) {
    QStringList sentences;
    for (const PoolField& field : fieldsWithSecrets(pool)) {
        (pool.*field.member).clear();
        pool.enabled = false;
        sentences += QString("The %1 holds a private key or recovery phrase, so it is left out and the pool is "
                             "disabled.")
                         .arg(field.name);
    }
    // Without its URL a node is no longer known as one, and its password would look like a key.
    if (!sentences.isEmpty() && holdsWalletSecret(pool.password) && pool.url.isEmpty())
        pool.password.clear();
    return sentences;
}

QStringList removeWalletSecrets(Settings& settings) {
    QStringList sentences;
    const auto replace = [&](QString& text, const QString& what, const QString& replacement = {}) {
        if (!holdsWalletSecret(text))
            return;
        text = replacement;
        sentences += what + " holds a private key or recovery phrase, so it is left out.";
    };
    for (size_t index = 0; index < settings.profiles.size(); ++index) {
        ProfileSettings& profile = settings.profiles[index];
        const QString oldName = profile.name;
        replace(profile.name, "A profile's name", QString("unnamed %1").arg(index + 1));
        for (auto& [id, device] : settings.devices)
            device.profile = device.profile == oldName ? profile.name : device.profile;
        const QString place = QString("Profile \"%1\"").arg(printable(profile.name, 40));
        replace(profile.algorithm, place + ": The algorithm");
        replace(profile.coin, place + ": The coin");
        for (size_t number = 1; number <= profile.pools.size(); ++number) {
            for (const QString& sentence : removeWalletSecrets(profile.pools[number - 1]))
                sentences += place + QString(", pool %1: ").arg(number) + sentence;
        }
    }
    replace(settings.alerts.rigName, "The rig's name");
    for (const std::vector<QString*>& fields : {secretsOf(settings.alerts), serversOf(settings.alerts)}) {
        for (QString* field : fields) {
            if (!alertFieldHoldsWalletSecret(*field))
                continue;
            // Not emptied, or a message would go to the default server, or around the proxy.
            *field = kHiddenSetting;
            sentences += "A setting of the alerts holds a private key or recovery phrase, so it is left out.";
        }
    }
    replace(settings.currency, "The currency");
    for (QString* url : {&settings.earnings.whatToMineUrl, &settings.earnings.kryptexUrl, &settings.earnings.proxy})
        replace(*url, "A price feed's URL or proxy", kHiddenSetting);
    for (QString* address : {&settings.monitoring.http, &settings.monitoring.cgminer})
        replace(*address, "A monitoring address");
    for (QStringList* list : {&settings.monitoring.cgminerAllow, &settings.background.rules.programs}) {
        if (list->removeIf(pathHoldsWalletSecret) > 0)
            sentences += "A list's entry holds a private key or recovery phrase, so it is left out.";
    }
    return sentences;
}

} // namespace headframe
