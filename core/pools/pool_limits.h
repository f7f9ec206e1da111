#pragma once

#include <QtGlobal>

#include <chrono>

namespace headframe {

/// Bounds on what a pool may send, each well above real traffic. docs/pools.md lists them.
namespace limits {
constexpr qsizetype kLineBytes = 256 * 1024;
constexpr int kNesting = 16;
constexpr qsizetype kMerkleBranches = 32;
constexpr qsizetype kExtranonceBytes = 32;
constexpr qsizetype kNoncePrefixDigits = 8;
constexpr qsizetype kJobIdLength = 256;
constexpr quint64 kHeight = 0xffffffff;
/// Messages that answer no request, in ten seconds.
constexpr int kUnaskedMessages = 2000;
constexpr int kBadJobsInARow = 3;
constexpr int kRejectionsInARow = 10;
constexpr int kStaleSharesInARow = 100;
constexpr int kRedirectsInAMinute = 5;
} // namespace limits

/// How long pools are waited for.
struct PoolTimings {
    using Duration = std::chrono::milliseconds;

    /// For each of the greeting's answer, the login's answer and the first job.
    Duration login{15'000};
    /// For the first answer, while there is another way of asking to try.
    Duration probe{4'000};
    Duration shareAnswer{30'000};
    /// A quiet pool is asked for a sign of life after two thirds of this.
    Duration silence{180'000};
    /// How long a pool may be without a job before the next one is started beside it.
    Duration patience{1'500};
    /// The wait after a failure doubles from the first to the longest.
    Duration firstRetry{500};
    Duration longestRetry{30'000};
    /// The wait after a failure that only the owner can fix.
    Duration refusedRetry{60'000};
    /// How long a pool that failed must stay healthy before mining returns to it.
    Duration probation{30'000};
    /// How long a replaced pool stays connected for the shares that devices still bring. It also stays for its
    /// verdicts.
    Duration linger{5'000};
    /// From running out of nonces to reconnecting for a new prefix, which lets the last shares through.
    Duration beforeRenewal{500};
    Duration betweenRenewals{10'000};
    /// Between signs of life, in the dialects that have them. Pools close connections without them.
    Duration keepAlive{60'000};
    /// From a job to the next request for work, until the pool has pushed a job by itself, and after that.
    Duration poll{1'000};
    Duration slowPoll{10'000};
};

} // namespace headframe
