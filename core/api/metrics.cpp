#include "core/api/metrics.h"

#include <QLocale>

#include <cmath>

namespace headframe::api {
namespace {

/// With a comma in front, so that labels are joined by adding them.
QByteArray label(const char* name, const QString& value) {
    return ',' + QByteArray(name) + "=\"" +
           value.toUtf8().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"';
}

/// The format wants the samples of one metric together, whatever order they are given in.
class Exposition {
public:
    /// `name` lacks the common prefix. One that ends in `_total` is a counter.
    void add(const char* name, const char* help, const QByteArray& labels, std::optional<double> value) {
        if (!value || !std::isfinite(*value))
            return;
        QByteArray& text = m_families[name];
        if (text.isEmpty()) {
            const QByteArray fullName = "headframe_" + QByteArray(name);
            text = "# HELP " + fullName + ' ' + help + "\n# TYPE " + fullName +
                   (fullName.endsWith("_total") ? " counter\n" : " gauge\n");
        }
        text.append("headframe_").append(name);
        if (!labels.isEmpty())
            text.append('{').append(QByteArrayView(labels).sliced(1)).append('}');
        text.append(' ').append(QByteArray::number(*value, 'g', QLocale::FloatingPointShortest)).append('\n');
    }

    void addShares(const char* name, const QByteArray& labels, const ShareCounts& shares) {
        for (const auto& [result, count] : {std::pair{"accepted", shares.accepted},
                                            {"rejected", shares.rejected},
                                            {"stale", shares.stale},
                                            {"miscomputed", shares.hardwareErrors}})
            add(name, "Shares by result. Hardware errors (miscomputed) are never sent.",
                labels + label("result", result), count);
    }

    template <class State>
    void addStates(const char* name, const QByteArray& labels, State present, State last) {
        for (int each = 0; each <= static_cast<int>(last); ++each) {
            const auto state = static_cast<State>(each);
            add(name, "1 for the present state, and 0 for the others.", labels + label("state", toString(state)),
                state == present);
        }
    }

    QByteArray text() const {
        QByteArray all;
        for (const auto& [name, family] : m_families)
            all += family;
        return all;
    }

private:
    std::map<std::string_view, QByteArray> m_families;
};

std::optional<double> scaled(std::optional<double> value, double factor) {
    return value ? std::optional(*value * factor) : std::nullopt;
}

void addSensors(Exposition& out, const QByteArray& labels, const DeviceSnapshot& device) {
    const SensorReading& sensors = device.sensors;
    const auto addTemperature = [&](const char* sensor, std::optional<double> celsius, std::optional<double> target,
                                    std::optional<double> cutoff) {
        const QByteArray all = labels + label("sensor", sensor);
        out.add("device_temperature_celsius", "The temperature.", all, celsius);
        out.add("device_target_celsius", "The temperature above which mining is throttled.", all,
                celsius ? target : std::nullopt);
        out.add("device_cutoff_celsius", "The temperature at which mining pauses.", all,
                celsius ? cutoff : std::nullopt);
    };
    addTemperature("core", sensors.coreCelsius, device.targetCelsius, device.cutoffCelsius);
    addTemperature("memory", sensors.memoryCelsius, device.memoryTargetCelsius, device.memoryCutoffCelsius);
    addTemperature("hotspot", sensors.hotspotCelsius, device.hotspotTargetCelsius, device.hotspotCutoffCelsius);
    out.add("device_heat_paused", "1 while paused by heat, or for want of a temperature.", labels, device.pausedByHeat);
    out.add("device_fan_ratio", "The fan's speed, from 0 to 1.", labels, scaled(sensors.fanPercent, 0.01));
    out.add("device_fan_rpm", "The fan's revolutions a minute.", labels, sensors.fanRpm);
    out.add("device_power_watts", "The power drawn.", labels, sensors.powerWatts);
    out.add("device_power_limit_watts", "The power that the GPU holds itself to.", labels, sensors.powerLimitWatts);
    for (const auto& [clock, megahertz] :
         {std::pair{"core", sensors.coreMegahertz}, {"memory", sensors.memoryMegahertz}})
        out.add("device_clock_hertz", "The clock's rate.", labels + label("clock", clock), scaled(megahertz, 1e6));
}

void addDevice(Exposition& out, const DeviceSnapshot& device, const QString& algorithm) {
    const DeviceFacts& facts = device.facts;
    const QByteArray labels = label("device", facts.id) + label("index", QString::number(facts.index));
    const QByteArray working = labels + label("algorithm", algorithm);
    out.add("device_info", "A device that is switched on.",
            working + label("group", device.profile) + label("name", facts.name) + label("type", toString(facts.type)) +
                label("pci", facts.pciAddress) + label("driver", facts.driverVersion),
            1);
    out.addStates("device_state", labels, device.state, DeviceState::AwaitingRetry);
    out.add("device_hashes_per_second", "The hashrate of the last few seconds.", working, device.hashrate.value_or(0));
    out.add("device_hashes_total", "Hashes computed.", working, device.totals.hashes);
    out.add("device_accepted_hashes_total", "The hashes that accepted shares stand for. Pools pay for its rate.",
            working, device.shares.acceptedHashes);
    out.addShares("device_shares_total", labels, device.shares);
    addSensors(out, labels, device);
}

void addProfile(Exposition& out, const ProfileSnapshot& profile) {
    const QByteArray labels = label("group", profile.name) + label("algorithm", profile.algorithm);
    out.add("group_practice", "1 on the practice pool, which earns nothing.", labels, profile.practice);
    out.add("group_block_height", "The height of the present job.", labels, profile.height);
    out.add("group_share_difficulty", "The difficulty of the present job.", labels, profile.difficulty);
    out.add("group_blocks_found_total", "Accepted shares that were good enough for a block.", labels,
            profile.blocksFound);
    int position = 0;
    for (const auto& [status, shares] : profile.pools) {
        // Two pools can share an address, and differ in their login.
        const QByteArray pool = labels + label("position", QString::number(position++)) + label("pool", status.label);
        out.addStates("pool_state", pool, status.state, PoolState::Refused);
        out.addShares("pool_shares_total", pool, shares);
        if (status.latency)
            out.add("pool_latency_seconds", "The time that the pool takes to answer.", pool,
                    Seconds(*status.latency).count());
    }
}

} // namespace

QByteArray toMetrics(const Report& report) {
    const Snapshot& snapshot = report.snapshot();
    Exposition out;
    out.add("build_info", "The version of Headframe.", label("version", HEADFRAME_VERSION), 1);
    out.add("running", "1 while mining is started.", {}, snapshot.running);
    out.add("running_seconds", "The time since mining was started.", {}, snapshot.runningFor.count());
    out.add("reload_refused", "1 if the last reload was refused, and older settings hold.", {}, report.reloadRefused);
    out.add("devices", "The number of devices that are switched on.", {}, snapshot.devices.size());
    for (const Severity severity : {Severity::Note, Severity::Warning, Severity::Problem}) {
        out.add("findings", "The number of things that the doctor has noticed.", label("severity", toString(severity)),
                std::ranges::count(snapshot.findings, severity, &Finding::severity));
    }
    for (const DeviceSnapshot& device : snapshot.devices)
        addDevice(out, device, report.algorithmOf(device));
    for (const ProfileSnapshot& profile : snapshot.profiles)
        addProfile(out, profile);
    return out.text();
}

} // namespace headframe::api
