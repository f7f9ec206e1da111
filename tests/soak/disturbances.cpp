#include "tests/soak/disturbances.h"

namespace headframe::soak {
namespace {

using namespace std::chrono_literals;
using Mood = JudgingPool::Mood;

/// What a disturbance strikes: a profile that mines, its pool, and any one device.
struct Scene {
    SoakRig& rig;
    ProfileSettings& profile;
    JudgingPool& pool;
    const DeviceFacts& device;
    DeviceSettings& deviceSettings;

    void changeSettings(const std::function<void()>& change) const {
        change();
        rig.applySettings();
    }

    /// Often no time at all, which is where commands can overtake each other.
    void waitBriefly() const {
        const double times = rig.dice.between(-1, 2);
        if (times > 0)
            rig.wait(times * rig.equipment.disturbanceTime);
    }
};

struct Disturbance {
    const char* name;
    size_t weight;
    bool gentle;
    void (*strike)(const Scene&);
};

void sourPool(const Scene& scene) {
    constexpr std::array moods{Mood::HangsUp, Mood::HangsUp, Mood::Mute, Mood::RefusesLogins};
    const size_t port = scene.rig.dice.oneIn(4) ? 1 : 0;
    scene.pool.setMood(port, scene.rig.dice.among(moods));
    const Seconds lasts = scene.rig.dice.between(2, 30) * scene.rig.equipment.disturbanceTime;
    QTimer::singleShot(std::chrono::round<std::chrono::milliseconds>(std::min<Seconds>(lasts, 3s)), &scene.pool,
                       [&pool = scene.pool, port] { pool.setMood(port, Mood::Well); });
}

void failDevice(const Scene& scene) {
    constexpr std::array faults{Fault::LaunchFails,   Fault::ResultIsLost, Fault::OutOfMemory,
                                Fault::HardwareError, Fault::Overflows,    Fault::Hangs};
    scene.rig.watch->arm(scene.device.id, scene.rig.dice.among(faults));
}

void changeKernel(const Scene& scene) {
    const KernelChoice& kernel = scene.rig.snapshot.devices.at(scene.device.index).kernel;
    if (kernel.space.empty() || scene.rig.equipment.preparesSlowly)
        return;
    const TuningParameter& parameter = scene.rig.dice.among(kernel.space);
    scene.changeSettings([&] {
        scene.deviceSettings.tuning = {
            {scene.profile.algorithm, {{parameter.name, scene.rig.dice.among(parameter.values)}}}};
    });
}

void changeDevice(const Scene& scene) {
    scene.changeSettings([&] {
        const auto most = static_cast<size_t>(scene.rig.options.intensityPercent);
        scene.deviceSettings.intensityPercent = static_cast<int>(most - scene.rig.dice.below(most / 2 + 1));
        scene.deviceSettings.profile = scene.profile.name;
    });
}

void switchOffAndOn(const Scene& scene) {
    scene.changeSettings([&] { scene.deviceSettings.enabled = false; });
    scene.waitBriefly();
    scene.changeSettings([&] { scene.deviceSettings.enabled = true; });
}

void switchAlgorithm(const Scene& scene) {
    scene.changeSettings([&] { scene.rig.pointAt(scene.profile, *scene.rig.dice.among(scene.rig.pools)); });
}

void pauseAndResume(const Scene& scene) {
    scene.rig.engine->pause(scene.rig.dice.oneIn(2) ? std::optional(60s) : std::nullopt);
    scene.waitBriefly();
    scene.rig.engine->start();
}

void stopAndStart(const Scene& scene) {
    scene.rig.engine->stop();
    scene.waitBriefly();
    scene.rig.engine->start();
}

void overheat(const Scene& scene) {
    *scene.rig.hotDevice = *scene.rig.hotDevice < 0 ? scene.device.index : -1;
}

void tune(const Scene& scene) {
    if (!scene.rig.equipment.preparesSlowly)
        scene.rig.engine->retune(scene.device.id);
}

const Disturbance kJob{"job", 7, true, [](const Scene& scene) { scene.pool.issueJob(scene.rig.dice.oneIn(4)); }};
const auto kDisturbances = std::to_array<Disturbance>({
    {"job_sent_again", 10, true, [](const Scene& scene) { scene.pool.repeatJob(); }},
    {"block", 20, true, [](const Scene& scene) { scene.pool.growChain(); }},
    {"leap_in_height", 5, false, [](const Scene& scene) { scene.pool.leap(); }},
    {"connection_cut", 6, false, [](const Scene& scene) { scene.pool.dropConnections(); }},
    {"asked_to_reconnect", 2, false, [](const Scene& scene) { scene.pool.askToReconnect(); }},
    {"pool_outage", 5, false, sourPool},
    {"device_fault", 8, false, failDevice},
    {"overheating", 1, false, overheat},
    {"intensity_and_group", 5, false, changeDevice},
    {"kernel_parameter", 1, false, changeKernel},
    {"device_off_and_on", 2, false, switchOffAndOn},
    {"pool_order", 2, false,
     [](const Scene& scene) { scene.changeSettings([&] { std::ranges::reverse(scene.profile.pools); }); }},
    {"algorithm", 1, false, switchAlgorithm},
    {"pause", 2, false, pauseAndResume},
    {"stop_and_start", 2, false, stopAndStart},
    {"tuning", 1, false, tune},
    {"rescan", 1, false, [](const Scene& scene) { scene.rig.engine->rescan(); }},
});

} // namespace

QString disturb(SoakRig& rig) {
    std::vector<const Disturbance*> lots(kJob.weight * rig.equipment.jobsInTen, &kJob);
    for (const Disturbance& each : kDisturbances)
        lots.insert(lots.end(), each.gentle || !rig.isHauling ? each.weight : 0, &each);
    const Disturbance& drawn = *rig.dice.among(lots);
    ProfileSettings& profile = rig.dice.among(rig.settings.profiles);
    const DeviceFacts& device = rig.dice.among(rig.devices);
    rig.suitDifficulty(rig.poolOf(profile));
    drawn.strike({rig, profile, rig.poolOf(profile), device, rig.settings.devices[device.id]});
    return drawn.name;
}

void calmDown(SoakRig& rig) {
    rig.watch->disarm();
    *rig.hotDevice = -1;
    for (const auto& pool : rig.pools) {
        for (size_t port = 0; port < JudgingPool::kPorts; ++port)
            pool->setMood(port, Mood::Well);
    }
    for (auto& [id, device] : rig.settings.devices)
        device.tuning = rig.equipment.tuning;
    rig.applySettings();
}

} // namespace headframe::soak
