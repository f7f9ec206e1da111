#include "app/cli/commands.h"
#include "app/cli/text_table.h"
#include "core/doctor/computer.h"
#include "core/doctor/inspector.h"
#include "core/engine/device_plans.h"
#include "core/sensors/sensors.h"
#include "core/settings/settings_file.h"
#include "core/types/utilities/units.h"

#include <QJsonArray>

namespace headframe::cli {
namespace {

QJsonArray treeJson(const std::vector<InspectorNode>& nodes) {
    QJsonArray rows;
    for (const InspectorNode& node : nodes) {
        QJsonObject row{{"label", node.label.english()}};
        if (!node.value.isEmpty())
            row.insert("value", node.value.english());
        if (!node.key.isEmpty())
            row.insert("key", node.key);
        if (!node.children.empty())
            row.insert("children", treeJson(node.children));
        rows << row;
    }
    return rows;
}

QJsonObject deviceJson(const DeviceFacts& device) {
    return {{"index", device.index},
            {"id", device.id},
            {"name", device.name},
            {"platform", device.platformName},
            {"driver", device.driverVersion},
            {"type", toString(device.type)},
            {"runtime", toString(device.runtime)},
            {"memoryBytes", static_cast<qint64>(device.memoryBytes)},
            {"integrated", device.integrated},
            {"pciAddress", jsonOrNull(Text::verbatim(device.pciAddress))},
            {"unusableBecause", jsonOrNull(device.unusableBecause)}};
}

void printDevices(const std::vector<DeviceFacts>& devices) {
    QList<QStringList> rows{translated(Texts{Text::tr("Index"), Text::tr("Name"), Text::tr("Platform"),
                                             Text::tr("Driver"), Text::tr("Type"), Text::tr("Memory")})};
    for (const DeviceFacts& device : devices) {
        rows << QStringList{
            QString::number(device.index),       device.name,           printable(device.platformName, 60),
            printable(device.driverVersion, 60), toString(device.type), formatBytes(device.memoryBytes).translated()};
    }
    printTable(rows);
}

void printRemarks(const Discovery& discovery, const Settings& settings) {
    for (const DeviceFacts& device : discovery.devices) {
        if (!device.unusableBecause.isEmpty())
            printToStderr(Text::tr("%1 cannot mine. %2").arg(labelOf(device), device.unusableBecause));
        if (isLeftOffAsIntegrated(device, settings))
            printToStderr(nameIntegrated(device));
    }
    for (const DriverReport& driver : discovery.drivers) {
        if (driver.state != DriverState::Working) {
            printToStderr(Text::tr("The driver %1 was left out; headframe-cli doctor says why.")
                              .arg(printable(driver.library.isEmpty() ? driver.icdFile : driver.library)));
        }
    }
    if (discovery.devices.empty())
        printToStderr(Text::tr("No OpenCL device was found; headframe-cli doctor says why, and what to install."));
}

int listDevices(const Invocation& invocation) {
    const Computer computer{gatherSystemFacts(), discoverDevices()};
    const Discovery& discovery = computer.discovery;
    const std::vector<DeviceFacts> all = computer.devices();
    const bool verbose = invocation.arguments.isSet("verbose");
    const std::unique_ptr<Sensors> sensors = openSystemSensors();
    const auto inspect = [&](const DeviceFacts& device) {
        return inspectDevice(discovery, device, invocation.registry, sensors->read(device).freeMemoryBytes);
    };

    if (invocation.json) {
        QJsonArray devices;
        for (const DeviceFacts& device : all) {
            QJsonObject json = deviceJson(device);
            if (verbose)
                json.insert("properties", treeJson(inspect(device).children));
            devices << json;
        }
        printJson({{"devices", devices}});
    } else {
        printDevices(all);
        for (const DeviceFacts& device : all) {
            if (verbose)
                printLine(QString("\n%1: %2").arg(labelOf(device), toText(inspect(device)).trimmed()));
        }
    }
    printRemarks(discovery, loadSettings(invocation.paths.settingsFile).value_or(Settings()));
    return kSuccess;
}

} // namespace

Command devicesCommand() {
    return {"devices",
            Text::tr("List the OpenCL devices and the processor, with the indices that --device takes."),
            {{{"v", "verbose"}, Text::tr("Show what each can mine, and all that its driver reports.")}},
            listDevices};
}

} // namespace headframe::cli
