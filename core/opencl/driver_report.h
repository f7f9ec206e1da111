#pragma once

#include "core/types/utilities/text.h"

#include <QMap>
#include <QStringList>

#include <vector>

namespace headframe {

/// A driver's answers by the names of the OpenCL specification, in the notation of `clinfo --raw`.
using Properties = QMap<QString, QString>;

struct PlatformReport {
    Properties properties;
    std::vector<Properties> devices;
};

enum class DriverOrigin {
    /// Named by an ICD file or by one of the loader's environment variables.
    Registered,
    /// Installed, but nothing names it, so other programs do not see it.
    Unregistered,
    /// The system's loader, standing for drivers that only it can find.
    Loader,
};

enum class DriverState { Working, UnreadableIcdFile, NotLoadable, Crashed, Hung };

/// One OpenCL driver, and what came of asking it for its devices.
struct DriverReport {
    /// A file name or a path, as given to the dynamic linker.
    QString library;
    /// The file that names it, or empty.
    QString icdFile;
    DriverOrigin origin = DriverOrigin::Registered;
    DriverState state = DriverState::Working;
    /// What the system or the driver said about a failure.
    Text detail;
    std::vector<PlatformReport> platforms;
};

} // namespace headframe
