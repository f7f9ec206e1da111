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

    DeviceFailure(Kind failureKind, Text whatHappened, Text whatToDo, qint32 errorCode = 0, QString log = {})
        : kind(failureKind), message(std::move(whatHappened)), advice(std::move(whatToDo)), code(errorCode),
          buildLog(std::move(log)) {}
    DeviceFailure(Kind failureKind, Text whatHappened, qint32 errorCode = 0, QString log = {})
        : DeviceFailure(failureKind, std::move(whatHappened), Text(), errorCode, std::move(log)) {}

    Text withAdvice() const { return Text::sentences({message, advice}); }
    const char* what() const noexcept override { return "device failure"; }

    Kind kind;
    /// What happened, and no more: the doctor gives advice of its own.
    Text message;
    /// What to do about it, or empty.
    Text advice;
    /// OpenCL's error code, or 0.
    qint32 code;
    QString buildLog;
};

using FaultKind = DeviceFailure::Kind;

} // namespace headframe
