#include "tests/soak/equipment.h"

#include "tests/algorithms/fixtures.h"
#include "tests/coins/known_addresses.h"
#include "tests/soak/pretended_algorithm.h"

namespace headframe::soak {
namespace {

using namespace std::chrono_literals;

constexpr int kSimulatedDevices = 16;
constexpr int kServiceDevices = 6;

std::vector<AlgorithmPtr> algorithmsFor(Runtime runtime, const QString& cacheFolder) {
    std::vector<AlgorithmPtr> all = Registry::standard(cacheFolder).all();
    std::erase_if(all, [&](const AlgorithmPtr& algorithm) { return algorithm->traits().runtime != runtime; });
    return all;
}

Equipment simulated(const QString& scratchFolder) {
    // So that a hang of a few seconds counts as a stall.
    qputenv("HEADFRAME_DRIVER_TIMEOUT", "1");
    std::vector<AlgorithmPtr> algorithms = Registry::standard({}).all();
    std::ranges::transform(algorithms, algorithms.begin(), pretend);
    return {.algorithms = algorithms,
            .discover = [] { return simulatedDevices(kSimulatedDevices); },
            .uses = [](const DeviceFacts& device) { return device.type == DeviceType::Gpu; },
            .cacheFolder = scratchFolder,
            .simulated = true,
            .disturbanceTime = 50ms,
            .shareTime = 40ms,
            .firstHashrate = 1000,
            .memorySlackMebibytes = 2};
}

Equipment service(const QString& scratchFolder) {
    Equipment equipment = simulated(scratchFolder);
    equipment.payees = {{"kawpow", {"ravencoin", test::kRavencoinAddress}},
                        {"quantus", {"quantus", test::kQuantusAddress}},
                        {"etchash", {"ethereum-classic", test::kEthereumAddress}}};
    std::erase_if(equipment.algorithms,
                  [&](const AlgorithmPtr& algorithm) { return !equipment.payees.contains(algorithm->traits().name); });
    equipment.discover = [] { return simulatedDevices(kServiceDevices); };
    equipment.disturbanceTime = 100ms;
    equipment.shareTime = 100ms;
    equipment.poolPatience = 4;
    equipment.firstHashrate = 2 * kPretendedHashrate;
    // SQLite's cache fills, and so do the log and the marks.
    equipment.memorySlackMebibytes = 4;
    return equipment;
}

Equipment reducedOpenCl() {
    return {.algorithms = test::reducedRegistry().all(),
            .uses = [](const DeviceFacts& device) { return device.runtime == Runtime::OpenCl; },
            .cacheFolder = test::cacheFolder(),
            .preparesSlowly = true,
            .disturbanceTime = 125ms,
            .shareTime = 100ms,
            .jobsInTen = 20,
            .firstHashrate = 500,
            .memorySlackMebibytes = 32};
}

Equipment fullSizeGpu(const QString& scratchFolder) {
    return {.algorithms = algorithmsFor(Runtime::OpenCl, scratchFolder),
            .uses = [](const DeviceFacts& device) { return device.type == DeviceType::Gpu; },
            .cacheFolder = scratchFolder,
            .disturbanceTime = 125ms,
            .shareTime = 100ms,
            .jobsInTen = 50,
            .firstHashrate = 5e7,
            .memorySlackMebibytes = 64};
}

Equipment processor(bool light) {
    return {.algorithms = algorithmsFor(Runtime::Native, {}),
            .discover = [] { return Discovery(); },
            .uses = [](const DeviceFacts& device) { return device.runtime == Runtime::Native; },
            .tuning = {{"randomx", light ? Tuning{{"light", 1}, {"threads", 1}, {"low-priority", 0}} : Tuning()}},
            .preparesSlowly = true,
            .disturbanceTime = 200ms,
            .shareTime = 500ms,
            .jobsInTen = light ? 50U : 200U,
            .firstHashrate = light ? 10.0 : 500.0,
            .memorySlackMebibytes = 8};
}

} // namespace

Result<Equipment> equip(const QString& kind, const QStringList& algorithms, const QString& scratchFolder) {
    const std::map<QString, std::function<Equipment()>> kinds{
        {"simulated", [&] { return simulated(scratchFolder); }},
        {"service", [&] { return service(scratchFolder); }},
        {"opencl", reducedOpenCl},
        {"gpu", [&] { return fullSizeGpu(scratchFolder); }},
        {"processor", [] { return processor(false); }},
        {"processor-light", [] { return processor(true); }},
    };
    if (!kinds.contains(kind))
        return fail(Text::verbatim(QString("There is no kind of device \"%1\"; see --help.").arg(kind)));
    Equipment equipment = kinds.at(kind)();
    if (algorithms.isEmpty())
        return equipment;
    if (equipment.hasService())
        return fail(Text::verbatim("The service's algorithms are fixed."));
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
