#include "app/cli/service_notifier.h"

#include "app/cli/driver_watch.h"
#include "app/cli/status_text.h"
#include "core/system/service_manager.h"

namespace headframe::cli {
namespace {

constexpr Seconds kStatusInterval{2};

} // namespace

QString serviceStatus(const Snapshot& snapshot) {
    if (!snapshot.running)
        return "Looking for devices.";
    if (lacksDevices(snapshot))
        return "Waiting for a GPU and its driver.";
    if (!snapshot.problem.isEmpty())
        return "Cannot mine; the log says why.";
    std::map<DeviceState, int> counts;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.enabled)
            ++counts[device.state];
    }
    QStringList states;
    for (const auto& [state, count] : counts)
        states << QString("%1 %2").arg(count).arg(toString(state));
    QStringList parts{"Devices: " + states.join(", "), hashratesText(snapshot), sharesText(snapshot.shares())};
    parts.removeAll(QString());
    return parts.join("; ") + practiceRemark(snapshot) + u'.';
}

void ServiceNotifier::observe(const Snapshot& snapshot, bool isStopped) {
    const bool turnsReady = (snapshot.running || isStopped) && !std::exchange(m_ready, true);
    if (m_stopping || (!turnsReady && steadyNow() < m_nextAt))
        return;
    const std::optional<Seconds> timeout = watchdogTimeout();
    m_nextAt = steadyNow() + (timeout ? std::min(kStatusInterval, *timeout / 4) : kStatusInterval);
    const QString status =
        isStopped ? "Stopped by its owner, and idle until headframe-cli start." : serviceStatus(snapshot);
    // Readiness is repeated, so that a message lost to a full queue costs nothing.
    notifyServiceManager(QByteArray(m_ready ? "READY=1\n" : "") + (timeout ? "WATCHDOG=1\n" : "") + "STATUS=" +
                         status.toUtf8() + (m_reloadRefused ? " The last reload was refused; the log says why." : ""));
}

void ServiceNotifier::beginReload() {
    const auto now = std::chrono::floor<std::chrono::microseconds>(steadyNow().time_since_epoch());
    notifyServiceManager("RELOADING=1\nMONOTONIC_USEC=" + QByteArray::number(now.count()));
}

void ServiceNotifier::endReload() {
    m_nextAt = {};
    notifyServiceManager("READY=1");
}

void ServiceNotifier::stop(const QString& why) {
    m_stopping = true;
    notifyServiceManager("STOPPING=1\nSTATUS=" + why.toUtf8());
}

} // namespace headframe::cli
