#pragma once

// What a miner shows besides its snapshot, for `toWire`.

#include "core/service/remote/rig_summary.h"
#include "core/service/remote/snapshot_wire.h"

namespace headframe {

namespace api {

void describe(ListenerState& listener, auto& field) {
    field("address", listener.address);
    field("problem", listener.problem);
}

void describe(MonitorState& monitor, auto& field) {
    field("http", monitor.http);
    field("cgminer", monitor.cgminer);
}

} // namespace api

constexpr Face lastOf(Face) {
    return Face::Service;
}

constexpr LogLevel lastOf(LogLevel) {
    return LogLevel::Error;
}

void describe(Paths& paths, auto& field) {
    field("settingsFile", paths.settingsFile);
    field("cacheFolder", paths.cacheFolder);
    field("stateFolder", paths.stateFolder);
}

void describe(MinerState& state, auto& field) {
    field("face", state.face);
    field("hostName", state.hostName);
    field("version", state.version);
    field("processId", state.processId);
    field("paths", state.paths);
    field("settingsProblem", state.settingsProblem);
    field("isFirstStart", state.isFirstStart);
    field("isMeasuring", state.isMeasuring);
    field("isRescanning", state.isRescanning);
    field("scans", state.scans);
    field("monitoring", state.monitoring);
    field("settingsRemark", state.settingsRemark);
}

void describe(LogEntry& entry, auto& field) {
    field("time", entry.time);
    field("level", entry.level);
    field("source", entry.source);
    field("text", entry.text);
}

void describe(ProfileSummary& profile, auto& field) {
    field("name", profile.name);
    field("coin", profile.coin);
    field("algorithm", profile.algorithm);
    field("practice", profile.practice);
    field("pool", profile.pool);
    field("wallets", profile.wallets);
}

void describe(RigSummary& summary, auto& field) {
    field("activity", summary.activity);
    field("profiles", summary.profiles);
    field("hashrates", summary.hashrates);
    field("devices", summary.devices);
    field("devicesHashing", summary.devicesHashing);
    field("hottestCelsius", summary.hottestCelsius);
    field("hottestDevice", summary.hottestDevice);
    field("watts", summary.watts);
    field("shares", summary.shares);
    field("trouble", summary.trouble);
}

} // namespace headframe
