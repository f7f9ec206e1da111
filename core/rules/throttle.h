#pragma once

#include "core/types/utilities/text.h"

#include <QDateTime>

#include <optional>

namespace headframe {

/// What the rules ask of one device.
struct Throttle {
    /// The most of its time that it may hash. At 0 it also gives its VRAM back.
    double duty = 1;
    /// Empty at full duty, and for the moment in which the rules are first checked.
    Text reason;

    bool pauses() const { return duty <= 0; }
    bool operator==(const Throttle&) const = default;
};

struct OwnerPause {
    /// Unset: until the owner resumes.
    std::optional<QDateTime> until;

    bool operator==(const OwnerPause&) const = default;
};

} // namespace headframe
