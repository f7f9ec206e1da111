#pragma once

#include "core/types/utilities/result.h"

#include <memory>

namespace headframe {

/// Keeps the computer from suspending until the last copy of the result is gone. The screen still blanks and locks.
/// Both taking and dropping it can block on the desktop.
Result<std::shared_ptr<void>> keepAwake();

} // namespace headframe
