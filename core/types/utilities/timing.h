#pragma once

#include <chrono>

namespace headframe {

using Seconds = std::chrono::duration<double>;
using Instant = std::chrono::time_point<std::chrono::steady_clock, Seconds>;

inline Instant steadyNow() {
    return std::chrono::steady_clock::now();
}

} // namespace headframe
