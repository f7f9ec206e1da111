#pragma once

#include "core/types/utilities/text.h"

#include <QString>

#include <optional>

namespace headframe {

/// A long step of a device.
struct Progress {
    Text activity;
    /// 0 to 1, or unset where it cannot be known.
    std::optional<double> fraction;
};

} // namespace headframe
