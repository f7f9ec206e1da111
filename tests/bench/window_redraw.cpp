// Times what an owner does in the window, with made-up devices, 30 days of history and a full log.
// Usage: window_redraw [DEVICES]

#include "core/history/history1.h"
#include "core/history/history_store.h"
#include "tests/bench/resident_memory.h"
#include "tests/ui/made_up.h"
#include "tests/ui/rig.h"
#include "ui/dashboard/plot_panel.h"

#include <QApplication>
#include <QScrollArea>

#include <cstdio>
#include <ctime>
#include <future>

using namespace headframe;

namespace {

constexpr int month = 30 * 86400;
constexpr int manyRounds = 15;

/// Prints the median time, with the layout and painting that the work causes.
void report(const QString& title, int rounds, const std::function<void()>& work) {
    std::vector<double> wall;
    std::vector<double> processor;
    for (int round = 0; round < rounds; ++round) {
        const Instant began = steadyNow();
        const std::clock_t before = std::clock();
        work();
        for (int pass = 0; pass < 3; ++pass)
            QCoreApplication::processEvents();
        wall.push_back((steadyNow() - began).count() * 1000);
        processor.push_back(1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(wall);
    std::ranges::sort(processor);
    std::printf("%-34s %8.1f ms, %8.1f ms of processor\n", qPrintable(title), wall[wall.size() / 2],
                processor[processor.size() / 2]);
}

void waitForDisk(AppModel& model) {
    std::promise<void> done;
    model.disk().write([&] {
        done.set_value();
        return Result<>();
    });
    done.get_future().wait();
}

void timePlots(test::Rig& rig, const test::Home& home) {
    auto* plots = rig.window.findChild<PlotPanel*>();
    report("plots of 30 days", manyRounds, [&] { plots->showLast(month); });
    for (const auto format : {PlotPanel::Format::Csv, PlotPanel::Format::Png}) {
        const QString path = home.folder.filePath("export");
        report(format == PlotPanel::Format::Csv ? "export of 30 days as CSV" : "export as PNG", 3, [&] {
            plots->exportTo(path, format);
            waitForDisk(rig.model);
        });
        std::printf("    %lld kB\n", QFileInfo(path).size() / 1000);
    }
    report("plots of 5 minutes", manyRounds, [&] { plots->showLast(300); });
}

} // namespace

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const int devices = std::max(QCoreApplication::arguments().value(1, "16").toInt(), 1);
    const test::Home home;
    Snapshot snapshot = test::madeUpSnapshot(devices);
    {
        HistoryStore store(home.paths().stateFolder, [](LogLevel, const Text&) {});
        int count = 0;
        const History1 stored = convertHistory1(test::madeUpHistory(snapshot, 30));
        for (const Recording& tier : stored.samples) {
            for (const SeriesSample& sample : tier.samples) {
                store.add(Recording{{sample}});
                if (++count % 50'000 == 0)
                    store.write();
            }
        }
    }
    std::printf("%d devices, %lld kB of history\n", devices,
                QFileInfo(HistoryStore::fileIn(home.paths().stateFolder)).size() / 1000);

    std::optional<test::Rig> rig;
    report("window up", 1, [&] { rig.emplace(home.paths()); });
    report("history read, off its thread", 1, [&] {
        while (rig->model.history().series.isEmpty())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
    report("devices shown", 1, [&] { rig->miner.takeSnapshot(snapshot); });
    const auto nextSnapshot = [&] {
        snapshot.time = snapshot.time.addSecs(1);
        for (DeviceSnapshot& device : snapshot.devices)
            device.hashrate = 3e7 + static_cast<double>(snapshot.time.toSecsSinceEpoch() % 100) * 1e4;
        rig->miner.takeSnapshot(snapshot);
    };
    report("a snapshot, GPUs in view", manyRounds, nextSnapshot);
    rig->window.findChild<QScrollArea*>()->ensureWidgetVisible(rig->window.findChild<PlotPanel*>());
    report("a snapshot, plots in view", manyRounds, nextSnapshot);
    std::printf("    %s\n", qPrintable(test::residentMemory()));
    timePlots(*rig, home);
    report("a setting changed and saved", manyRounds, [&] {
        rig->model.editDevice(snapshot.devices[0].facts.id, [](DeviceSettings& device) { --device.intensityPercent; });
        waitForDisk(rig->model);
    });
    report("50,000 log entries", 1, [&] {
        for (int entry = 0; entry < 50'000; ++entry)
            rig->miner.takeLogEntry(
                {snapshot.time, LogLevel::Info, "pool.invalid:5555", Text::verbatim("Share accepted")});
    });

    for (const QString& page : rig->window.pageNames().mid(1)) {
        report(page + " page opened", 1, [&] { rig->window.showPage(page); });
        report("    a snapshot there", manyRounds, nextSnapshot);
    }
    report("guided set-up opened", 1, [&] { rig->window.openWizard(); });
    report("    a snapshot there", manyRounds, nextSnapshot);
    report("quit, history saved", 1, [&] { rig.reset(); });
    std::printf("    %s\n", qPrintable(test::residentMemory()));
}
