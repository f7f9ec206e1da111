// Follows cl_khr_icd and the variables of both loaders: ocl-icd (libOpenCL(7)) and Khronos's. Neither loader can be
// told to leave one driver out or to look again, which is why Headframe opens the drivers one by one.

#include "core/opencl/driver_list.h"

#include <QDir>
#include <QTextStream>

#include <algorithm>

#include <cerrno>

namespace headframe {
namespace {

DriverReport readIcdFile(const QString& path) {
    constexpr qint64 longestPath = 4096;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {.icdFile = path, .state = DriverState::UnreadableIcdFile, .detail = Text::verbatim(file.errorString())};
    const QString library = QTextStream(file.read(longestPath)).readAll().trimmed().section('\n', 0, 0).trimmed();
    if (library.isEmpty())
        return {.icdFile = path, .state = DriverState::NotLoadable};
    return {.library = library, .icdFile = path};
}

std::vector<DriverReport> readIcdFolder(const QDir& folder) {
    if (folder.exists() && !folder.isReadable())
        return {{.icdFile = folder.path(),
                 .state = DriverState::UnreadableIcdFile,
                 .detail = Text::verbatim(qt_error_string(EACCES))}};
    std::vector<DriverReport> drivers;
    for (const QString& name : folder.entryList({"*.icd"}, QDir::Files | QDir::System, QDir::Name))
        drivers.push_back(readIcdFile(folder.filePath(name)));
    return drivers;
}

std::vector<DriverReport> chosenDrivers(const QString& choice, const QDir& vendors) {
    if (QFileInfo(choice).isDir())
        return readIcdFolder(choice);
    if (!choice.endsWith(".icd"))
        return {{.library = choice}};
    const bool amongVendors = !choice.contains('/') && vendors.exists(choice);
    return {readIcdFile(amongVendors ? vendors.filePath(choice) : choice)};
}

} // namespace

QString loaderLibrary() {
    return "libOpenCL.so.1";
}

bool loaderHasAllDrivers() {
    return false;
}

std::vector<DriverReport> listDrivers() {
    const QString vendorPath = qEnvironmentVariable("OPENCL_VENDOR_PATH");
    const QDir vendors(vendorPath.isEmpty() ? "/etc/OpenCL/vendors" : vendorPath);
    const QString choice = qEnvironmentVariable("OCL_ICD_VENDORS");

    std::vector<DriverReport> named = choice.isEmpty() ? readIcdFolder(vendors) : chosenDrivers(choice, vendors);
    for (const QString& library : qEnvironmentVariable("OCL_ICD_FILENAMES").split(':', Qt::SkipEmptyParts))
        named.push_back({.library = library});

    std::vector<DriverReport> drivers;
    for (const DriverReport& driver : named) {
        if (driver.library.isEmpty() || std::ranges::count(drivers, driver.library, &DriverReport::library) == 0)
            drivers.push_back(driver);
    }
    if (!choice.isEmpty())
        return drivers;

    // Some distributions build their loader to look in another folder, and some vendors ship their driver in its place.
    if (drivers.empty())
        drivers.push_back({.library = loaderLibrary(), .origin = DriverOrigin::Loader});
    const auto isNvidia = [](const DriverReport& driver) { return driver.library.contains("libnvidia-opencl"); };
    if (std::ranges::none_of(drivers, isNvidia))
        drivers.push_back({.library = "libnvidia-opencl.so.1", .origin = DriverOrigin::Unregistered});
    return drivers;
}

} // namespace headframe
