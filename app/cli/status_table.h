#pragma once

#include "core/status/snapshot.h"

#include <QSize>

namespace headframe::cli {

/// The devices, their totals and the pools, as lines that fit `room`. The least needed columns go first when it is
/// narrow, and the healthy devices when it is low.
QStringList statusTable(const Snapshot& snapshot, QSize room, bool colour);

} // namespace headframe::cli
