#include "ui/background/alerts.h"

#include "core/status/recorder.h"
#include "ui/wording.h"

namespace headframe {

bool needsAttention(const DeviceSnapshot& device) {
    return device.pausedByHeat || device.state == DeviceState::Recovering || device.state == DeviceState::Resting;
}

QList<Alert> Alerts::review(const Snapshot& snapshot) {
    const QDateTime& now = snapshot.time;
    std::erase_if(m_troubles,
                  [&](const auto& entry) { return !entry.second.since && now - entry.second.lastSeen > forgetAfter; });
    QList<Alert> alerts;
    QStringList present;
    const auto note = [&](const QString& key, Seconds patience, const QString& title, const QString& text) {
        present << key;
        Trouble& trouble = m_troubles[key];
        trouble.lastSeen = now;
        trouble.since = trouble.since.value_or(now);
        if (now - *trouble.since >= patience && !std::exchange(trouble.told, true))
            alerts.append({true, title, text});
    };

    for (const DeviceSnapshot& device : snapshot.devices) {
        if (!needsAttention(device))
            continue;
        const QString name = tr("Device %1 (%2)").arg(device.facts.index).arg(Wording::shortName(device.facts));
        if (device.pausedByHeat)
            note("heat " + device.facts.id, {}, tr("%1 is paused to protect it from heat").arg(name), device.reason);
        else
            note("device " + device.facts.id, {}, tr("%1 has failed").arg(name), device.reason);
    }
    for (const GroupSnapshot& group : snapshot.groups) {
        for (const PoolSnapshot& pool : group.pools) {
            const QString key = "pool " + group.name + u' ' + pool.status.label;
            const auto known = m_troubles.find(key);
            // Each new attempt passes through Connecting.
            const bool triesAgain =
                pool.status.state == PoolState::Connecting && known != m_troubles.end() && known->second.since;
            if (pool.status.state != PoolState::Retrying && pool.status.state != PoolState::Refused && !triesAgain)
                continue;
            const QString outcome =
                activePool(group) ? tr("Mining goes on at another pool.") : tr("No other pool has taken over.");
            note(key, poolPatience, tr("Lost the pool %1").arg(pool.status.label),
                 (outcome + u' ' + pool.status.detail).trimmed());
        }
        if (group.blocksFound > std::exchange(m_blocksByGroup[group.name], group.blocksFound))
            alerts.append(
                {false, tr("You found a block"), tr("It was accepted. On a pool, its reward is shared out as usual.")});
    }
    for (auto& [key, trouble] : m_troubles) {
        if (!present.contains(key))
            trouble.since.reset();
    }
    return alerts;
}

} // namespace headframe
