#include "core/sensors/sensors.h"

#include "core/sensors/adl.h"
#include "core/sensors/nvml.h"
#include "core/sensors/system_card.h"
#include "core/system/vendor_libraries.h"

#include <map>

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// Every question to a driver costs processor time, so details are asked for less often than vitals.
constexpr auto detailInterval = 4s;
constexpr auto searchInterval = 5s;

void dropImplausibleLimits(SensorReading& reading) {
    for (std::optional<double>* celsius : {&reading.coreLimitCelsius, &reading.hotspotLimitCelsius,
                                           &reading.memoryLimitCelsius, &reading.coreTargetCelsius}) {
        if (*celsius && !isPlausibleLimit(**celsius))
            celsius->reset();
    }
}

class SystemSensors : public Sensors {
public:
    explicit SystemSensors(SensorSources sources) : m_sources(std::move(sources)) {}

    SensorReading read(const DeviceFacts& device) override {
        if (device.pciAddress.isEmpty() && device.runtime != Runtime::Native)
            return {};
        const CardSensors::Time now = m_sources.now();
        Card& card = m_cards[device.pciAddress];
        if (!card.sensors && now >= card.nextSearch)
            card = {.sensors = find(device), .nextSearch = now + searchInterval};
        if (!card.sensors)
            return {};

        if (now >= card.nextDetails) {
            card.nextDetails = now + detailInterval;
            card.details = {};
            card.sensors->readDetails(card.details);
            dropImplausibleLimits(card.details);
        }
        SensorReading reading = card.details;
        card.sensors->readVitals(reading, now);

        // After a reset or a suspend, a card can come back under another handle or folder.
        if (card.hadTemperature && !reading.coreCelsius)
            card.sensors.reset();
        card.hadTemperature = reading.coreCelsius.has_value();
        return reading;
    }

private:
    struct Card {
        std::unique_ptr<CardSensors> sensors;
        CardSensors::Time nextSearch = CardSensors::Time::min();
        CardSensors::Time nextDetails = CardSensors::Time::min();
        SensorReading details;
        bool hadTemperature = false;
    };

    std::unique_ptr<CardSensors> find(const DeviceFacts& device) const {
        if (device.runtime == Runtime::Native)
            return openSystemProcessor(m_sources.sysfsRoot);
        if (device.vendor == Vendor::Nvidia) {
            if (auto sensors = openNvmlCard(m_sources.nvmlLibrary, device.pciAddress))
                return sensors;
        }
        if (device.vendor == Vendor::Amd) {
            if (auto sensors = openAdlCard(adlLibrary(), device.pciAddress))
                return sensors;
        }
        return openSystemCard(m_sources.sysfsRoot, device.pciAddress);
    }

    SensorSources m_sources;
    std::map<QString, Card> m_cards;
};

} // namespace

std::unique_ptr<Sensors> openSystemSensors(const SensorSources& sources) {
    return std::make_unique<SystemSensors>(sources);
}

std::unique_ptr<Sensors> openSystemSensors() {
    return openSystemSensors({});
}

} // namespace headframe
