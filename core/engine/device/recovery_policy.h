#pragma once

#include "core/types/devices/device_fault.h"
#include "core/types/utilities/timing.h"

#include <bitset>
#include <vector>

namespace headframe {

/// Decides when a device's hardware errors are too many, and when a device that has failed is tried again.
/// It starts nothing and reads no clock.
class RecoveryPolicy {
public:
    /// `waits` come before each restart. A device that has used them up waits for `restTime`.
    RecoveryPolicy(std::vector<Seconds> waits, Seconds restTime) : m_waits(std::move(waits)), m_restTime(restTime) {}

    /// Notes the CPU's check of a share. Gives the fault once hardware errors are too many to mine on with.
    std::optional<DeviceFailure> noteShare(bool correct);
    /// A sentence, such as `The device got 2 of its last 57 shares wrong.`
    Text recentErrors() const;
    /// The device has mined this long since it was last started.
    void noteMining(Seconds minedFor);
    /// Gives the wait before the next try.
    Seconds noteFailure(DeviceFault fault, Instant now);
    /// The fault ended the last process, `ago`.
    void noteCrash(DeviceFault fault, Seconds ago, Instant now);

    /// Ends the wait. The failures still count.
    void retryNow() { m_retryAt.reset(); }
    /// Ends the wait, and gives the device all its restarts again.
    void forgive();
    /// The same, and drops the fault.
    void forget();

    bool isWaiting(Instant now) const { return m_retryAt && now < *m_retryAt; }
    std::optional<Instant> retryAt() const { return m_retryAt; }
    /// The last wait is the long one: the device counts as failed.
    bool hasGivenUp() const { return m_givenUp; }
    /// The last failure, until the device has proved itself again.
    const std::optional<DeviceFault>& fault() const { return m_fault; }

private:
    static constexpr size_t kSharesJudged = 100;

    std::vector<Seconds> m_waits;
    Seconds m_restTime;
    std::optional<DeviceFault> m_fault;
    size_t m_failures = 0;
    std::optional<Instant> m_retryAt;
    bool m_givenUp = false;

    /// Which of the shares since the last failure were hardware errors, the newest in bit 0.
    std::bitset<kSharesJudged> m_errors;
    size_t m_shares = 0;
    /// Its shares were wrong, so only shares can show that it is well again.
    bool m_owesShares = false;
};

} // namespace headframe
