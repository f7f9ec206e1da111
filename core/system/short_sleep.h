#pragma once

// The next launch is given a millisecond or two before the last one ends, so a worker must wake on time.

#include "core/types/utilities/timing.h"

#include <memory>

namespace headframe {

/// Really sleeps, also for less than a millisecond, where MinGW's `sleep_for` returns at once.
void sleepFor(Seconds time);

/// Makes all timed waits of this process good to about a millisecond, until the result is gone. It costs a little
/// power.
std::shared_ptr<void> holdFineTimers();

} // namespace headframe
