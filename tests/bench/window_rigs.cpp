// What 50 rigs of 8 GPUs cost the window. Another process serves them, each on a control socket of its own at the
// engine's usual rate, and each is reached through a real `headframe-cli relay`. Only ssh itself is left out.
// Usage: window_rigs [SECONDS [RIGS]]

#include "tests/bench/resident_memory.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"
#include "tests/ui/rigs_made_up.h"
#include "ui/background/background.h"

#include <QApplication>
#include <QProcess>
#include <QTest>

#include <cstdio>
#include <ctime>
#include <list>

using namespace headframe;
using namespace std::chrono_literals;

namespace {

constexpr int kGpus = 8;

QString hostOf(int index) {
    return QString("rig-%1").arg(index + 1);
}

Seconds processorTime(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// Times each event that the main loop delivers, with all that it causes.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || std::exchange(m_isInEvent, true))
            return QApplication::notify(receiver, event);
        const Instant began = steadyNow();
        const Seconds before = processorTime(CLOCK_THREAD_CPUTIME_ID);
        const bool result = QApplication::notify(receiver, event);
        longest = std::max<Seconds>(longest, steadyNow() - began);
        longestOfProcessor = std::max(longestOfProcessor, processorTime(CLOCK_THREAD_CPUTIME_ID) - before);
        m_isInEvent = false;
        return result;
    }

    Seconds longest{};
    Seconds longestOfProcessor{};

private:
    bool m_isInEvent = false;
};

void runFor(Seconds time) {
    QEventLoop loop;
    QTimer::singleShot(std::chrono::duration_cast<std::chrono::milliseconds>(time), &loop, &QEventLoop::quit);
    loop.exec();
}

int serve(const QString& folder, int count) {
    std::list<test::MadeUpRig> rigs;
    for (int index = 0; index < count; ++index) {
        rigs.emplace_back(test::StandInSsh::stateFolder(folder, hostOf(index)), kGpus, test::madeUpSettings());
        // Real rigs do not tick in step.
        runFor(500ms / count);
    }
    test::MadeUpRig& first = rigs.front();
    first.miner.samples() = test::madeUpHistory(first.snapshot, 30);
    for (int entry = 0; entry < 1000; ++entry)
        first.miner.log(LogLevel::Info, Text::verbatim("Share accepted"));
    std::puts("ready");
    std::fflush(stdout);
    return QCoreApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    TimedApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int count = std::max(arguments.value(2, "50").toInt(), 1);
    if (arguments.value(1) == "--serve")
        return serve(arguments.value(3), count);
    const Seconds duration(std::max(arguments.value(1, "30").toInt(), 1));

    const test::StandInSsh ssh(HEADFRAME_CLI);
    QProcess server;
    server.start(QCoreApplication::applicationFilePath(), {"--serve", QString::number(count), ssh.folder()});
    if (!server.waitForReadyRead(120'000))
        return std::puts("The rigs did not start."), 1;
    const test::Home home;
    test::Rig rig(home.paths());
    const Background background(rig.window, rig.model, {});
    rig.window.resize(1366, 768);
    rig.window.showPage("rigs");
    Fleet& fleet = rig.window.fleet();
    runFor(1s);

    const auto liveRigs = [&] { return std::ranges::count_if(fleet.members(), &FleetMember::isLive) - 1; };
    const auto report = [&](const char* title, const std::function<void()>& action, const std::function<void()>& wait) {
        application.longest = application.longestOfProcessor = {};
        const Instant began = steadyNow();
        const Seconds before = processorTime(CLOCK_PROCESS_CPUTIME_ID);
        QTimer::singleShot(0, &rig.window, action);
        wait();
        const Seconds took = steadyNow() - began;
        std::printf("%-24s %5.1f s, %5.2f%% of a core, longest stall %5.1f ms (%5.1f ms of processor), %td rigs live\n",
                    title, took.count(), 100 * ((processorTime(CLOCK_PROCESS_CPUTIME_ID) - before) / took),
                    1000 * application.longest.count(), 1000 * application.longestOfProcessor.count(), liveRigs());
    };
    const auto until = [](const std::function<bool()>& holds) {
        return [holds] {
            for (int seconds = 0; seconds == 0 || (seconds < 120 && !holds()); ++seconds)
                runFor(1s);
            runFor(2s);
        };
    };
    const auto addRigs = [&] {
        rig.model.edit([&](Settings& settings) {
            for (int index = 0; index < count; ++index)
                settings.rigs.push_back({hostOf(index)});
        });
    };
    const auto turnToRig = [&] {
        rig.window.showMember(fleet.members().at(1).get());
        rig.window.showPage("dashboard");
    };
    report("connecting", addRigs, until([&] { return liveRigs() == count; }));
    report("the Rigs page", [] {}, [&] { runFor(duration); });
    report("turning to a rig", turnToRig, until([&] { return fleet.members().at(1)->remote()->isCurrent(); }));
    report("its dashboard", [] {}, [&] { runFor(duration); });
    std::printf("%s\n", qPrintable(test::residentMemory()));
    const bool allLive = liveRigs() == count;
    server.terminate();
    server.waitForFinished();
    return allLive ? 0 : 1;
}
