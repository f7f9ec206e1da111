#include "core/system/sleep_watcher.h"

#include <ctime>

namespace headframe {

std::chrono::milliseconds timeAsleep() {
    const auto read = [](clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
    };
    const auto awake = read(CLOCK_MONOTONIC);
    return std::chrono::floor<std::chrono::milliseconds>(read(CLOCK_BOOTTIME) - awake);
}

} // namespace headframe
