#pragma once

#include "core/types/utilities/text.h"

#include <QString>

#include <chrono>
#include <optional>

namespace headframe {

enum class PoolState {
    /// Not needed now: a backup, or disabled.
    Standby,
    Connecting,
    /// Logged in and supplying the jobs.
    Active,
    /// Failed, and will be tried again.
    Retrying,
    /// Only the owner can fix it (a wrong login, an untrusted certificate). It is still tried again, slowly.
    Refused,
};

struct PoolStatus {
    /// Host and port, never credentials.
    QString label;
    PoolState state = PoolState::Standby;
    /// One sentence with cause and remedy after a failure; otherwise a remark, such as who is paid, or empty.
    Text detail;
    QString dialect;
    std::optional<std::chrono::milliseconds> latency;
    /// It has taken the login, but is slow to send a job.
    bool awaitsWork = false;

    bool operator==(const PoolStatus&) const = default;
};

} // namespace headframe
