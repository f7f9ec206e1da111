#pragma once

#include <optional>

namespace headframe {

/// What a GPU is held to while it mines. Whatever is unset stays as the GPU has it.
struct PowerLimits {
    /// The power limit, in watts or in percent of the GPU's default, but not both.
    std::optional<int> watts;
    std::optional<int> percent;
    /// A ceiling: the GPU may still run slower.
    std::optional<int> coreMegahertz;

    bool isEmpty() const { return !watts && !percent && !coreMegahertz; }
    bool operator==(const PowerLimits&) const = default;
};

} // namespace headframe
