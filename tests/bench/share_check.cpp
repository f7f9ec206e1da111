// Times the CPU's side of each algorithm, at today's height and at twice that: making the cache, and checking a share.

#include "core/algorithms/registry.h"
#include "core/algorithms/spot_check.h"

#include <cstdio>

using namespace headframe;

int main() {
    const Registry registry = Registry::standard({});
    std::printf("%-12s %10s %10s %10s\n", "algorithm", "height", "cache, s", "check, ms");
    for (const AlgorithmPtr& algorithm : registry.all()) {
        const AlgorithmTraits& traits = algorithm->traits();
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
