#include "core/engine/worker/nonce_allocator.h"

#include <QRandomGenerator>

#include <algorithm>

namespace headframe {

std::optional<NonceAllocator::Claim> NonceAllocator::claim(quint32 wanted) {
    const std::scoped_lock lock(m_mutex);
    if (m_rollsLeft == 0)
        return std::nullopt;
    const quint64 last = m_next >= m_start ? m_nonces.last : m_start - 1;
    const Claim claim{m_roll, m_next, static_cast<quint32>(std::min<quint64>(wanted - 1, last - m_next) + 1)};
    const quint64 lastClaimed = m_next + (claim.count - 1);
    m_next = lastClaimed == m_nonces.last ? m_nonces.first : lastClaimed + 1;
    if (m_next == m_start) {
        m_roll = (m_roll + 1) % m_rollCount;
        --m_rollsLeft;
    }
    return claim;
}

std::shared_ptr<NonceAllocator> NonceBook::allocatorFor(const Job& job) {
    constexpr size_t remembered = 256;
    Entry entry{job.input(0), job.nonces, nullptr};
    const auto known = std::ranges::find_if(
        m_recent, [&](const Entry& other) { return other.input == entry.input && other.nonces == entry.nonces; });
    if (known != m_recent.end()) {
        entry = *known;
        m_recent.erase(known);
    } else {
        // Some pools give every rig the same work, and a restart forgets what was searched.
        const auto below = [](quint64 bound) {
            return bound > 0 ? QRandomGenerator::global()->generate64() % bound : 0;
        };
        entry.allocator = std::make_shared<NonceAllocator>(
            job.nonces, job.rollCount, below(job.nonces.last - job.nonces.first), below(job.rollCount));
    }
    m_recent.push_front(entry);
    if (m_recent.size() > remembered)
        m_recent.pop_back();
    return entry.allocator;
}

} // namespace headframe
