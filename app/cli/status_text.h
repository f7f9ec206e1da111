#pragma once

#include "core/status/snapshot.h"

// The phrases that mine's plain lines, its table and its service status share.

namespace headframe::cli {

/// Such as `12 accepted, 0 rejected, 1 stale, 0 hardwareErrors`.
QString sharesText(const ShareCounts& shares);
/// With a space in front, or empty when no profile practises.
QString practiceRemark(const Snapshot& snapshot);
/// A rate for each algorithm at work, since their hashes do not add up: `kawpow 153.0 MH/s, randomx 840 H/s`.
QString hashratesText(const Snapshot& snapshot);

} // namespace headframe::cli
