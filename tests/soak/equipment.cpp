#include "tests/soak/equipment.h"

#include "tests/algorithms/fixtures.h"
#include "tests/soak/pretended_algorithm.h"

namespace headframe::soak {
namespace {

using namespace std::chrono_literals;

constexpr int kSimulatedDevices = 16;

Discovery simulatedDevices() {
    Discovery discovery;
    for (int index = 0; index < kSimulatedDevices; ++index) {
        discovery.devices.push_back({.id = QString("simulated-%1").arg(index),
                                     .index = index,
                                     .name = "Simulated card",
                                     .memoryBytes = 16ULL << 30,
                                     .largestBufferBytes = 16ULL << 30});
    }
    return discovery;
}

Equipment simulated(const QString& scratchFolder) {
    // So that a hang of a few seconds counts as a stall.
    qputenv("HEADFRAME_DRIVER_TIMEOUT", "1");
    std::vector<AlgorithmPtr> algorithms = Registry::standard({}).all();
    std::ranges::transform(algorithms, algorithms.begin(), pretend);
    return {.algorithms = algorithms,
            .discover = simulatedDevices,
            .uses = [](const DeviceFacts& device) { return device.type == DeviceType::Gpu; },
            .cacheFolder = scratchFolder,
            .simulated = true,
            .disturbanceTime = 50ms,
            .shareTime = 40ms,
            .firstHashrate = 1000,
            .memorySlackMebibytes = 2};
}

Equipment reducedOpenCl() {
    return {.algorithms = test::reducedRegistry().all(),
            .uses = [](const DeviceFacts& device) { return !device.driverLibrary.isEmpty(); },
            .cacheFolder = test::cacheFolder(),
            .compilesSlowly = true,
            .disturbanceTime = 125ms,
            .shareTime = 100ms,
            .jobsInTen = 20,
            .firstHashrate = 500,
            .memorySlackMebibytes = 32};
}

Equipment fullSizeGpu(const QString& scratchFolder) {
    return {.algorithms = Registry::standard(scratchFolder).all(),
            .uses = [](const DeviceFacts& device) { return device.type == DeviceType::Gpu; },
            .cacheFolder = scratchFolder,
            .disturbanceTime = 125ms,
            .shareTime = 100ms,
            .jobsInTen = 50,
            .firstHashrate = 5e7,
            .memorySlackMebibytes = 64};
}

} // namespace

Result<Equipment> equip(const QString& kind, const QStringList& algorithms, const QString& scratchFolder) {
    const std::map<QString, std::function<Equipment()>> kinds{{"simulated", [&] { return simulated(scratchFolder); }},
                                                              {"opencl", reducedOpenCl},
                                                              {"gpu", [&] { return fullSizeGpu(scratchFolder); }}};
    if (!kinds.contains(kind))
        return fail(QString("There is no kind of device \"%1\"; see --help.").arg(kind));
    Equipment equipment = kinds.at(kind)();
    if (algorithms.isEmpty())
        return equipment;
    const Registry offered(std::exchange(equipment.algorithms, {}));
    for (const QString& name : algorithms) {
        const auto found = offered.find(name);
        if (!found)
            return tl::unexpected(found.error());
        equipment.algorithms.push_back(*found);
    }
    return equipment;
}

} // namespace headframe::soak
