#include "core/doctor/inspector.h"

#include "core/opencl/property_table.h"
#include "core/types/utilities/units.h"

#include <algorithm>

namespace headframe {
namespace {

/// `CL_FP_INF_NAN | CL_FP_FMA` in words.
QString readableFlags(const QString& raw) {
    static const QMap<QString, QString> words{{"CL_DEVICE_TYPE_DEFAULT", "default"},
                                              {"CL_DEVICE_TYPE_CPU", "CPU"},
                                              {"CL_DEVICE_TYPE_GPU", "GPU"},
                                              {"CL_DEVICE_TYPE_ACCELERATOR", "accelerator"},
                                              {"CL_DEVICE_TYPE_CUSTOM", "custom"},
                                              {"CL_FP_DENORM", "denormals"},
                                              {"CL_FP_INF_NAN", "infinity and NaN"},
                                              {"CL_FP_ROUND_TO_NEAREST", "round to nearest"},
                                              {"CL_FP_ROUND_TO_ZERO", "round to zero"},
                                              {"CL_FP_ROUND_TO_INF", "round to infinity"},
                                              {"CL_FP_FMA", "fused multiply-add"},
                                              {"CL_FP_SOFT_FLOAT", "in software"},
                                              {"CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT", "exact division and square root"},
                                              {"CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE", "out of order"},
                                              {"CL_QUEUE_PROFILING_ENABLE", "profiling"},
                                              {"CL_READ_ONLY_CACHE", "read-only"},
                                              {"CL_READ_WRITE_CACHE", "read and write"},
                                              {"CL_LOCAL", "dedicated"},
                                              {"CL_GLOBAL", "in global memory"},
                                              {"CL_NONE", "none"},
                                              {"CL_TRUE", "yes"},
                                              {"CL_FALSE", "no"},
                                              {"", "none"}};
    QStringList flags = raw.split(" | ");
    for (QString& flag : flags)
        flag = words.value(flag, flag);
    return flags.join(", ");
}

InspectorNode rowOf(const PropertyDefinition& property, const QString& raw) {
    InspectorNode row{property.label, raw, property.name};
    switch (property.kind) {
    case PropertyKind::Words:
        for (const QString& word : raw.split(' ', Qt::SkipEmptyParts))
            row.children.push_back({word});
        row.value = QString::number(row.children.size());
        break;
    case PropertyKind::Bytes:
        row.value = QString("%1 bytes").arg(raw);
        if (raw.toULongLong() >= 1024)
            row.value = QString("%1 (%2)").arg(formatBytes(raw.toULongLong()), row.value);
        break;
    case PropertyKind::Bits:
        row.value += " bits";
        break;
    case PropertyKind::Megahertz:
        row.value += " MHz";
        break;
    case PropertyKind::Nanoseconds:
        row.value += " ns";
        break;
    case PropertyKind::Counts:
        row.value.replace(' ', " x ");
        break;
    case PropertyKind::Boolean:
    case PropertyKind::DeviceType:
    case PropertyKind::FloatingPoint:
    case PropertyKind::QueueFlags:
    case PropertyKind::CacheType:
    case PropertyKind::LocalMemoryType:
        row.value = readableFlags(raw);
        break;
    case PropertyKind::Text:
    case PropertyKind::Count:
    case PropertyKind::Hex:
    case PropertyKind::Uuid:
    case PropertyKind::PciAddress:
    case PropertyKind::AmdTopology:
        break;
    }
    return row;
}

std::vector<InspectorNode>& section(InspectorNode& root, const QString& label) {
    const auto found = std::ranges::find(root.children, label, &InspectorNode::label);
    return (found == root.children.end() ? root.children.emplace_back(InspectorNode{label}) : *found).children;
}

void addProperties(InspectorNode& root, std::span<const PropertyDefinition> table, const Properties& properties) {
    for (const PropertyDefinition& property : table) {
        if (properties.contains(property.name))
            section(root, property.section).push_back(rowOf(property, properties[property.name]));
    }
}

/// Address width says nothing of it, although some programs show that instead.
QString doublePrecision(const DeviceFacts& device, const Properties& properties) {
    if (device.extensions.contains("cl_khr_fp64"))
        return "yes (cl_khr_fp64)";
    if (device.extensions.contains("cl_amd_fp64"))
        return "partly (cl_amd_fp64)";
    return properties.value("CL_DEVICE_DOUBLE_FP_CONFIG").isEmpty() ? "no" : "yes (floating-point configuration)";
}

void appendLines(QString& text, const InspectorNode& node, int depth) {
    constexpr int valueColumn = 42;
    const QString label = QString(2 * depth, ' ') + node.label;
    text += (node.value.isEmpty() ? label : label.leftJustified(valueColumn - 1) + ' ' + node.value) + '\n';
    for (const InspectorNode& child : node.children)
        appendLines(text, child, depth + 1);
}

} // namespace

InspectorNode inspectDevice(const Discovery& discovery, const DeviceFacts& device, const Registry& registry,
                            std::optional<quint64> freeBytes, QDate today) {
    InspectorNode root{device.name};
    for (const AlgorithmPtr& algorithm : registry.all())
        section(root, "Can mine")
            .push_back({algorithm->traits().name, algorithmFit(*algorithm, device, freeBytes, today).text});
    section(root, "Device").push_back({"Identity in settings", device.id});
    if (device.runtime == Runtime::Native) {
        section(root, "Device")
            .insert(section(root, "Device").end(), {{"Cores", QString::number(device.cores)},
                                                    {"Threads", QString::number(device.computeUnits)},
                                                    {"Cache", formatBytes(device.cacheBytes)},
                                                    {"Memory", formatBytes(device.memoryBytes)}});
        return root;
    }

    const auto driver = std::ranges::find(discovery.drivers, device.driverLibrary, &DriverReport::library);
    if (driver == discovery.drivers.end() || size_t(device.platformPosition) >= driver->platforms.size())
        return root;
    const PlatformReport& platform = driver->platforms[device.platformPosition];
    if (size_t(device.devicePosition) >= platform.devices.size())
        return root;
    const Properties& properties = platform.devices[device.devicePosition];

    addProperties(root, devicePropertyTable(), properties);
    if (freeBytes)
        section(root, "Memory").push_back({"Free when not mining", formatBytes(*freeBytes)});
    std::vector<InspectorNode>& arithmetic = section(root, "Arithmetic");
    arithmetic.insert(arithmetic.begin(), {{"Double precision", doublePrecision(device, properties)},
                                           {"64-bit integers", device.hasInt64 ? "yes" : "no"}});
    section(root, "Platform").push_back({"Driver library", driver->library});
    addProperties(root, platformPropertyTable(), platform.properties);
    return root;
}

QString toText(const InspectorNode& node) {
    QString text;
    appendLines(text, node, 0);
    return text;
}

} // namespace headframe
