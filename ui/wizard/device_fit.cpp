#include "ui/wizard/device_fit.h"

#include "core/doctor/algorithm_fit.h"
#include "core/doctor/placement.h"
#include "ui/wording.h"

namespace headframe {

DeviceFit DeviceFit::find(const AppModel& model, const Settings& draft, const QString& algorithm, const Coin* coin) {
    DeviceFit result;
    const Result<AlgorithmPtr> known = model.registry().find(algorithm);
    if (!known)
        return result;
    Settings settings = draft;
    ProfileSettings& profile = settings.profiles.front();
    profile.algorithm = algorithm;
    profile.practice = !coin;
    const std::vector<DeviceSnapshot>& devices = model.snapshot().devices;
    std::vector<DeviceFacts> facts;
    std::ranges::transform(devices, std::back_inserter(facts), &DeviceSnapshot::facts);
    const std::vector<DevicePlan> plans = placeDevices(settings, facts, model.registry());
    for (size_t i = 0; i < devices.size(); ++i) {
        const DeviceSnapshot& device = devices[i];
        if (!plans[i].idleBecause.isEmpty() && !isLeftOffAsIntegrated(device.facts, settings))
            result.idle.append(Wording::deviceName(device.facts) + ". " + plans[i].idleBecause.translated());
        if (plans[i].enabled && plans[i].profile != profile.name)
            result.elsewhere[plans[i].profile].push_back(device.facts);
        if (!plans[i].enabled || plans[i].profile != profile.name)
            continue;
        const QDate today = model.snapshot().time.date();
        const bool fits = algorithmFits(**known, device.facts, device.idleFreeMemoryBytes, today, coin);
        (fits ? result.fitting : result.tooSmall).push_back(device.facts);
        if (!fits && result.shortage.isEmpty())
            result.shortage =
                Wording::deviceName(device.facts) + ". " +
                algorithmFit(**known, device.facts, device.idleFreeMemoryBytes, today, coin).text.translated();
    }
    return result;
}

} // namespace headframe
