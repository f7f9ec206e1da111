#include "app/cli/service_notifier.h"

#include "app/cli/driver_watch.h"
#include "app/cli/status_text.h"
#include "core/system/service_manager.h"

namespace headframe::cli {
namespace {

constexpr Seconds kStatusInterval{2};

Text countOf(DeviceState state, int devices) {
    switch (state) {
    case DeviceState::Off:
        //: Devices.
        return Text::tr("%n off", "%n off", devices);
    case DeviceState::Waiting:
        //: Devices.
        return Text::tr("%n waiting", "%n waiting", devices);
    case DeviceState::Preparing:
        //: Devices.
        return Text::tr("%n preparing", "%n preparing", devices);
    case DeviceState::Mining:
        //: Devices.
        return Text::tr("%n mining", "%n mining", devices);
    case DeviceState::BeingTuned:
        //: Devices.
        return Text::tr("%n tuning", "%n tuning", devices);
    case DeviceState::Paused:
        //: Devices.
        return Text::tr("%n paused", "%n paused", devices);
    case DeviceState::Recovering:
        //: Devices.
        return Text::tr("%n recovering", "%n recovering", devices);
    case DeviceState::AwaitingRetry:
        break;
    }
    //: Devices.
    return Text::tr("%n failed", "%n failed", devices);
}

} // namespace

Text serviceStatus(const Snapshot& snapshot) {
    if (!snapshot.running)
        return Text::tr("Looking for devices.");
    if (lacksDevices(snapshot))
        return Text::tr("Waiting for a GPU and its driver.");
    if (!snapshot.problem.isEmpty())
        return Text::tr("Cannot mine; the log says why.");
    std::map<DeviceState, int> counts;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.enabled)
            ++counts[device.state];
    }
    Texts states;
    for (const auto& [state, count] : counts)
        states.push_back(countOf(state, count));
    const Text figures =
        Text::join({Text::join(states, ", "), hashratesText(snapshot), sharesText(snapshot.shares())}, "; ");
    return Text::tr("Devices: %1.").arg(withPracticeRemark(figures, snapshot));
}

void ServiceNotifier::observe(const Snapshot& snapshot, bool isStopped) {
    const bool turnsReady = (snapshot.running || isStopped) && !std::exchange(m_ready, true);
    if (m_stopping || (!turnsReady && steadyNow() < m_nextAt))
        return;
    const std::optional<Seconds> timeout = watchdogTimeout();
    m_nextAt = steadyNow() + (timeout ? std::min(kStatusInterval, *timeout / 4) : kStatusInterval);
    const Text status =
        isStopped ? Text::tr("Stopped by its owner, and idle until headframe-cli start.") : serviceStatus(snapshot);
    const Text refusal = m_reloadRefused ? Text::tr("The last reload was refused; the log says why.") : Text();
    // Readiness is repeated, so that a message lost to a full queue costs nothing.
    notifyServiceManager(QByteArray(m_ready ? "READY=1\n" : "") + (timeout ? "WATCHDOG=1\n" : "") +
                         "STATUS=" + Text::sentences({status, refusal}).translated().toUtf8());
}

void ServiceNotifier::beginReload() {
    const auto now = std::chrono::floor<std::chrono::microseconds>(steadyNow().time_since_epoch());
    notifyServiceManager("RELOADING=1\nMONOTONIC_USEC=" + QByteArray::number(now.count()));
}

void ServiceNotifier::endReload() {
    m_nextAt = {};
    notifyServiceManager("READY=1");
}

void ServiceNotifier::stop(const Text& why) {
    m_stopping = true;
    notifyServiceManager("STOPPING=1\nSTATUS=" + why.translated().toUtf8());
}

} // namespace headframe::cli
