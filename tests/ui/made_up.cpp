#include "tests/ui/made_up.h"

#include "core/doctor/computer.h"
#include "tests/coins/known_addresses.h"
#include "tests/support/driver_fixtures.h"

#include <QRandomGenerator>

#include <cmath>

namespace headframe::test {
namespace {

struct Gpu {
    const char* name;
    double megahashes;
    double watts;
    double celsius;
};
constexpr std::array<Gpu, 8> kinds{{{"NVIDIA GeForce RTX 4090", 66, 342, 67},
                                    {"NVIDIA GeForce RTX 3080", 47, 268, 71},
                                    {"NVIDIA GeForce RTX 3070", 30, 171, 62},
                                    {"NVIDIA GeForce RTX 4070 Ti SUPER", 38, 205, 59},
                                    {"NVIDIA GeForce RTX 3060", 23, 138, 64},
                                    {"NVIDIA GeForce RTX 3090", 54, 110, 82},
                                    {"NVIDIA GeForce RTX 2080 Ti", 34, 220, 56},
                                    {"NVIDIA GeForce GTX 1080", 17, 160, 66}}};

DeviceSnapshot deviceFor(const DeviceFacts& facts, int seconds) {
    const Gpu& gpu = kinds.at(facts.index % kinds.size());
    DeviceSnapshot device{.facts = facts, .enabled = true, .profile = "main", .state = DeviceState::Mining};
    device.hashrate = gpu.megahashes * 1.003e6;
    device.sensors = {.coreCelsius = gpu.celsius, .fanPercent = gpu.celsius - 9, .powerWatts = gpu.watts};
    device.targetCelsius = 75;
    device.cutoffCelsius = 85;
    device.memoryCutoffCelsius = 100;
    device.protection = Text::tr("This GPU reports no VRAM temp, so its VRAM is unprotected.");
    device.totals.hashes = static_cast<quint64>(*device.hashrate * seconds);
    device.shares.accepted = device.totals.hashes / 4'300'000'000;
    device.shares.acceptedHashes = device.shares.accepted * 4.3e9;
    device.kernel = {{{"workSize", Text::tr("Work-items in a group."), {128, 64, 256}},
                      {"hashesInFlight", Text::tr("Hashes that a lane works on at once."), {2, 1, 4}}},
                     {{"workSize", 128}, {"hashesInFlight", 2}},
                     Text::tr("The fastest of 9 variants measured on this GPU.")};
    if (facts.index == 1) {
        device.shares.stale = 1;
        device.sensors.coreMegahertz = 1710;
        device.sensors.throttleReasons = {Text::tr("power limit")};
        device.sensors.hotspotCelsius = 83;
        device.sensors.memoryCelsius = 92;
    } else if (facts.index == 5) {
        device.state = DeviceState::Paused;
        device.reason = Text::tr("Reached 85 °C; cooling down.");
        device.hashrate.reset();
    } else if (facts.index == 6) {
        device.state = DeviceState::Preparing;
        device.progress = {Text::tr("Building the DAG"), 0.62};
        device.hashrate.reset();
    } else if (facts.index == 7) {
        device.sensors = {};
    }
    return device;
}

} // namespace

Settings madeUpSettings() {
    Settings settings{.profiles = {{.coin = "ravencoin", .practice = false, .coinPrice = 0.012}}};
    for (const char* url : {"stratum+ssl://rvn.pool.invalid:5555", "stratum+tcp://backup.pool.invalid:3333"})
        settings.profiles[0].pools.push_back({.url = url, .user = kRavencoinAddress, .worker = "desk"});
    settings.pricePerKilowattHour = 0.14;
    return settings;
}

Snapshot madeUpSnapshot(int gpus, int secondsSinceStart) {
    QStringList descriptions;
    for (int index = 0; index < gpus; ++index)
        descriptions.append(
            QString("CL_DRIVER_VERSION=570.86;CL_DEVICE_NAME=%1").arg(kinds.at(index % kinds.size()).name));
    const Discovery discovery =
        collectDevices({driver("libnvidia-opencl.so.1", "CL_PLATFORM_NAME=NVIDIA CUDA", descriptions)});

    Snapshot snapshot{.time = QDateTime::fromSecsSinceEpoch(1'800'000'000 + secondsSinceStart),
                      .devicesKnown = true,
                      .running = gpus > 0,
                      .runningFor = Seconds(secondsSinceStart),
                      .computer = std::make_shared<Computer>(Computer{.discovery = discovery})};
    for (const DeviceFacts& facts : discovery.devices)
        snapshot.devices.push_back(deviceFor(facts, secondsSinceStart));
    const PoolStatus active{
        "rvn.pool.invalid:5555", PoolState::Active, {}, "Stratum (KawPow)", std::chrono::milliseconds(23)};
    snapshot.profiles = {{.name = "main",
                          .algorithm = "kawpow",
                          .pools = {{active, snapshot.shares()}, {{"backup.pool.invalid:3333"}}},
                          .height = 4'660'000,
                          .difficulty = 1,
                          .hashesPerBlock = 1.6e14,
                          .hashesPerShare = 4.3e9}};
    if (gpus == 0) {
        snapshot.profiles[0].pools[0].status.state = PoolState::Standby;
        snapshot.findings = {
            {"card-without-driver", Severity::Problem, Text::tr("An NVIDIA GPU has no OpenCL driver"),
             Text::tr("The PCI bus has an NVIDIA GPU at 0000:01:00.0, but no OpenCL platform lists it."),
             Text::tr("The GPU cannot mine."), Text::tr("Install NVIDIA's OpenCL package, then check again."),
             "sudo apt install nvidia-opencl-icd"}};
    }
    return snapshot;
}

History madeUpHistory(const Snapshot& snapshot, int days) {
    History history;
    QRandomGenerator random(1);
    const qint64 now = snapshot.time.toSecsSinceEpoch();
    for (qint64 age = days * 86400; age >= 0; age -= age > 94000 ? 1800 : age > 7300 ? 120 : age > 700 ? 10 : 1) {
        if (age > 230 && age < 255)
            continue;
        const auto around = [&](std::optional<double> value, double phase, double spread) {
            const double wobble = std::sin(age / 40.0 + phase) * 0.6 + random.generateDouble() * 0.4;
            return Mean::of(value ? std::optional(*value * (1 + spread * wobble)) : std::nullopt);
        };
        const float seconds = age > 94000 ? 1800 : age > 7300 ? 120 : age > 700 ? 10 : 1;
        Sample total{
            .start = now - age, .hashrate = Mean::of(0), .accepted = random.bounded(12) == 0, .lost = age == 120};
        for (const DeviceSnapshot& device : snapshot.devices) {
            const int index = device.facts.index;
            const std::optional<double> speed =
                age > 60 ? kinds.at(index % kinds.size()).megahashes * 1e6 : device.hashrate;
            const Sample sample{now - age, around(speed, index, 0.006),
                                around(device.sensors.coreCelsius, index, 0.015),
                                around(device.sensors.powerWatts, index, 0.02)};
            history.add({History::deviceKey(device.facts.id), "main", "kawpow"}, device.facts.name, sample);
            total.hashrate.sum += sample.hashrate.sum;
            total.joules += sample.watts.sum * seconds;
        }
        if (!snapshot.devices.empty())
            history.add({History::profileKey("main"), "main", "kawpow"}, "main", total);
    }
    if (!snapshot.devices.empty())
        history.add({now - 230, MarkKind::PoolChange, Text::tr("main: kawpow on rvn.pool.invalid:5555")});
    if (snapshot.devices.size() > 5)
        history.add({now - 60, MarkKind::Pause, Text::tr("Device 5 paused. Reached 85 °C; cooling down.")});
    return history;
}

} // namespace headframe::test
