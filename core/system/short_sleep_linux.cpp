#include "core/system/short_sleep.h"

#include <thread>

namespace headframe {

void sleepFor(Seconds time) {
    std::this_thread::sleep_for(time);
}

// They always are.
std::shared_ptr<void> holdFineTimers() {
    return nullptr;
}

} // namespace headframe
