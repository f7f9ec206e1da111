#pragma once

#include "core/types/devices/device_failure.h"

namespace headframe {

/// How a device failed at its work, for the doctor to explain.
struct DeviceFault {
    QString deviceId;
    FaultKind kind = FaultKind::Driver;
    /// OpenCL's error code, or 0.
    qint32 code = 0;
    /// What happened, without advice.
    Text detail;
    QString buildLog;
    /// The device has not worked since the computer woke.
    bool afterSuspend = false;
    /// Other devices were at work too, and may be the cause.
    bool onlySuspected = false;

    bool operator==(const DeviceFault&) const = default;
};

} // namespace headframe
