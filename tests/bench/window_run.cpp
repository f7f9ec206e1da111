// Opens the real window on the real engine, clicks Start on the practice pool, and saves a picture after a while.
// It also measures what the window costs. None of the owner's settings or history is touched.

#include "core/opencl/driver_child.h"
#include "core/settings/settings_file.h"
#include "tests/bench/resident_memory.h"
#include "tests/soak/pretended_algorithm.h"
#include "tests/ui/rig.h"
#include "ui/dashboard/plot_panel.h"
#include "ui/wording.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QTimer>

#include <cstdio>
#include <ctime>

using namespace headframe;

namespace {

void runFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

double percentOfACore(std::clock_t since, std::chrono::seconds time) {
    return 100.0 * static_cast<double>(std::clock() - since) / CLOCKS_PER_SEC / static_cast<double>(time.count());
}

void simulateDevices(test::Rig& rig, const QString& algorithm, int count) {
    rig.engine = std::make_unique<Engine>(
        EngineOptions{.registry = Registry({soak::pretend(rig.model.registry().find(algorithm).value())}),
                      .stateFolder = rig.model.state().paths.stateFolder,
                      .discover = [count] { return soak::simulatedDevices(count); }});
    rig.miner.connectTo(*rig.engine);
}

/// The longest that the GUI thread was busy in one go, which is how long a click would have waited.
class StallMeter : public QObject {
public:
    StallMeter() {
        m_beat.setTimerType(Qt::PreciseTimer);
        m_beat.callOnTimeout(this,
                             [this] { m_longest = std::max(m_longest, m_sinceBeat.restart() - m_beat.interval()); });
        m_beat.start(5);
        m_sinceBeat.start();
    }
    qint64 longestMilliseconds() const { return m_longest; }

private:
    QTimer m_beat;
    QElapsedTimer m_sinceBeat;
    qint64 m_longest = 0;
};

} // namespace

int main(int argc, char** argv) {
    QElapsedTimer sinceLaunch;
    sinceLaunch.start();
    prepareDrivers(argc, argv);
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser arguments;
    arguments.addHelpOption();
    arguments.addOptions({{"algo", "The algorithm to practise.", "NAME", "kawpow"},
                          {"seconds", "How long to mine.", "N", "60"},
                          {"idle", "First measure the idle window for this many seconds.", "N", "0"},
                          {"simulated", "Mine on this many simulated GPUs.", "N", "0"},
                          {"theme", "light or dark.", "NAME", "dark"},
                          {"out", "The picture to write.", "FILE", "dashboard.png"}});
    arguments.process(application);

    const test::Home home;
    const Settings settings{.profiles = {{.algorithm = arguments.value("algo")}},
                            .theme = arguments.value("theme") == "dark" ? Theme::Dark : Theme::Light};
    if (!saveSettings(settings, home.paths().settingsFile))
        return 1;
    const int simulated = arguments.value("simulated").toInt();
    auto owned = std::make_unique<test::Rig>(home.paths(),
                                             simulated > 0 ? test::Rig::Kind::MadeUp : test::Rig::Kind::RealEngine);
    test::Rig& rig = *owned;
    if (simulated > 0)
        simulateDevices(rig, arguments.value("algo"), simulated);
    QCoreApplication::processEvents();
    std::printf("window up after %lld ms\n", sinceLaunch.elapsed());
    const Snapshot& snapshot = rig.model.snapshot();
    while (!snapshot.devicesKnown)
        runFor(std::chrono::milliseconds(50));

    if (const std::chrono::seconds idle(arguments.value("idle").toInt()); idle.count() > 0) {
        runFor(std::chrono::seconds(1));
        const std::clock_t before = std::clock();
        runFor(idle);
        std::printf("idle: %.2f%% of a core, %s\n", percentOfACore(before, idle), qPrintable(test::residentMemory()));
    }

    const StallMeter stalls;
    rig.click("startStop");
    const int seconds = arguments.value("seconds").toInt();
    const std::clock_t beforeMining = std::clock();
    runFor(std::chrono::seconds(seconds));
    std::printf("mining: %.1f%% of a core, %s\n", percentOfACore(beforeMining, std::chrono::seconds(seconds)),
                qPrintable(test::residentMemory()));
    std::printf("longest GUI-thread stall: %lld ms\n", stalls.longestMilliseconds());
    std::printf("%s: %s, %llu accepted, %s\n", qPrintable(Wording::status(snapshot).title),
                qPrintable(Wording::hashrate(snapshot.hashrate())), snapshot.shares().accepted,
                qPrintable(Wording::lostShares(snapshot.shares())));
    // Zoomed to the run, so that it fills the plots.
    rig.window.findChild<PlotPanel*>()->showLast(std::clamp(seconds + 3, 60, 300));
    QCoreApplication::processEvents();
    const bool succeeded = rig.window.grab().save(arguments.value("out")) && snapshot.shares().accepted > 0;
    const Instant quitAt = steadyNow();
    const std::clock_t beforeQuit = std::clock();
    owned.reset();
    std::printf("quit while mining: %.0f ms, %.0f ms of processor\n", (steadyNow() - quitAt).count() * 1000,
                1000.0 * static_cast<double>(std::clock() - beforeQuit) / CLOCKS_PER_SEC);
    return succeeded ? 0 : 1;
}
