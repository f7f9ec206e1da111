#include "core/engine/device/sensor_poller.h"

#include <thread>

namespace headframe {

using namespace std::chrono_literals;

SensorPoller::~SensorPoller() {
    std::vector<std::future<void>> endings;
    endings.reserve(m_readers.size());
    for (auto& [id, reader] : m_readers)
        endings.push_back(std::move(reader.ended));
    m_readers.clear();
    const auto deadline = std::chrono::steady_clock::now() + 300ms;
    for (const std::future<void>& ended : endings)
        ended.wait_until(deadline);
}

void SensorPoller::setDevices(const std::vector<DeviceFacts>& devices) {
    std::erase_if(m_readers, [&](const auto& entry) {
        const auto same = std::ranges::find(devices, entry.first, &DeviceFacts::id);
        return same == devices.end() || same->pciAddress != entry.second.pciAddress;
    });
    for (const DeviceFacts& device : devices) {
        const auto [entry, isNew] = m_readers.try_emplace(device.id);
        if (!isNew)
            continue;
        Reader& reader = entry->second;
        std::packaged_task<void()> poll(
            [open = m_open, deliver = m_deliver, device, dismissed = reader.wanted.get_future()] {
                const std::unique_ptr<Sensors> sensors = open();
                do
                    deliver(device.id, sensors->read(device));
                while (dismissed.wait_for(2s) == std::future_status::timeout);
            });
        reader.pciAddress = device.pciAddress;
        reader.ended = poll.get_future();
        std::thread(std::move(poll)).detach();
    }
}

} // namespace headframe
