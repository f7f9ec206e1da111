#include "core/doctor/bug_report.h"

#include "core/types/utilities/units.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace headframe {
namespace {

const char* stateName(DriverState state) {
    switch (state) {
    case DriverState::Working:
        return "loads";
    case DriverState::UnreadableIcdFile:
        return "unreadable";
    case DriverState::NotLoadable:
        return "does not load";
    case DriverState::Crashed:
        return "crashes";
    case DriverState::Hung:
        break;
    }
    return "hangs";
}

void writeSystem(QTextStream& out, const SystemFacts& system) {
    out << "Headframe " HEADFRAME_VERSION ", Qt " << qVersion() << '\n'
        << system.systemName << ", kernel " << system.kernelVersion << ' ' << system.boardModel << '\n';
    for (const PciGpu& gpu : system.gpus) {
        out << QString::asprintf("GPU %04x:%04x ", gpu.vendorId, gpu.deviceId) << gpu.address << ' ' << gpu.kernelDriver
            << '\n';
    }
    if (!system.nvidiaModuleVersion.isEmpty() || !system.nvidiaLibraryVersion.isEmpty())
        out << "NVIDIA module " << system.nvidiaModuleVersion << ", libraries " << system.nvidiaLibraryVersion << '\n';
    const ProcessorFacts& processor = system.processor;
    out << "Processor: " << printable(processor.name) << ", " << processor.cores << " cores, " << processor.threads
        << " threads, cache " << formatBytes(processor.cacheBytes).english() << ", memory "
        << formatBytes(processor.memoryBytes).english() << '\n';
    out << "Loader " << (system.loaderPath.isEmpty() ? "none" : system.loaderPath) << '\n';
    for (const auto& [name, value] : system.ownerVariables.asKeyValueRange()) {
        // A display's name can hold a host's.
        out << name << '=' << (name == "DISPLAY" ? "(set)" : printable(value)) << '\n';
    }
}

void writeDrivers(QTextStream& out, const Discovery& discovery) {
    for (const DriverReport& driver : discovery.drivers) {
        out << "Driver " << printable(driver.library + ' ' + driver.icdFile) << ": " << stateName(driver.state) << '\n';
        for (const PlatformReport& platform : driver.platforms) {
            out << "  " << platform.properties.value("CL_PLATFORM_NAME") << ", "
                << platform.properties.value("CL_PLATFORM_VERSION") << ", devices: " << platform.devices.size() << '\n';
        }
    }
    for (const DeviceFacts& device : discovery.devices) {
        out << "\nDevice " << device.index << ": " << device.name << " (" << toString(device.type) << ") "
            << device.architecture << ' ' << device.pciAddress << "\n  " << device.platformName << ", "
            << device.deviceVersion << ", driver " << device.driverVersion << "\n  "
            << formatBytes(device.memoryBytes).english() << ", buffers to "
            << formatBytes(device.largestBufferBytes).english() << ", local "
            << formatBytes(device.localMemoryBytes).english() << ", " << device.computeUnits
            << " compute units, work-groups to " << device.largestWorkGroup << "\n  " << device.extensions.join(' ')
            << '\n';
    }
}

QString withoutOwner(QString text, const OwnerNames& owner) {
    const auto replaceWord = [&](const QString& word, const QString& replacement) {
        if (word.size() > 1) {
            text.replace(
                QRegularExpression(R"((?<![\p{L}\p{N}]))" + QRegularExpression::escape(word) + R"((?![\p{L}\p{N}]))",
                                   QRegularExpression::CaseInsensitiveOption),
                replacement);
        }
    };
    replaceWord(owner.homeFolder, "~");
    replaceWord(QString(owner.homeFolder).replace('/', '\\'), "~");
    // Under sudo or a service, paths can lead into the home of another account.
    text.replace(QRegularExpression(R"((/home/|[\\/]Users[\\/])[^\\/\n]+)"), "~");
    replaceWord(owner.userName, "(user)");
    return text;
}

} // namespace

OwnerNames OwnerNames::current() {
    return {QDir::homePath(), qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", QDir::home().dirName()))};
}

QString bugReport(const Computer& computer, const std::vector<Finding>& findings, const OwnerNames& owner) {
    QString text;
    QTextStream out(&text);
    writeSystem(out, computer.system);
    out << '\n';
    writeDrivers(out, computer.discovery);
    for (const Finding& finding : findings)
        out << '\n' << toText(finding).english();
    if (findings.empty())
        out << "\nThe doctor found nothing.\n";
    return withoutOwner(text, owner).replace(QRegularExpression(" +\n"), "\n");
}

} // namespace headframe
