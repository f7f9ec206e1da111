#include "core/system/short_sleep.h"
#include "core/system/windows_api.h"

#include <timeapi.h>

namespace headframe {

void sleepFor(Seconds time) {
    // Newer than MinGW's headers: CREATE_WAITABLE_TIMER_HIGH_RESOLUTION.
    constexpr DWORD highResolution = 0x2;
    using Ticks = std::chrono::duration<qint64, std::ratio<1, 10'000'000>>;
    if (time <= Seconds::zero())
        return;
    const win::Handle timer = win::own(CreateWaitableTimerExW(nullptr, nullptr, highResolution, TIMER_ALL_ACCESS));
    const LARGE_INTEGER fromNow{.QuadPart = -std::chrono::ceil<Ticks>(time).count()};
    if (timer && SetWaitableTimer(timer.get(), &fromNow, 0, nullptr, nullptr, FALSE))
        WaitForSingleObject(timer.get(), INFINITE);
    else
        Sleep(DWORD(std::chrono::ceil<std::chrono::milliseconds>(time).count()));
}

// Windows' timers tick every 15.6 ms unless asked, which is longer than a launch.
std::shared_ptr<void> holdFineTimers() {
    // Windows 11 would ignore the request while no window shows, as in the tray. This is
    // PROCESS_POWER_THROTTLING_IGNORE_TIMER_RESOLUTION, switched off.
    PROCESS_POWER_THROTTLING_STATE throttling{.Version = PROCESS_POWER_THROTTLING_CURRENT_VERSION, .ControlMask = 0x4};
    SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &throttling, sizeof throttling);
    timeBeginPeriod(1);
    return {nullptr, [](void*) { timeEndPeriod(1); }};
}

} // namespace headframe
