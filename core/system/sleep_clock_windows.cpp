#include "core/system/sleep_watcher.h"

#include <windows.h>

namespace headframe {

std::chrono::milliseconds timeAsleep() {
    constexpr ULONGLONG ticksPerMillisecond = 10'000;
    ULONGLONG awake = 0;
    QueryUnbiasedInterruptTime(&awake);
    return std::chrono::milliseconds(qint64(GetTickCount64()) - qint64(awake / ticksPerMillisecond));
}

} // namespace headframe
