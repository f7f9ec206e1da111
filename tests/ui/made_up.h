#pragma once

#include "core/settings/settings.h"
#include "core/status/history.h"
#include "core/status/snapshot.h"

/// Invented GPUs and figures, for showing the window what no test machine has.
namespace headframe::test {

/// Ravencoin on two pools that do not exist.
Settings madeUpSettings();
/// Mining on this many GPUs. From the sixth on, some are hot, preparing or without sensors. With none, the doctor has
/// found a problem.
Snapshot madeUpSnapshot(int gpus, int secondsSinceStart = 7500);
/// The days before the snapshot, as if it had mined like that but for a stop and a pause.
History madeUpHistory(const Snapshot& snapshot, int days);

} // namespace headframe::test
