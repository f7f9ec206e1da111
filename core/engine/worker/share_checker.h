#pragma once

#include "core/algorithms/searcher.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace headframe {

/// Recomputes a device's candidates on the CPU, on a thread of its own. It finishes them all before it goes.
class ShareChecker {
public:
    struct Claim {
        /// With the digest that the device gave.
        Share share;
        ReferencePtr reference;
    };
    /// Called on the checker's thread, with whether the CPU agrees and the hash meets its job's target.
    using Checked = std::function<void(const Share&, bool correct)>;

    ShareChecker(ByteOrder hashOrder, Checked checked);

    void check(Claim claim);
    /// At a very easy target a device finds shares faster than they can be checked, and should wait.
    bool isBehind();

private:
    void run(const std::stop_token& stop);

    const ByteOrder m_hashOrder;
    const Checked m_checked;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::deque<Claim> m_waiting;
    std::jthread m_thread;
};

} // namespace headframe
