// Times one kernel under many sets of parameters, also ones outside its tuning space, for work on the kernels.
//   kernel_sweep kawpow 4660000,4660003 work-size=128/256,register-limit=0/48 vendor-primitives=0
// Each further argument is a grid. Every set is spot-checked against the CPU before it is timed.

#include "core/algorithms/registry.h"
#include "core/algorithms/spot_check.h"
#include "core/engine/tuning/trial.h"
#include "core/opencl/discovery.h"
#include "core/settings/paths.h"

#include <QCommandLineParser>
#include <QTextStream>

using namespace headframe;

namespace {

std::vector<Tuning> expandGrid(const QString& grid) {
    std::vector<Tuning> sets(1);
    for (const QString& axis : grid.split(u',', Qt::SkipEmptyParts)) {
        std::vector<Tuning> wider;
        for (Tuning set : sets) {
            for (const QString& value : axis.section(u'=', 1).split(u'/')) {
                set[axis.section(u'=', 0, 0)] = value.toInt(nullptr, 0);
                wider.push_back(set);
            }
        }
        sets = wider;
    }
    return sets;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"seconds", "Time for each set.", "N", "0.2"},
                       {"no-rolling", "Search one header version only."},
                       {"compile-share", "Only compile every Nth set from the Ith, to fill the cache.", "I/N"}});
    parser.process(application);
    const QStringList arguments = parser.positionalArguments();
    const QString cacheFolder = Paths::standard().cacheFolder;
    const auto algorithm = Registry::standard(cacheFolder).find(arguments.value(0));
    const auto devices = discoverDevices().devices;
    if (arguments.size() < 3 || !algorithm || devices.empty())
        parser.showHelp(2);

    QTextStream out(stdout);
    const AlgorithmTraits& traits = (*algorithm)->traits();
    const auto searcher = (*algorithm)->createSearcher({devices.front(), cacheFolder});
    const bool rolling = traits.rollsVersions && !parser.isSet("no-rolling");
    const TrialWork work{randomInput(traits), Target::fromExpectedHashes(1e12), rolling ? 0x1fffe000U : 0,
                         traits.layout.lastNonce()};
    const QStringList share = parser.value("compile-share").split(u'/', Qt::SkipEmptyParts);
    std::stop_source stop;
    if (share.isEmpty())
        out << traits.title << " on " << devices.front().name << ", MH/s\n";
    else
        stop.request_stop();

    StagePtr stage;
    int turn = 0;
    for (const QString& grid : arguments.sliced(2)) {
        for (const Tuning& tuning : expandGrid(grid)) {
            QString line;
            for (const QString& height : arguments[1].split(u',')) {
                if (!share.isEmpty() && turn++ % share.last().toInt() != share.first().toInt())
                    continue;
                try {
                    // The last stage keeps the light cache in memory, but its scratch memory would be in the way.
                    const ReferencePtr lightCache = stage ? stage->facts().reference : nullptr;
                    stage.reset();
                    stage = searcher->prepare((*algorithm)->pointAt(height.toULongLong()), tuning, {stop.get_token()});
                    if (!stage || !share.isEmpty())
                        continue;
                    if (stage->facts().dagBuildTime)
                        out << "DAG built in " << stage->facts().dagBuildTime->count() << " s\n";
                    const TrialResult trial = runTrial(stage, work, Seconds(parser.value("seconds").toDouble()));
                    line += QString("%1").arg(trial.hashrate / 1e6, -9, 'g', 5);
                    if (stage->facts().tuning != withDefaults(tuning, (*algorithm)->tuningSpace(devices.front())))
                        line += "(fell back) ";
                } catch (const DeviceFailure& failure) {
                    line += failure.message.english() + u' ' + failure.buildLog.left(1000) + u' ';
                }
            }
            if (!line.isEmpty())
                out << line << describe(tuning) << Qt::endl;
        }
    }
}
