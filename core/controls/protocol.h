#pragma once

// What the miner and the power helper say to each other: one JSON object a line. The helper greets with an empty reply,
// and then answers each request in turn. It has no translations, so its messages travel as `Text`.

#include "core/controls/power_ranges.h"

#include <QByteArray>

namespace headframe {

constexpr qsizetype kLongestPowerRequest = 256;

/// All that the GPU is to be held to from now on. What is unset goes back to what it was.
struct PowerRequest {
    /// A PCI address, which the helper only compares with those of the GPUs that it has found.
    QString gpu;
    PowerLimits limits;
};

struct PowerReply {
    /// Why the request was refused, or empty.
    Text error;
    /// What the helper holds the GPU to now.
    PowerLimits inForce;
    /// Unset unless the request named a GPU that the helper has.
    std::optional<PowerRanges> ranges;
};

/// On Windows, where the miner waits for its helper.
inline QString powerPipeName(qint64 minerProcess) {
    return QString(R"(\\.\pipe\headframe-power-%1)").arg(minerProcess);
}

QByteArray toLine(const PowerRequest& request);
QByteArray toLine(const PowerReply& reply);
/// Refuses anything but the known keys with values of their types. An error never quotes the line.
Result<PowerRequest> parsePowerRequest(const QByteArray& line);
/// Unset for a line that is no reply, such as a complaint of pkexec's.
std::optional<PowerReply> parsePowerReply(const QByteArray& line);

} // namespace headframe
