// What the rules cost: the processor time of looking at this computer, and how soon a pause lets go of the device.
// Usage: rules_cost [ALGORITHM]

#include "core/engine/engine.h"
#include "core/opencl/discovery.h"
#include "core/opencl/driver_child.h"
#include "core/rules/rulebook.h"
#include "core/rules/system_surroundings.h"
#include "core/settings/paths.h"

#include <QCoreApplication>
#include <QEventLoop>

#include <cstdio>
#include <ctime>

using namespace headframe;
using namespace std::chrono_literals;

namespace {

/// Ten minutes of looks, one a second, on a clock that does not wait.
void timeLooks(const char* title, const RuleSettings& rules, const std::vector<DeviceFacts>& devices) {
    constexpr int seconds = 600;
    Instant now = steadyNow();
    const auto surroundings = openSurroundingsAt({.now = [&] { return now; }});
    const Questions questions = questionsFor(rules, devices);
    const std::clock_t began = std::clock();
    for (int second = 0; second < seconds; ++second, now += 1s)
        surroundings->look(questions);
    std::printf("%s: %.3f%% of a core\n", title, 100.0 * double(std::clock() - began) / CLOCKS_PER_SEC / seconds);
}

} // namespace

int main(int argc, char** argv) {
    prepareDrivers(argc, argv);
    const QCoreApplication application(argc, argv);
    const Paths paths = Paths::standard();
    const std::vector<DeviceFacts> devices = discoverDevices().devices;
    timeLooks("Default rules", {}, devices);
    timeLooks("Every rule, on every GPU", {.whileInUse = Reaction::Pause, .everyGpu = true, .programs = {"blender"}},
              devices);

    Engine engine({.registry = Registry::standard(paths.cacheFolder),
                   .cacheFolder = paths.cacheFolder,
                   .stateFolder = paths.stateFolder,
                   .snapshotInterval = 10ms});
    Snapshot snapshot;
    QEventLoop loop;
    QObject::connect(&engine, &Engine::snapshotReady, &loop, [&](const Snapshot& latest) {
        snapshot = latest;
        loop.quit();
    });
    const auto runUntil = [&](const auto& done) {
        while (!done())
            loop.exec();
    };
    runUntil([&] { return snapshot.devicesKnown; });

    engine.applySettings({.profiles = {{.algorithm = QCoreApplication::arguments().value(1, "kawpow")}}});
    Seconds longest{};
    for (int round = 0; round < 5; ++round) {
        engine.start();
        runUntil([&] { return snapshot.hashrate() || !snapshot.problem.isEmpty(); });
        if (!snapshot.problem.isEmpty()) {
            std::fprintf(stderr, "%s\n", qPrintable(snapshot.problem.english()));
            return 1;
        }
        const Instant pausedAt = steadyNow();
        engine.pause(std::nullopt);
        runUntil([&] { return std::ranges::none_of(snapshot.devices, &DeviceSnapshot::holdsMemory); });
        longest = std::max(longest, steadyNow() - pausedAt);
    }
    std::printf("From a pause until every device is let go, longest of 5: %.0f ms\n", longest.count() * 1000);
}
