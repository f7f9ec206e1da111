// Times the pool client, with its default timings, against scripted pools on loopback and on the same thread.

#include "tests/pools/fixtures.h"
#include "tests/pools/scripted_pool.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <algorithm>
#include <ctime>

using namespace headframe;
using namespace headframe::test;

namespace {

/// In milliseconds. Processor time includes the scripted pools', and leaves out other programs'.
struct Times {
    double elapsed = 0;
    double processor = 0;
};

Times timeUntil(const std::function<bool()>& condition) {
    QElapsedTimer timer;
    timer.start();
    const std::clock_t start = std::clock();
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return {static_cast<double>(timer.nsecsElapsed()) / 1e6,
            1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC};
}

void report(const char* what, int runs, const std::function<Times(int)>& measure) {
    std::vector<double> elapsed;
    std::vector<double> processor;
    for (int run = 0; run < runs; ++run) {
        const Times times = measure(run);
        elapsed.push_back(times.elapsed);
        processor.push_back(times.processor);
    }
    std::ranges::sort(elapsed);
    std::ranges::sort(processor);
    QTextStream(stdout) << QString("%1: median %2 ms (%3 ms of processor time), worst %4 ms of %5\n")
                               .arg(what)
                               .arg(elapsed[runs / 2], 0, 'f', 2)
                               .arg(processor[runs / 2], 0, 'f', 2)
                               .arg(elapsed.back(), 0, 'f', 2)
                               .arg(runs);
}

/// From the loss of the pool in use to the job of a backup that has this many dead pools before it.
Times timeToSwitch(size_t deadPools) {
    auto first = std::make_unique<ScriptedPool>();
    ScriptedPool backup;
    const ClosedPort closed;
    std::vector pools(deadPools + 2, closed.settings());
    pools.front() = first->settings();
    pools.back() = backup.settings();
    const Miner miner(pools, traitsOf("sha256d"), PoolTimings());
    timeUntil([&] { return miner.job != nullptr; });
    first.reset();
    return timeUntil([&] { return miner.jobs.size() > 1; });
}

Times timeToBackup(const PoolSettings& first) {
    ScriptedPool backup;
    const Miner miner({first, backup.settings()}, traitsOf("sha256d"), PoolTimings());
    return timeUntil([&] { return miner.job != nullptr; });
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    report("first pool refuses, until the backup's job", 20, [](int) { return timeToBackup(ClosedPort().settings()); });
    report("first pool hangs up, until the backup's job", 20, [](int) {
        ScriptedPool first;
        first.onConnection = [&] { first.hangUp(); };
        return timeToBackup(first.settings());
    });
    report("first pool is silent, until the backup's job", 5, [](int) {
        ScriptedPool first;
        first.script = [](const stratum::Message&) { return true; };
        return timeToBackup(first.settings());
    });
    report("pool in use goes down, until the backup's job", 20, [](int) { return timeToSwitch(0); });
    report("the same past 6 dead pools", 20, [](int) { return timeToSwitch(6); });
    report("the same past 60 dead pools", 20, [](int) { return timeToSwitch(60); });

    ScriptedPool pool;
    Miner miner({pool.settings()}, traitsOf("sha256d"), PoolTimings());
    timeUntil([&] { return miner.job != nullptr; });
    const auto timeToJob = [&](const QByteArray& line) {
        const JobPtr before = miner.job;
        pool.send(line);
        return timeUntil([&] { return miner.job != before; });
    };
    report("job with a 100 KiB coinbase, until handed on", 100, [&](int run) {
        return timeToJob(pool.rules.notify("large", run, true).replace("01000000", QByteArray(200 * 1024, 'f')));
    });
    report("ordinary job, until handed on", 500,
           [&](int run) { return timeToJob(pool.rules.notify("small", run, true)); });
    report("share, until its verdict", 500, [&](int run) {
        miner.profile.submit(mineSha256d(miner.job, 0, run));
        return timeUntil([&] { return std::ssize(miner.answers) > run; });
    });
}
