// Times the CPU's side of each algorithm, at today's height and at twice that: making the cache, and checking a share.
// Arguments name the algorithms to time; the default is all.

#include "core/algorithms/registry.h"
#include "core/algorithms/spot_check.h"

#include <cstdio>

using namespace headframe;

int main(int argc, char** argv) {
    const QStringList chosen(argv + 1, argv + argc);
    const Registry registry = Registry::standard({});
    std::printf("%-12s %10s %10s %10s\n", "algorithm", "height", "cache, s", "check, ms");
    for (const AlgorithmPtr& algorithm : registry.all()) {
        const AlgorithmTraits& traits = algorithm->traits();
        if (!chosen.isEmpty() && !chosen.contains(traits.name))
            continue;
        for (const quint64 height : {traits.typicalHeight, 2 * traits.typicalHeight}) {
            const Instant began = steadyNow();
            const ReferencePtr reference = algorithm->reference(algorithm->pointAt(height)).value();
            const Instant ready = steadyNow();
            const QByteArray input = randomInput(traits);
            int checks = 0;
            while (steadyNow() - ready < Seconds(0.3))
                reference->hash(input, checks++);
            std::printf("%-12s %10llu %10.2f %10.3f\n", qPrintable(traits.name), height, (ready - began).count(),
                        (steadyNow() - ready).count() * 1000 / checks);
        }
    }
}
