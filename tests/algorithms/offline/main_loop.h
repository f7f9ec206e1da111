#pragma once

#include "core/types/devices/device_facts.h"

namespace headframe::offline {

/// The last loop that reads VRAM in 16-byte pieces or, if none does, the longest. Loops within it do not count.
struct MainLoop {
    int instructions = 0;
    /// The most such reads that a work-item has begun and not yet waited for.
    int readsInFlight = 0;
};

/// From the assembly that the vendor's compiler or disassembler writes.
MainLoop findMainLoop(const QString& listing, Vendor vendor);

} // namespace headframe::offline
