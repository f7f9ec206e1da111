#pragma once

#include "core/opencl/driver_report.h"

namespace headframe::test {

/// Properties in the notation of `clinfo --raw`, one `NAME=value` after another, with semicolons between.
Properties properties(const QString& text);

/// A driver with one platform. Each device is an ordinary 8 GiB GPU but for what its text says.
DriverReport driver(const QString& library, const QString& platform, const QStringList& devices = {});

/// Drivers with the strings of real ones, and one GPU each at `0000:01:00.0`, or none.
DriverReport nvidiaDriver(const QString& device = {});
DriverReport rocmDriver(const QString& device = {});
DriverReport intelDriver(const QString& device = {});
DriverReport rusticlDriver(const QString& device = {});
DriverReport cloverDriver();
DriverReport poclDriver();
DriverReport withoutDevices(DriverReport driver);

/// The first platform in the output of `clinfo --raw`.
PlatformReport parseClinfo(const QByteArray& output);

} // namespace headframe::test
