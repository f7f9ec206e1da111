#include "core/api/snapshot_json.h"

#include "core/status/algorithm_totals.h"
#include "core/status/pool_notice.h"

#include <QJsonArray>

namespace headframe {
namespace {

QJsonObject deviceJson(const DeviceSnapshot& device) {
    QJsonObject json = toJson(device.shares);
    json.insert("index", device.facts.index);
    json.insert("id", device.facts.id);
    json.insert("name", device.facts.name);
    json.insert("type", toString(device.facts.type));
    json.insert("pciAddress", device.facts.pciAddress.isEmpty() ? QJsonValue() : device.facts.pciAddress);
    json.insert("group", device.profile);
    json.insert("state", toString(device.state));
    json.insert("reason", device.reason.english());
    json.insert("hashrate", jsonOf(device.hashrate));
    json.insert("hashes", static_cast<qint64>(device.totals.hashes));
    json.insert("coreCelsius", jsonOf(device.sensors.coreCelsius));
    json.insert("memoryCelsius", jsonOf(device.sensors.memoryCelsius));
    json.insert("fanPercent", jsonOf(device.sensors.fanPercent));
    json.insert("watts", jsonOf(device.sensors.powerWatts));
    return json;
}

QJsonObject profileJson(const ProfileSnapshot& profile) {
    QJsonArray pools;
    for (const PoolSnapshot& pool : profile.pools) {
        QJsonObject json = toJson(pool.shares);
        json.insert("pool", pool.status.label);
        json.insert("state", toString(pool.status.state));
        json.insert("detail", pool.status.detail.english());
        pools << json;
    }
    const std::optional<PoolNotice> notice = poolNotice(profile);
    return {{"name", profile.name},
            {"algorithm", profile.algorithm},
            {"practice", profile.practice},
            {"height", jsonOf(profile.height)},
            {"difficulty", jsonOf(profile.difficulty)},
            {"notice", notice ? notice->text.english() : QString()},
            {"pools", pools}};
}

} // namespace

QJsonObject toJson(const ShareCounts& shares) {
    return {{"accepted", static_cast<qint64>(shares.accepted)},
            {"rejected", static_cast<qint64>(shares.rejected)},
            {"stale", static_cast<qint64>(shares.stale)},
            {"miscomputed", static_cast<qint64>(shares.hardwareErrors)}};
}

QJsonObject toJson(const KernelChoice& kernel) {
    QJsonObject parameters;
    for (const auto& [name, value] : kernel.values)
        parameters[name] = value;
    return {{"parameters", parameters}, {"why", kernel.explanation.english()}};
}

QJsonArray toJson(const std::vector<Finding>& findings) {
    QJsonArray json;
    for (const Finding& finding : findings) {
        json << QJsonObject{{"rule", finding.rule},
                            {"severity", toString(finding.severity)},
                            {"title", finding.title.english()},
                            {"evidence", finding.evidence.english()},
                            {"cost", finding.cost.english()},
                            {"remedy", finding.remedy.english()},
                            {"command", finding.command},
                            {"device", finding.deviceId}};
    }
    return json;
}

QJsonObject toJson(const Snapshot& snapshot) {
    QJsonArray devices;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.enabled)
            devices << deviceJson(device);
    }
    QJsonArray profiles;
    std::ranges::transform(snapshot.profiles, std::back_inserter(profiles), profileJson);
    QJsonObject json = toJson(snapshot.shares());
    json.insert("time", snapshot.time.toUTC().toString(Qt::ISODateWithMs));
    json.insert("seconds", snapshot.runningFor.count());
    const std::vector<AlgorithmTotals> totals = totalsByAlgorithm(snapshot);
    QJsonObject hashrates;
    for (const AlgorithmTotals& each : totals)
        hashrates.insert(each.algorithm, jsonOf(each.hashrate));
    json.insert("algorithm", totals.empty() ? QJsonValue() : totals.front().algorithm);
    json.insert("hashrate", totals.empty() ? QJsonValue() : jsonOf(totals.front().hashrate));
    json.insert("hashrates", hashrates);
    json.insert("devices", devices);
    json.insert("groups", profiles);
    json.insert("findings", toJson(snapshot.findings));
    return json;
}

QJsonObject toJson(const LogEntry& entry) {
    constexpr std::array levels{"detail", "info", "warning", "error"};
    return {{"time", entry.time.toUTC().toString(Qt::ISODateWithMs)},
            {"level", levels.at(static_cast<size_t>(entry.level))},
            {"source", entry.source},
            {"text", entry.text.english()}};
}

} // namespace headframe
