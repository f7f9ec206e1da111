// Names, units and codes are those of API-README and api.c in cgminer 3.7.2, the last that drove GPUs. The KHS fields
// are sgminer's. What Headframe does not count is left out.

#include "core/api/cgminer_reports.h"

#include "core/status/algorithm_totals.h"

#include <cmath>

namespace headframe::api::cgminer {
namespace {

QJsonValue whole(std::optional<double> number) {
    return qRound64(number.value_or(0));
}

double ratio(double part, double all) {
    return all > 0 ? part / all : 0;
}

double percentOfAnswers(quint64 part, const ShareCounts& shares) {
    return 100 * ratio(part, shares.accepted + shares.rejected + shares.stale);
}

void append(Record& record, const Record& more) {
    record.insert(record.end(), more.begin(), more.end());
}

/// What a device and the whole rig both report.
Record work(double hashes, double hashrate, const ShareCounts& shares, double difficulty, Seconds elapsed) {
    const double average = ratio(hashes, elapsed.count());
    const quint64 found = shares.accepted + shares.rejected + shares.stale + shares.hardwareErrors;
    return {{"MHS av", average / 1e6},
            {"MHS 5s", hashrate / 1e6},
            {"KHS av", average / 1e3},
            {"KHS 5s", hashrate / 1e3},
            {"Accepted", whole(shares.accepted)},
            {"Rejected", whole(shares.rejected)},
            {"Hardware Errors", whole(shares.hardwareErrors)},
            {"Utility", 60 * ratio(shares.accepted, elapsed.count())},
            {"Stale", whole(shares.stale)},
            {"Total MH", hashes / 1e6},
            {"Work Utility", 60 * ratio(difficulty, elapsed.count())},
            {"Difficulty Accepted", difficulty},
            {"Device Hardware%", 100 * ratio(shares.hardwareErrors, found)},
            {"Device Rejected%", percentOfAnswers(shares.rejected, shares)}};
}

Record answerRates(const ShareCounts& shares) {
    return {{"Pool Rejected%", percentOfAnswers(shares.rejected, shares)},
            {"Pool Stale%", percentOfAnswers(shares.stale, shares)}};
}

const char* healthOf(DeviceState state) {
    switch (state) {
    case DeviceState::Preparing:
        return "Initialising";
    case DeviceState::Recovering:
        return "Sick";
    case DeviceState::AwaitingRetry:
        return "Dead";
    default:
        return "Alive";
    }
}

/// The pool of the device's profile that last accepted a share, numbered as `pools` does, or -1.
int lastSharePool(const Report& report, const DeviceSnapshot& device) {
    int found = -1;
    int number = 0;
    qint64 latest = 0;
    for (const ProfileSnapshot& profile : report.snapshot().profiles) {
        for (size_t pool = 0; pool < profile.pools.size(); ++pool, ++number) {
            if (profile.name == device.profile && report.lastShareTime(profile, pool) > latest) {
                latest = report.lastShareTime(profile, pool);
                found = number;
            }
        }
    }
    return device.shares.accepted > 0 ? found : -1;
}

} // namespace

Reply version(const Report& /*report*/) {
    // 3.1 is the first version of the API with joined commands.
    return {22,
            "CGMiner versions",
            "VERSION",
            {{{"CGMiner", HEADFRAME_VERSION}, {"API", "3.1"}, {"Miner", "Headframe " HEADFRAME_VERSION}}}};
}

Reply summary(const Report& report) {
    const Snapshot& snapshot = report.snapshot();
    const std::vector<AlgorithmTotals> totals = totalsByAlgorithm(snapshot);
    const AlgorithmTotals first = totals.empty() ? AlgorithmTotals() : totals.front();
    int blocks = 0;
    for (const ProfileSnapshot& profile : snapshot.profiles)
        blocks += profile.blocksFound;

    Record record{{"Elapsed", whole(snapshot.runningFor.count())}};
    append(record, work(first.hashes, first.hashrate.value_or(0), snapshot.shares(),
                        report.acceptedDifficulty(first.shares, first.algorithm), snapshot.runningFor));
    record.emplace_back("Found Blocks", blocks);
    append(record, answerRates(snapshot.shares()));
    record.emplace_back("Algorithm", first.algorithm);
    for (const AlgorithmTotals& each : totals) {
        record.emplace_back("MHS av " + each.algorithm, ratio(each.hashes, snapshot.runningFor.count()) / 1e6);
        record.emplace_back("MHS 5s " + each.algorithm, each.hashrate.value_or(0) / 1e6);
    }
    return {11, "Summary", "SUMMARY", {record}};
}

Reply devs(const Report& report) {
    const Snapshot& snapshot = report.snapshot();
    if (snapshot.devices.empty())
        return {10, "No GPUs"};
    Reply reply{9, QString("%1 GPU(s)").arg(snapshot.devices.size()), "DEVS"};
    for (const DeviceSnapshot& device : snapshot.devices) {
        // Monitors count on these fields, so a missing reading is 0, as in cgminer.
        const SensorReading& sensors = device.sensors;
        Record record{{"GPU", device.facts.index},
                      {"Enabled", device.state == DeviceState::Off || device.state == DeviceState::Paused ? "N" : "Y"},
                      {"Status", healthOf(device.state)},
                      {"Temperature", sensors.coreCelsius.value_or(0)},
                      {"Fan Speed", whole(sensors.fanRpm)},
                      {"Fan Percent", whole(sensors.fanPercent)},
                      {"GPU Clock", whole(sensors.coreMegahertz)},
                      {"Memory Clock", whole(sensors.memoryMegahertz)},
                      {"GPU Power", sensors.powerWatts.value_or(0)}};
        append(record, work(device.totals.hashes, device.hashrate.value_or(0), device.shares,
                            report.acceptedDifficulty(device.shares, report.algorithmOf(device)), snapshot.runningFor));
        append(record, {{"Last Share Pool", lastSharePool(report, device)},
                        {"Last Share Time", report.lastShareTime(device)},
                        {"Device Elapsed", whole(snapshot.runningFor.count())},
                        {"Name", device.facts.name}});
        reply.records.push_back(std::move(record));
    }
    return reply;
}

Reply pools(const Report& report) {
    std::vector<Record> records;
    for (const ProfileSnapshot& profile : report.snapshot().profiles) {
        for (size_t position = 0; position < profile.pools.size(); ++position) {
            const auto& [status, shares] = profile.pools[position];
            const bool active = status.state == PoolState::Active;
            const bool failed = status.state == PoolState::Retrying || status.state == PoolState::Refused;
            Record& record = records.emplace_back(
                Record{{"POOL", whole(records.size())},
                       {"URL", status.label},
                       {"Status", failed ? "Dead" : "Alive"},
                       {"Priority", whole(position)},
                       {"Accepted", whole(shares.accepted)},
                       {"Rejected", whole(shares.rejected)},
                       {"Stale", whole(shares.stale)},
                       {"User", ""},
                       {"Last Share Time", report.lastShareTime(profile, position)},
                       {"Difficulty Accepted", report.acceptedDifficulty(shares, profile.algorithm)},
                       {"Stratum Active", active},
                       {"Stratum URL", active ? status.label : QString()},
                       {"Stratum Difficulty", active ? profile.difficulty.value_or(0) : 0},
                       {"Algorithm", profile.algorithm}});
            append(record, answerRates(shares));
        }
    }
    if (records.empty())
        return {8, "No pools"};
    return {7, QString("%1 Pool(s)").arg(records.size()), "POOLS", records};
}

} // namespace headframe::api::cgminer
