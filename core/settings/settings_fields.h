#pragma once

#include "core/settings/settings.h"

#include <array>

/// The layout of the settings file. Each `field(key, member[, range])` line both reads and writes one setting.
/// A member is text, a flag, a number, a time of day, an enum with `namesOf`, a struct with `describe`, or an optional,
/// vector or map of these. A key that is left out of the file keeps the member's default.
namespace headframe {

/// In the order of the enum's values.
constexpr std::array<const char*, 3> namesOf(Theme) {
    return {"system", "light", "dark"};
}

constexpr std::array<const char*, 6> namesOf(Language) {
    return {"system", "en", "de", "es", "ru", "zh_CN"};
}

constexpr std::array<const char*, 3> namesOf(Reaction) {
    return {"mine", "slow", "pause"};
}

constexpr std::array<const char*, 7> namesOf(Weekday) {
    return {"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
}

void describe(PoolSettings& pool, auto& field) {
    field("url", pool.url);
    field("user", pool.user);
    field("password", pool.password);
    field("worker", pool.worker);
    field("enabled", pool.enabled);
    field("dialect", pool.dialect);
    field("proxy", pool.proxy);
    field("tlsFingerprint", pool.tlsFingerprint);
    field("coinbaseAddress", pool.coinbaseAddress);
    field("cookieFile", pool.cookieFile);
    field("payoutCoin", pool.payoutCoin);
}

void describe(ProfileSettings& profile, auto& field) {
    field("name", profile.name);
    field("algorithm", profile.algorithm);
    field("coin", profile.coin);
    field("pools", profile.pools);
    // Whoever lists pools by hand means to mine on them.
    field.withDefault("practice", profile.practice, profile.pools.empty());
    field("coinPrice", profile.coinPrice, limits::price);
    field("networkDifficulty", profile.networkDifficulty, limits::difficulty);
    field("blockReward", profile.blockReward, limits::blockReward);
}

void describe(PowerLimits& power, auto& field) {
    field("limitWatts", power.watts, limits::watts);
    field("limitPercent", power.percent, limits::powerPercent);
    field("coreMegahertz", power.coreMegahertz, limits::coreMegahertz);
}

void describe(DeviceSettings& device, auto& field) {
    field("enabled", device.enabled);
    field("group", device.profile);
    field("intensityPercent", device.intensityPercent, limits::intensityPercent);
    field("tuning", device.tuning);
    field("targetCelsius", device.targetCelsius, limits::coreCelsius);
    field("cutoffCelsius", device.cutoffCelsius, limits::coreCelsius);
    field("memoryCutoffCelsius", device.memoryCutoffCelsius, limits::memoryCelsius);
    field("targetWatts", device.targetWatts, limits::watts);
    field("power", device.power);
}

void describe(MiningHours& hours, auto& field) {
    field("days", hours.days);
    field("from", hours.from);
    field("until", hours.until);
}

void describe(PricedHours& priced, auto& field) {
    describe(priced.hours, field);
    field("pricePerKilowattHour", priced.pricePerKilowattHour, limits::price);
}

void describe(SwitchingSettings& switching, auto& field) {
    field("switchToBest", switching.switchToBest);
    field("marginPercent", switching.marginPercent, limits::marginPercent);
    field("leadMinutes", switching.leadMinutes, limits::switchingMinutes);
    field("shortestRunMinutes", switching.shortestRunMinutes, limits::switchingMinutes);
    field("pauseAtLoss", switching.pauseAtLoss);
}

void describe(BackgroundSettings& background, auto& field) {
    RuleSettings& rules = background.rules;
    field("onBattery", rules.onBattery);
    field("whileInUse", rules.whileInUse);
    field("idleMinutes", rules.idleMinutes, limits::idleMinutes);
    field("whileFullScreen", rules.whileFullScreen);
    field("whileCardLoaded", rules.whileGpuLoaded);
    field("everyCard", rules.everyGpu);
    field("whileProgramRuns", rules.whileProgramRuns);
    field("programs", rules.programs);
    field("outsideSchedule", rules.outsideSchedule);
    field("schedule", rules.schedule);
    field("slowPercent", rules.slowPercent, limits::slowPercent);
    field("keepAwake", background.keepAwake);
    field("mineWhenOpened", background.mineWhenOpened);
    field("notifications", background.notifications);
}

void describe(MonitoringSettings& monitoring, auto& field) {
    field("http", monitoring.http);
    field("token", monitoring.token);
    field("tokenFile", monitoring.tokenFile);
    field("cgminer", monitoring.cgminer);
    field("cgminerAllow", monitoring.cgminerAllow);
}

void describe(NtfySettings& ntfy, auto& field) {
    field("server", ntfy.server);
    field("topic", ntfy.topic);
    field("token", ntfy.token);
}

void describe(TelegramSettings& telegram, auto& field) {
    field("server", telegram.server);
    field("token", telegram.token);
    field("chat", telegram.chat);
}

void describe(DiscordSettings& discord, auto& field) {
    field("url", discord.url);
}

void describe(WebhookSettings& webhook, auto& field) {
    field("url", webhook.url);
    field("token", webhook.token);
}

void describe(HeartbeatSettings& heartbeat, auto& field) {
    field("url", heartbeat.url);
    field("seconds", heartbeat.seconds, limits::heartbeatSeconds);
}

void describe(AlertSettings& alerts, auto& field) {
    field("rigName", alerts.rigName);
    field("ntfy", alerts.ntfy);
    field("telegram", alerts.telegram);
    field("discord", alerts.discord);
    field("webhook", alerts.webhook);
    field("heartbeat", alerts.heartbeat);
    field("hashrateDropPercent", alerts.hashrateDropPercent, limits::hashrateDropPercent);
    field("proxy", alerts.proxy);
    field("allowUnencrypted", alerts.allowUnencrypted);
}

void describe(EarningsSettings& earnings, auto& field) {
    field("lookUpPrices", earnings.lookUpPrices);
    field("whatToMineUrl", earnings.whatToMineUrl);
    field("kryptexUrl", earnings.kryptexUrl);
    field("proxy", earnings.proxy);
    field("otherWatts", earnings.otherWatts, limits::otherWatts);
}

void describe(Settings& settings, auto& field) {
    field("groups", settings.profiles);
    field("devices", settings.devices);
    field("pricePerKilowattHour", settings.pricePerKilowattHour, limits::price);
    field("currency", settings.currency);
    field("earnings", settings.earnings);
    field("electricityHours", settings.electricityHours);
    field("switching", settings.switching);
    field("balanceHosts", settings.balanceHosts);
    field("theme", settings.theme);
    field("language", settings.language);
    field("background", settings.background);
    field("monitoring", settings.monitoring);
    field("alerts", settings.alerts);
    field("allowOtherComputers", settings.allowOtherComputers);
    field("rigs", settings.rigs);
}

} // namespace headframe
