#include "core/doctor/inspector.h"

#include "core/opencl/property_table.h"
#include "core/types/utilities/columns.h"
#include "core/types/utilities/units.h"

#include <algorithm>

namespace headframe {
namespace {

/// `CL_FP_INF_NAN | CL_FP_FMA` in words.
Text readableFlags(const QString& raw) {
    static const QMap<QString, Text> words{
        {"CL_DEVICE_TYPE_DEFAULT", Text::tr("default")},
        {"CL_DEVICE_TYPE_CPU", Text::verbatim("CPU")},
        {"CL_DEVICE_TYPE_GPU", Text::verbatim("GPU")},
        {"CL_DEVICE_TYPE_ACCELERATOR", Text::tr("accelerator")},
        {"CL_DEVICE_TYPE_CUSTOM", Text::tr("custom")},
        {"CL_FP_DENORM", Text::tr("denormals")},
        {"CL_FP_INF_NAN", Text::tr("infinity and NaN")},
        {"CL_FP_ROUND_TO_NEAREST", Text::tr("round to nearest")},
        {"CL_FP_ROUND_TO_ZERO", Text::tr("round to zero")},
        {"CL_FP_ROUND_TO_INF", Text::tr("round to infinity")},
        {"CL_FP_FMA", Text::tr("fused multiply-add")},
        {"CL_FP_SOFT_FLOAT", Text::tr("in software")},
        {"CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT", Text::tr("exact division and square root")},
        {"CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE", Text::tr("out of order")},
        {"CL_QUEUE_PROFILING_ENABLE", Text::tr("profiling")},
        {"CL_READ_ONLY_CACHE", Text::tr("read-only")},
        {"CL_READ_WRITE_CACHE", Text::tr("read and write")},
        {"CL_LOCAL", Text::tr("dedicated")},
        {"CL_GLOBAL", Text::tr("in global memory")},
        {"CL_NONE", Text::tr("none")},
        {"CL_TRUE", Text::tr("yes")},
        {"CL_FALSE", Text::tr("no")},
        {"", Text::tr("none")}};
    Texts flags;
    for (const QString& flag : raw.split(" | "))
        flags.push_back(words.value(flag, Text::verbatim(flag)));
    return Text::join(flags, ", ");
}

InspectorNode rowOf(const PropertyDefinition& property, const QString& raw) {
    InspectorNode row{property.label, Text::verbatim(raw), property.name};
    switch (property.kind) {
    case PropertyKind::Words:
        for (const QString& word : raw.split(' ', Qt::SkipEmptyParts))
            row.children.push_back({Text::verbatim(word)});
        row.value = Text::verbatim(QString::number(row.children.size()));
        break;
    case PropertyKind::Bytes:
        if (const qint64 bytes = raw.toLongLong(); bytes >= 1024)
            row.value = withUnit(formatBytes(bytes), "(" + raw + " B)");
        else
            row.value = Text::verbatim(raw + " B");
        break;
    case PropertyKind::Bits:
        row.value = Text::tr("%n bits", "%n bit", raw.toLongLong());
        break;
    case PropertyKind::Megahertz:
        row.value = Text::verbatim(raw + " MHz");
        break;
    case PropertyKind::Nanoseconds:
        row.value = Text::verbatim(raw + " ns");
        break;
    case PropertyKind::Counts:
        row.value = Text::verbatim(QString(raw).replace(' ', " x "));
        break;
    case PropertyKind::Boolean:
    case PropertyKind::DeviceType:
    case PropertyKind::FloatingPoint:
    case PropertyKind::QueueFlags:
    case PropertyKind::CacheType:
    case PropertyKind::LocalMemoryType:
        row.value = readableFlags(raw);
        break;
    case PropertyKind::String:
    case PropertyKind::Count:
    case PropertyKind::Hex:
    case PropertyKind::Uuid:
    case PropertyKind::PciAddress:
    case PropertyKind::AmdTopology:
        break;
    }
    return row;
}

std::vector<InspectorNode>& section(InspectorNode& root, const Text& label) {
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
Text doublePrecision(const DeviceFacts& device, const Properties& properties) {
    if (device.extensions.contains("cl_khr_fp64"))
        return Text::tr("yes (cl_khr_fp64)");
    if (device.extensions.contains("cl_amd_fp64"))
        return Text::tr("partly (cl_amd_fp64)");
    return properties.value("CL_DEVICE_DOUBLE_FP_CONFIG").isEmpty() ? Text::tr("no")
                                                                    : Text::tr("yes (floating-point configuration)");
}

void appendLines(QString& text, const InspectorNode& node, int depth) {
    constexpr int valueColumn = 42;
    const QString label = QString(2 * depth, ' ') + node.label.translated();
    text += (node.value.isEmpty() ? label : padded(label, valueColumn - 1) + ' ' + node.value.translated()) + '\n';
    for (const InspectorNode& child : node.children)
        appendLines(text, child, depth + 1);
}

} // namespace

InspectorNode inspectDevice(const Discovery& discovery, const DeviceFacts& device, const Registry& registry,
                            std::optional<quint64> freeBytes, QDate today) {
    InspectorNode root{Text::verbatim(device.name)};
    for (const AlgorithmPtr& algorithm : registry.all())
        section(root, Text::tr("Can mine"))
            .push_back(
                {Text::verbatim(algorithm->traits().name), algorithmFit(*algorithm, device, freeBytes, today).text});
    section(root, Text::tr("Device")).push_back({Text::tr("Identity in settings"), Text::verbatim(device.id)});
    if (device.runtime == Runtime::Native) {
        std::vector<InspectorNode>& rows = section(root, Text::tr("Device"));
        rows.insert(rows.end(), {{Text::tr("Cores"), Text::verbatim(QString::number(device.cores))},
                                 {Text::tr("Threads"), Text::verbatim(QString::number(device.computeUnits))},
                                 {Text::tr("Cache"), formatBytes(device.cacheBytes)},
                                 {Text::tr("Memory"), formatBytes(device.memoryBytes)}});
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
        section(root, Text::tr("Memory")).push_back({Text::tr("Free when not mining"), formatBytes(*freeBytes)});
    std::vector<InspectorNode>& arithmetic = section(root, Text::tr("Arithmetic"));
    arithmetic.insert(arithmetic.begin(),
                      {{Text::tr("Double precision"), doublePrecision(device, properties)},
                       {Text::tr("64-bit integers"), device.hasInt64 ? Text::tr("yes") : Text::tr("no")}});
    section(root, Text::tr("Platform")).push_back({Text::tr("Driver library"), Text::verbatim(driver->library)});
    addProperties(root, platformPropertyTable(), platform.properties);
    return root;
}

QString toText(const InspectorNode& node) {
    QString text;
    appendLines(text, node, 0);
    return text;
}

} // namespace headframe
