#pragma once

#include "core/status/snapshot.h"
#include "core/types/utilities/log_entry.h"

// The phrases that mine's plain lines, its table and its service status share.

namespace headframe::cli {

/// Such as `GPU 0: Waiting for a job.`
Text labelled(const QString& name, const Text& text);
Text withSource(const LogEntry& entry);
/// Such as `mining` or `failed, retry at 14:05`.
Text stateText(const DeviceSnapshot& device);
/// Such as `12 accepted, 0 rejected`.
Text briefSharesText(const ShareCounts& shares);
/// Such as `12 accepted, 0 rejected, 1 stale, 0 hardware errors`.
Text sharesText(const ShareCounts& shares);
/// A list of figures, with a remark if a profile practises.
Text withPracticeRemark(const Text& figures, const Snapshot& snapshot);
/// A rate for each algorithm at work, since their hashes do not add up: `kawpow 153.0 MH/s, randomx 840 H/s`.
Text hashratesText(const Snapshot& snapshot);

} // namespace headframe::cli
