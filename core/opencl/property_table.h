#pragma once

#include "core/types/utilities/text.h"

#include <span>

namespace headframe {

/// How a property is encoded by the driver, and so how it is shown.
enum class PropertyKind {
    String,
    Words,
    Boolean,
    Count,
    Counts,
    Hex,
    Bytes,
    Bits,
    Megahertz,
    Nanoseconds,
    DeviceType,
    FloatingPoint,
    QueueFlags,
    CacheType,
    LocalMemoryType,
    Uuid,
    PciAddress,
    AmdTopology,
};

/// One question to a driver, and its row in the device inspector.
struct PropertyDefinition {
    const char* name;
    quint32 code;
    PropertyKind kind;
    Text section;
    Text label;
    /// It is asked only of devices that have this extension, or this OpenCL version (times 100) or a later one.
    const char* extension = nullptr;
    int version = 0;
};

std::span<const PropertyDefinition> platformPropertyTable();
std::span<const PropertyDefinition> devicePropertyTable();

} // namespace headframe
