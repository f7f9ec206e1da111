// The time from connecting to the last byte of each answer, on loopback, for made-up rigs of several sizes.
// The processor time is that of both ends.

#include "tests/rigs/client.h"
#include "tests/ui/made_up.h"

#include <QCoreApplication>

#include <cstdio>
#include <ctime>

using namespace headframe;
using namespace headframe::test;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::printf("%7s  %-20s %9s %9s %9s\n", "devices", "request", "bytes", "median ms", "CPU ms");
    for (const int devices : {1, 16, 160}) {
        const ServedSnapshot served(madeUpSnapshot(devices));
        const auto time = [&](const char* name, quint16 port, const QByteArray& request) {
            std::array<double, 300> times{};
            qsizetype bytes = 0;
            const std::clock_t clockAtStart = std::clock();
            for (double& milliseconds : times) {
                const Instant start = steadyNow();
                bytes = exchange(port, request).size();
                milliseconds = (steadyNow() - start).count() * 1000;
            }
            std::ranges::sort(times);
            std::printf("%7d  %-20s %9d %9.2f %9.2f\n", devices, name, static_cast<int>(bytes), times[times.size() / 2],
                        1000.0 * (std::clock() - clockAtStart) / CLOCKS_PER_SEC / times.size());
        };
        time("/metrics", served.httpPort(), httpRequest("/metrics"));
        time("/status", served.httpPort(), httpRequest("/status"));
        time("summary+devs+pools", served.cgminerPort(), R"({"command":"summary+devs+pools"})");
    }
}
