#pragma once

#include "core/types/work/job.h"

#include <deque>
#include <mutex>

namespace headframe {

/// Hands out each nonce of a job's rolls once, to any number of threads.
class NonceAllocator {
public:
    struct Claim {
        quint64 roll = 0;
        quint64 firstNonce = 0;
        quint32 count = 0;
    };

    /// Every roll starts `startOffset` nonces into the range, and wraps round. So do the rolls from `firstRoll`.
    NonceAllocator(NonceRange nonces, quint64 rollCount, quint64 startOffset, quint64 firstRoll = 0)
        : m_nonces(nonces), m_rollCount(rollCount), m_start(nonces.first + startOffset), m_rollsLeft(rollCount),
          m_roll(firstRoll), m_next(m_start) {}

    /// 1 to `wanted` consecutive nonces, or nothing when all are taken.
    std::optional<Claim> claim(quint32 wanted);

private:
    const NonceRange m_nonces;
    const quint64 m_rollCount;
    const quint64 m_start;
    std::mutex m_mutex;
    quint64 m_rollsLeft;
    quint64 m_roll;
    quint64 m_next;
};

/// Remembers recent work by its contents, so that a job that is sent again, under any id, goes on where it stopped.
class NonceBook {
public:
    std::shared_ptr<NonceAllocator> allocatorFor(const Job& job);

private:
    struct Entry {
        QByteArray input;
        NonceRange nonces;
        std::shared_ptr<NonceAllocator> allocator;
    };
    std::deque<Entry> m_recent;
};

} // namespace headframe
