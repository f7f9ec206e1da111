#include "core/engine/device/recovery_policy.h"

#include <algorithm>

namespace headframe {
namespace {

/// Mining this long wipes the record of failures.
constexpr Seconds kProvenAfter = std::chrono::minutes(10);
/// A stable overclock gets about one share in a hundred wrong, and meets either of these once in a million shares.
constexpr size_t kErrorsAmongJudged = 10;
constexpr size_t kErrorsInARow = 3;

} // namespace

std::optional<DeviceFailure> RecoveryPolicy::noteShare(bool correct) {
    m_errors <<= 1;
    m_errors[0] = !correct;
    m_shares = std::min(m_shares + 1, kSharesJudged);
    const bool inARow = (m_errors << (kSharesJudged - kErrorsInARow)).count() == kErrorsInARow;
    if (correct || (!inARow && m_errors.count() < kErrorsAmongJudged))
        return std::nullopt;
    m_owesShares = true;
    return DeviceFailure(
        FaultKind::WrongResults,
        Text::sentences({Text::tr("Too many hardware errors."), recentErrors(), Text::tr("They were not sent.")}),
        Text::tr("Lower the overclock, above all of the VRAM."));
}

Text RecoveryPolicy::recentErrors() const {
    return m_shares == 1 ? Text::tr("The device got its first share wrong.")
                         : Text::tr("The device got %1 of its last %n shares wrong.",
                                    "The device got %1 of its last %n share wrong.", static_cast<qint64>(m_shares))
                               .arg(m_errors.count());
}

void RecoveryPolicy::noteMining(Seconds minedFor) {
    if (minedFor > kProvenAfter && (!m_owesShares || m_shares == kSharesJudged))
        forget();
}

Seconds RecoveryPolicy::noteFailure(DeviceFault fault, Instant now) {
    m_givenUp = fault.kind == FaultKind::Unsuitable || m_failures >= m_waits.size();
    m_fault = std::move(fault);
    m_errors.reset();
    m_shares = 0;
    const Seconds wait = m_givenUp ? m_restTime : m_waits[m_failures++];
    m_retryAt = now + wait;
    return wait;
}

void RecoveryPolicy::noteCrash(DeviceFault fault, Seconds ago, Instant now) {
    m_fault = std::move(fault);
    if (ago >= m_restTime)
        return;
    m_givenUp = true;
    m_retryAt = now + m_restTime - ago;
}

void RecoveryPolicy::forgive() {
    retryNow();
    m_failures = 0;
    m_owesShares = false;
}

void RecoveryPolicy::forget() {
    forgive();
    m_fault.reset();
}

} // namespace headframe
