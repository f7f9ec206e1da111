#pragma once

#include "core/opencl/driver_report.h"
#include "core/types/devices/device_facts.h"

namespace headframe {

/// What follows from a driver's answers alone: everything but the identity, the index and the device's place.
DeviceFacts describeDevice(const Properties& platform, const Properties& device);

/// 120 for `OpenCL 1.2 Mesa` and for `OpenCL C 1.2`; 0 for anything else.
int parseOpenClVersion(const QString& text);

/// The build number in the platform version of AMD's own runtimes, such as 844 for `AMD-APP (844.4)`; or 0.
int amdRuntimeBuild(const QString& platformVersion);

Vendor vendorOfPciId(quint32 vendorId);
QString formatPciAddress(quint32 domain, quint32 bus, quint32 device, quint32 function);

} // namespace headframe
