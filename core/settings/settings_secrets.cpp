#include "core/settings/settings_secrets.h"

#include "core/coins/secrets.h"
#include "core/types/utilities/units.h"

#include <QRegularExpression>

namespace headframe {
namespace {

struct PoolField {
    QString PoolSettings::* member;
    /// Says that it holds a secret.
    Text finding;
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
        {&PoolSettings::url, Text::tr("The Pool URL holds a private key or recovery phrase."),
         isNode ? nodeUrlHoldsSecret : holdsWalletSecret},
        {&PoolSettings::user, Text::tr("The login holds a private key or recovery phrase.")},
        {&PoolSettings::password, Text::tr("The password holds a private key or recovery phrase."),
         isNode ? holdsUnmistakableWalletSecret : holdsWalletSecret},
        {&PoolSettings::worker, Text::tr("The worker name holds a private key or recovery phrase.")},
        {&PoolSettings::dialect, Text::tr("The dialect holds a private key or recovery phrase.")},
        {&PoolSettings::proxy, Text::tr("The proxy holds a private key or recovery phrase.")},
        {&PoolSettings::tlsFingerprint, Text::tr("The TLS fingerprint holds a private key or recovery phrase."),
         holdsUnmistakableWalletSecret},
        {&PoolSettings::payoutCoin, Text::tr("The payout coin holds a private key or recovery phrase.")},
        {&PoolSettings::coinbaseAddress, Text::tr("The payout address holds a private key or recovery phrase.")},
        {&PoolSettings::cookieFile, Text::tr("The cookie file's name holds a private key or recovery phrase."),
         pathHoldsWalletSecret}};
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
    return walletSecretRefusal(fields.front().finding);
}

Texts removeWalletSecrets(PoolSettings& pool) {
    Texts sentences;
    for (const PoolField& field : fieldsWithSecrets(pool)) {
        (pool.*field.member).clear();
        pool.enabled = false;
        sentences.push_back(Text::sentences({field.finding, Text::tr("It is left out and the pool is disabled.")}));
    }
    // Without its URL a node is no longer known as one, and its password would look like a key.
    if (!sentences.empty() && holdsWalletSecret(pool.password) && pool.url.isEmpty())
        pool.password.clear();
    return sentences;
}

Texts removeWalletSecrets(Settings& settings) {
    Texts sentences;
    const auto replace = [&](QString& text, const Text& finding, const QString& replacement = {}) {
        if (!holdsWalletSecret(text))
            return;
        text = replacement;
        sentences.push_back(Text::sentences({finding, Text::tr("It is left out.")}));
    };
    for (size_t index = 0; index < settings.profiles.size(); ++index) {
        ProfileSettings& profile = settings.profiles[index];
        const QString oldName = profile.name;
        replace(profile.name, Text::tr("A profile's name holds a private key or recovery phrase."),
                QString("unnamed %1").arg(index + 1));
        for (auto& [id, device] : settings.devices)
            device.profile = device.profile == oldName ? profile.name : device.profile;
        const QString name = printable(profile.name, 40);
        replace(profile.algorithm,
                Text::tr("Profile \"%1\": The algorithm holds a private key or recovery phrase.").arg(name));
        replace(profile.coin, Text::tr("Profile \"%1\": The coin holds a private key or recovery phrase.").arg(name));
        for (size_t number = 1; number <= profile.pools.size(); ++number) {
            for (const Text& sentence : removeWalletSecrets(profile.pools[number - 1]))
                sentences.push_back(
                    Text::tr("Profile \"%1\", pool %2: %3").arg(name, QString::number(number), sentence));
        }
    }
    replace(settings.alerts.rigName, Text::tr("The rig's name holds a private key or recovery phrase."));
    for (const std::vector<QString*>& fields : {secretsOf(settings.alerts), serversOf(settings.alerts)}) {
        for (QString* field : fields) {
            if (!alertFieldHoldsWalletSecret(*field))
                continue;
            // Not emptied, or a message would go to the default server, or around the proxy.
            *field = kHiddenSetting;
            sentences.push_back(
                Text::tr("A setting of the alerts holds a private key or recovery phrase, so it is left out."));
        }
    }
    replace(settings.currency, Text::tr("The currency holds a private key or recovery phrase."));
    for (QString* url : {&settings.earnings.whatToMineUrl, &settings.earnings.kryptexUrl, &settings.earnings.proxy})
        replace(*url, Text::tr("A price feed's URL or proxy holds a private key or recovery phrase."), kHiddenSetting);
    for (QString* address : {&settings.monitoring.http, &settings.monitoring.cgminer})
        replace(*address, Text::tr("A monitoring address holds a private key or recovery phrase."));
    for (QStringList* list : {&settings.monitoring.cgminerAllow, &settings.background.rules.programs}) {
        if (list->removeIf(pathHoldsWalletSecret) > 0)
            sentences.push_back(Text::tr("A list's entry holds a private key or recovery phrase, so it is left out."));
    }
    return sentences;
}

} // namespace headframe
