#pragma once

#include "core/sensors/sensors.h"

#include <functional>
#include <future>
#include <map>
#include <vector>

namespace headframe {

/// Reads the devices' sensors every two seconds. A read can hang, so each device has a thread of its own, which nobody
/// has to wait for.
class SensorPoller {
public:
    using Open = std::function<std::unique_ptr<Sensors>()>;
    /// Called on the poller's threads, maybe after the poller is gone.
    using Deliver = std::function<void(const QString& deviceId, const SensorReading&)>;

    SensorPoller(Open open, Deliver deliver) : m_open(std::move(open)), m_deliver(std::move(deliver)) {}
    /// Waits a moment for the threads, so that sensors are normally closed before the process ends.
    ~SensorPoller();
    Q_DISABLE_COPY_MOVE(SensorPoller)

    /// Devices that are being read already keep their thread.
    void setDevices(const std::vector<DeviceFacts>& devices);

private:
    struct Reader {
        QString pciAddress;
        /// Never kept: the thread ends when it is destroyed.
        std::promise<void> wanted;
        std::future<void> ended;
    };

    const Open m_open;
    const Deliver m_deliver;
    std::map<QString, Reader> m_readers;
};

} // namespace headframe
