#include "core/service/stranding.h"

#include "core/doctor/placement.h"
#include "core/service/parts/balance_watch_requests.h"
#include "core/service/parts/preset_keeper_requests.h"
#include "core/service/parts/switcher_requests.h"

namespace headframe {
namespace {

/// A device that was switched stays there, unless the owner gives it another profile or turns switching off.
Settings withSwitches(Settings settings, const Settings& before, const Decisions& decisions) {
    for (const DeviceDecision& device : decisions.devices) {
        if (settings.switching.switchToBest &&
            settings.device(device.deviceId).profile == before.device(device.deviceId).profile &&
            std::ranges::count(settings.profiles, device.profile, &ProfileSettings::name) > 0)
            settings.devices[device.deviceId].profile = device.profile;
    }
    return settings;
}

} // namespace

QStringList profilesInUse(const Settings& settings, const std::vector<DeviceSnapshot>& devices,
                          const Registry& registry) {
    QStringList profiles;
    if (devices.empty()) {
        profiles << (settings.profiles.empty() ? QString() : settings.profiles.front().name);
        for (const auto& [id, device] : settings.devices)
            profiles << (device.enabled == false ? QString() : device.profile);
        return profiles;
    }
    std::vector<DeviceFacts> facts;
    std::ranges::transform(devices, std::back_inserter(facts), &DeviceSnapshot::facts);
    for (const DevicePlan& plan : placeDevices(settings, facts, registry)) {
        if (plan.enabled)
            profiles << plan.profile;
    }
    return profiles;
}

Texts strandingWarnings(const Miner& miner, const Registry& registry, const Settings& before, const Settings& after) {
    const PoolPresets presets = presetsOf(miner);
    const auto walletsFedBy = [&](const Settings& saved) {
        const Settings settings = withSwitches(saved, before, miner.topic<Decisions>());
        const QStringList profiles = profilesInUse(settings, miner.snapshot().devices, registry);
        QStringList keys;
        for (const ProfileSettings& profile : settings.profiles) {
            if (const auto source = balanceSourceOf(profile, presets); source && profiles.contains(profile.name))
                keys << source->key();
        }
        return keys;
    };
    Texts warnings;
    for (const PoolBalance& pool : miner.topic<Balances>().pools) {
        const Text warning = pool.wallet.strandingWarning();
        const QString key = pool.wallet.source.key();
        if (!warning.isEmpty() && walletsFedBy(before).contains(key) && !walletsFedBy(after).contains(key))
            warnings.push_back(warning);
    }
    return warnings;
}

} // namespace headframe
