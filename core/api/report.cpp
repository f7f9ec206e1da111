#include "core/api/report.h"

#include <QRegularExpression>

namespace headframe::api {
namespace {

/// Every coin's addresses are a run of at least 26 letters and digits, and no word is that long.
QString withoutAddresses(QString text) {
    static const QRegularExpression address("[A-Za-z0-9]{26,}");
    return text.replace(address, "(hidden)");
}

void removePrivateText(Snapshot& snapshot) {
    // These quote pools, which can repeat a login in any form.
    snapshot.problem = {};
    std::map<QString, QString> publicNames;
    for (ProfileSnapshot& profile : snapshot.profiles) {
        profile.problem = {};
        for (PoolSnapshot& pool : profile.pools) {
            pool.status.detail = {};
            pool.status.label = withoutAddresses(pool.status.label);
        }
        QString name = withoutAddresses(profile.name);
        if (name != profile.name)
            name += QString(" %1").arg(publicNames.size() + 1);
        publicNames[std::exchange(profile.name, name)] = name;
        profile.algorithm = withoutAddresses(profile.algorithm);
    }
    for (DeviceSnapshot& device : snapshot.devices) {
        device.profile = publicNames[device.profile];
        device.reason = device.reason.mapVerbatim(withoutAddresses);
    }
    // The rest of a finding names files, users and variables.
    for (Finding& finding : snapshot.findings) {
        finding = {.rule = finding.rule,
                   .severity = finding.severity,
                   .title = finding.title.mapVerbatim(withoutAddresses),
                   .deviceId = finding.deviceId};
    }
}

QString poolKey(const ProfileSnapshot& profile, size_t pool) {
    return QString::number(pool) + u'\n' + profile.name;
}

} // namespace

void Report::update(Snapshot snapshot) {
    std::erase_if(snapshot.devices, [](const DeviceSnapshot& device) { return !device.enabled; });
    removePrivateText(snapshot);
    m_snapshot = std::move(snapshot);
    noteShares();
}

void Report::noteShares() {
    auto before = std::exchange(m_lastShares, {});
    const auto note = [&](const QString& key, quint64 count) {
        if (count > 0)
            m_lastShares[key] =
                count == before[key].count ? before[key] : LastShare{count, m_snapshot.time.toSecsSinceEpoch()};
    };
    for (const DeviceSnapshot& device : m_snapshot.devices)
        note(device.facts.id, device.shares.accepted);
    for (const ProfileSnapshot& profile : m_snapshot.profiles) {
        for (size_t pool = 0; pool < profile.pools.size(); ++pool)
            note(poolKey(profile, pool), profile.pools[pool].shares.accepted);
        if (profile.hashesPerShare && profile.difficulty > 0.0)
            m_hashesAtDifficultyOne[profile.algorithm] = *profile.hashesPerShare / *profile.difficulty;
    }
}

QString Report::algorithmOf(const DeviceSnapshot& device) const {
    const auto profile = std::ranges::find(m_snapshot.profiles, device.profile, &ProfileSnapshot::name);
    return profile == m_snapshot.profiles.end() ? QString() : profile->algorithm;
}

qint64 Report::lastShareTime(const DeviceSnapshot& device) const {
    const auto found = m_lastShares.find(device.facts.id);
    return found == m_lastShares.end() ? 0 : found->second.time;
}

qint64 Report::lastShareTime(const ProfileSnapshot& profile, size_t pool) const {
    const auto found = m_lastShares.find(poolKey(profile, pool));
    return found == m_lastShares.end() ? 0 : found->second.time;
}

double Report::acceptedDifficulty(const ShareCounts& shares, const QString& algorithm) const {
    const auto found = m_hashesAtDifficultyOne.find(algorithm);
    return found == m_hashesAtDifficultyOne.end() ? 0 : shares.acceptedHashes / found->second;
}

} // namespace headframe::api
