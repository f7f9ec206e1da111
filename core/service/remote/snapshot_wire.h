#pragma once

// A `Snapshot` and all within it, for `toWire`. A new field needs its line here, or a rig will not show it.

#include "core/service/remote/device_wire.h"
#include "core/status/snapshot.h"

namespace headframe {

template <class T>
struct Wire<Result<T>> {
    static QJsonValue write(const Result<T>& result) {
        return result ? QJsonObject{{"value", toWire(*result)}}
                      : QJsonObject{{"error", toWire(result.error().message)}};
    }
    static void read(const QJsonValue& json, Result<T>& result) {
        if (!json["error"].isUndefined())
            result = fail(fromWire<Text>(json["error"]));
        else if (json.isObject())
            result = fromWire<T>(json["value"]);
    }
};

constexpr DeviceState lastOf(DeviceState) {
    return DeviceState::AwaitingRetry;
}

constexpr PoolState lastOf(PoolState) {
    return PoolState::Refused;
}

constexpr Severity lastOf(Severity) {
    return Severity::Problem;
}

void describe(ShareCounts& shares, auto& field) {
    field("accepted", shares.accepted);
    field("rejected", shares.rejected);
    field("stale", shares.stale);
    field("hardwareErrors", shares.hardwareErrors);
    field("acceptedHashes", shares.acceptedHashes);
    field("blocks", shares.blocks);
}

void describe(Progress& progress, auto& field) {
    field("activity", progress.activity);
    field("fraction", progress.fraction);
}

void describe(TuningParameter& parameter, auto& field) {
    field("name", parameter.name);
    field("description", parameter.description);
    field("values", parameter.values);
    field("tunable", parameter.tunable);
}

void describe(KernelChoice& kernel, auto& field) {
    field("space", kernel.space);
    field("values", kernel.values);
    field("explanation", kernel.explanation);
    field("tuningRuns", kernel.tuningRuns);
    field("tuningError", kernel.tuningError);
}

void describe(WorkTotals& totals, auto& field) {
    field("hashes", totals.hashes);
    field("countedAt", totals.countedAt);
    field("startTime", totals.startTime);
    field("dagBuildTime", totals.dagBuildTime);
    field("stageChanges", totals.stageChanges);
    field("longestStageGap", totals.longestStageGap);
    field("jobLatency", totals.jobLatency);
}

void describe(DeviceSnapshot& device, auto& field) {
    field("facts", device.facts);
    field("enabled", device.enabled);
    field("profile", device.profile);
    field("state", device.state);
    field("reason", device.reason);
    field("retryAt", device.retryAt);
    field("pausedByHeat", device.pausedByHeat);
    field("progress", device.progress);
    field("hashrate", device.hashrate);
    field("sensors", device.sensors);
    field("holdsMemory", device.holdsMemory);
    field("idleFreeMemoryBytes", device.idleFreeMemoryBytes);
    field("lacksVram", device.lacksVram);
    field("usedElsewhere", device.usedElsewhere);
    field("targetCelsius", device.targetCelsius);
    field("cutoffCelsius", device.cutoffCelsius);
    field("memoryTargetCelsius", device.memoryTargetCelsius);
    field("memoryCutoffCelsius", device.memoryCutoffCelsius);
    field("hotspotTargetCelsius", device.hotspotTargetCelsius);
    field("hotspotCutoffCelsius", device.hotspotCutoffCelsius);
    field("protection", device.protection);
    field("shares", device.shares);
    field("kernel", device.kernel);
    field("totals", device.totals);
    field("power", device.power);
}

void describe(PoolStatus& status, auto& field) {
    field("label", status.label);
    field("state", status.state);
    field("detail", status.detail);
    field("dialect", status.dialect);
    field("latency", status.latency);
    field("awaitsWork", status.awaitsWork);
}

void describe(PoolSnapshot& pool, auto& field) {
    field("status", pool.status);
    field("shares", pool.shares);
}

void describe(ImpliedRate& rate, auto& field) {
    field("hashrate", rate.hashrate);
    field("lowest", rate.lowest);
    field("highest", rate.highest);
    field("counted", rate.counted);
    field("suggestsFault", rate.suggestsFault);
}

void describe(ProfileSnapshot& profile, auto& field) {
    field("name", profile.name);
    field("algorithm", profile.algorithm);
    field("practice", profile.practice);
    field("problem", profile.problem);
    field("pools", profile.pools);
    field("height", profile.height);
    field("difficulty", profile.difficulty);
    field("hashesPerBlock", profile.hashesPerBlock);
    field("hashesPerShare", profile.hashesPerShare);
    field("blocksFound", profile.blocksFound);
    field("implied", profile.implied);
}

void describe(OwnerPause& pause, auto& field) {
    field("until", pause.until);
}

void describe(Questions& questions, auto& field) {
    field("battery", questions.battery);
    field("idleTime", questions.idleTime);
    field("fullScreen", questions.fullScreen);
    field("gpuLoad", questions.gpuLoad);
    field("everyGpu", questions.everyGpu);
    field("programs", questions.programs);
    field("devices", questions.devices);
    field("keepAwake", questions.keepAwake);
}

void describe(GpuUse& use, auto& field) {
    field("drivesDisplay", use.drivesDisplay);
    field("program", use.program);
    field("percent", use.percent);
    field("problem", use.problem);
}

void describe(Circumstances& seen, auto& field) {
    field("asked", seen.asked);
    field("onBattery", seen.onBattery);
    field("idleFor", seen.idleFor);
    field("fullScreenProgram", seen.fullScreenProgram);
    field("listedProgram", seen.listedProgram);
    field("gpus", seen.gpus);
    field("awakeProblem", seen.awakeProblem);
}

void describe(Finding& finding, auto& field) {
    field("rule", finding.rule);
    field("severity", finding.severity);
    field("title", finding.title);
    field("evidence", finding.evidence);
    field("cost", finding.cost);
    field("remedy", finding.remedy);
    field("command", finding.command);
    field("deviceId", finding.deviceId);
}

void describe(Snapshot& snapshot, auto& field) {
    field("time", snapshot.time);
    field("devicesKnown", snapshot.devicesKnown);
    field("settingsApplied", snapshot.settingsApplied);
    field("running", snapshot.running);
    field("starts", snapshot.starts);
    field("runningFor", snapshot.runningFor);
    field("ownerPause", snapshot.ownerPause);
    field("circumstances", snapshot.circumstances);
    field("problem", snapshot.problem);
    field("devices", snapshot.devices);
    field("profiles", snapshot.profiles);
    field("findings", snapshot.findings);
}

} // namespace headframe
