#pragma once

#include "core/opencl/driver_report.h"

namespace headframe {

/// The file name of the system's ICD loader.
QString loaderLibrary();
/// The loader's function of this name where all calls must go through it, and null where drivers are called directly.
QFunctionPointer loaderFunction(const char* name);

/// The drivers worth asking, each library once, with no platforms yet. Loads none of them.
std::vector<DriverReport> listDrivers();

} // namespace headframe
