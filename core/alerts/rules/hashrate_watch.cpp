#include "core/alerts/rules/hashrate_watch.h"

#include "core/settings/settings_json.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace headframe {
namespace {

/// The engine's running average needs this long to forget what came before.
constexpr Seconds kSettlingTime{10};
constexpr Seconds kAveragingTime{20};
/// For each average. The usual hashrate falls only over hours, so that a slow decline is noticed too.
constexpr double kRise = 0.1;
constexpr double kFall = 0.001;

/// Throttling that nobody asked for: the GPU has reached the temperature that Headframe holds it to by default.
bool isThrottledByDefault(const DeviceSnapshot& device, const DeviceSettings& chosen) {
    const auto reaches = [](std::optional<double> celsius, std::optional<int> target) {
        return celsius && target && *celsius >= *target - 2;
    };
    const SensorReading& now = device.sensors;
    return !chosen.targetCelsius && !chosen.cutoffCelsius && !chosen.memoryCutoffCelsius && !chosen.targetWatts &&
           (reaches(now.coreCelsius, device.targetCelsius) || reaches(now.memoryCelsius, device.memoryTargetCelsius) ||
            reaches(now.hotspotCelsius, device.hotspotTargetCelsius));
}

} // namespace

void HashrateWatch::observe(const DeviceSnapshot& device, const Settings& settings, Seconds elapsed) {
    const auto profile = std::ranges::find(settings.profiles, device.profile, &ProfileSettings::name);
    const DeviceSettings chosen = settings.device(device.facts.id);
    const bool minesFreely = device.state == DeviceState::Mining && device.hashrate && !device.progress &&
                             !device.power.search.progress &&
                             (device.reason.isEmpty() || isThrottledByDefault(device, chosen));
    if (!minesFreely || profile == settings.profiles.end())
        return interrupt();
    follow(
        {QStringList{profile->name, profile->algorithm, profile->coin, QString::number(profile->practice)}.join(u' '),
         chosen, device.power.inForce});

    m_steadyFor += elapsed;
    if (m_steadyFor <= kSettlingTime)
        return;
    m_counted += elapsed;
    m_hashes += *device.hashrate * elapsed.count();
    if (m_counted < kAveragingTime)
        return;
    m_recent = std::exchange(m_hashes, 0) / std::exchange(m_counted, {}).count();
    double& usual = m_usual.hashrate;
    m_isJudged = true;
    m_wasLow = m_recent < usual * (1 - settings.alerts.hashrateDropPercent / 100.0);
    if (usual <= 0)
        usual = m_recent;
    else if (!m_wasLow)
        usual += (m_recent - usual) * (m_recent > usual ? kRise : kFall);
}

void HashrateWatch::follow(const SetUp& setUp) {
    if (std::exchange(m_setUp, setUp) == setUp)
        return;
    const Settings written{.profiles = {},
                           .devices = {{setUp.work, setUp.settings}, {"in force", {.power = {{"", setUp.power}}}}}};
    const QByteArray json = QJsonDocument(toJson(written).value("devices").toObject()).toJson();
    const auto digest = QString::fromLatin1(QCryptographicHash::hash(json, QCryptographicHash::Sha256).left(8).toHex());
    if (digest != m_usual.setUp)
        m_usual = {digest, 0};
    interrupt();
}

void HashrateWatch::interrupt() {
    m_isJudged = false;
    m_steadyFor = m_counted = {};
    m_hashes = 0;
}

} // namespace headframe
