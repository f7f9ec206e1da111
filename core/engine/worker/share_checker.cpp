#include "core/engine/worker/share_checker.h"

namespace headframe {

ShareChecker::ShareChecker(ByteOrder hashOrder, Checked checked)
    : m_hashOrder(hashOrder), m_checked(std::move(checked)),
      m_thread([this](const std::stop_token& stop) { run(stop); }) {}

void ShareChecker::check(Claim claim) {
    const std::scoped_lock lock(m_mutex);
    m_waiting.push_back(std::move(claim));
    m_wake.notify_one();
}

bool ShareChecker::isBehind() {
    const std::scoped_lock lock(m_mutex);
    return m_waiting.size() >= kResultCapacity;
}

void ShareChecker::run(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, stop, [&] { return !m_waiting.empty(); })) {
        const auto [share, reference] = std::move(m_waiting.front());
        m_waiting.pop_front();
        lock.unlock();
        m_checked(share, reference->hash(share.input, share.nonce) == share.digest &&
                             share.job->target.isMetBy(share.digest.hash, m_hashOrder));
        lock.lock();
    }
}

} // namespace headframe
