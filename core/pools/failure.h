#pragma once

#include "core/types/utilities/text.h"

#include <QString>

namespace headframe {

/// Why a pool or node cannot be used now.
struct Failure {
    /// Cause, then remedy. Outside text in it has been through `printable()`, and it holds no password.
    Text message;
    /// Trying again will not help until the owner acts: a wrong login, an untrusted certificate.
    bool needsOwner = false;
};

} // namespace headframe
