#pragma once

#include "core/status/history.h"

#include <QByteArray>

namespace headframe {

/// At most 28,000 samples and 300 marks, which is 1.6 MB. With many series, the middle tiers are cut short first.
QByteArray packHistory(const History& history);

enum class Packing {
    /// The body of `history.dat`, whose series name no profile or algorithm.
    History1,
    Current,
};

/// Unset for anything that a `History` cannot have been packed to.
std::optional<History> unpackHistory(const QByteArray& bytes, Packing packing = Packing::Current);

} // namespace headframe
