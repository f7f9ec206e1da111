#pragma once

#include "core/types/utilities/text.h"

#include <QString>

#include <exception>

namespace headframe {

/// Why a device stopped. Device code throws it, and the top of the device's thread catches it.
struct DeviceFailure : std::exception {
    enum class Kind {
        /// A call into the driver failed.
        Driver,
        Build,
        /// An allocation failed although the GPU is large enough.
        OutOfMemory,
        WrongResults,
        Stall,
        /// The driver took its process down. Only reported afterwards, never thrown.
        Crash,
        /// The device can never do this work, so trying again is pointless.
        Unsuitable,
    };

    DeviceFailure(Kind failureKind, Text sentence, qint32 errorCode = 0, QString log = {})
        : kind(failureKind), message(std::move(sentence)), code(errorCode), buildLog(std::move(log)) {}

    const char* what() const noexcept override { return "device failure"; }

    Kind kind;
    /// Cause and remedy, for the owner.
    Text message;
    /// OpenCL's error code, or 0.
    qint32 code;
    QString buildLog;
};

using FaultKind = DeviceFailure::Kind;

} // namespace headframe
