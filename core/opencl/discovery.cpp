#include "core/opencl/discovery.h"

#include "core/opencl/driver_child.h"
#include "core/opencl/driver_library.h"
#include "core/opencl/driver_list.h"
#include "core/supervision/supervision.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QSysInfo>

#include <future>
#include <thread>

namespace headframe {
namespace {

/// The file whose presence says that this driver, as it is installed now, listed a GPU without trouble.
QString healthMark(const DriverReport& driver, const QString& cacheFolder) {
    QString installation = driver.library + QSysInfo::kernelVersion();
    // A library that is named without a path is found through the linker's cache, which an update rewrites.
    for (const QString& file : {driver.icdFile, driver.library, QString("/etc/ld.so.cache")})
        installation += QFileInfo(file).lastModified().toUTC().toString(Qt::ISODate);
    const QByteArray digest = QCryptographicHash::hash(installation.toUtf8(), QCryptographicHash::Sha256);
    return cacheFolder + "/sound-drivers/" + QString::fromLatin1(digest.first(8).toHex());
}

DriverReport askHere(DriverReport driver) {
    std::packaged_task<DriverReport()> task([driver] {
        const supervision::DriverScope scope;
        return askDriver(driver);
    });
    std::future<DriverReport> answer = task.get_future();
    std::thread(std::move(task)).detach();
    if (answer.wait_for(driverTimeout()) == std::future_status::ready)
        return answer.get();
    driver.state = DriverState::Hung;
    return driver;
}

DriverReport askOnce(const DriverReport& driver, const QString& cacheFolder) {
    // The mark is gone while the driver is asked, so that a crash leaves none.
    QFile mark(healthMark(driver, cacheFolder));
    DriverReport report = mark.remove() ? askHere(driver) : askDriverInChild(driver);
    const std::vector<DeviceFacts> devices = collectDevices({report}).devices;
    if (!devices.empty() && devices.front().type == DeviceType::Gpu && QFileInfo(mark).dir().mkpath("."))
        std::ignore = mark.open(QIODevice::WriteOnly);
    return report;
}

Discovery discoverBy(const std::function<DriverReport(const DriverReport&)>& ask) {
    std::vector<std::future<DriverReport>> answers;
    for (const DriverReport& driver : listDrivers()) {
        answers.push_back(std::async(std::launch::async, [&ask, driver] {
            return driver.state == DriverState::Working ? ask(driver) : driver;
        }));
    }
    std::vector<DriverReport> drivers;
    for (std::future<DriverReport>& answer : answers) {
        DriverReport driver = answer.get();
        // Nothing said that it was there.
        if (driver.origin == DriverOrigin::Registered || driver.state != DriverState::NotLoadable)
            drivers.push_back(std::move(driver));
    }
    return collectDevices(std::move(drivers));
}

} // namespace

Discovery discoverDevices() {
    return discoverBy(askDriverInChild);
}

Discovery discoverDevicesToMine(const QString& cacheFolder) {
    if (cacheFolder.isEmpty())
        return discoverDevices();
    return discoverBy([&](const DriverReport& driver) { return askOnce(driver, cacheFolder); });
}

} // namespace headframe
