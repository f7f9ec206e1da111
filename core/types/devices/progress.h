#pragma once

#include <QString>

#include <optional>

namespace headframe {

/// A long step of a device.
struct Progress {
    QString activity;
    /// 0 to 1, or unset where it cannot be known.
    std::optional<double> fraction;
};

} // namespace headframe
