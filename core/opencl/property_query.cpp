#include "core/opencl/property_query.h"

#include "core/opencl/device_description.h"
#include "core/opencl/property_table.h"
#include "core/types/utilities/units.h"

#include <QUuid>

#include <cstring>

#define NAMED(constant) {constant, #constant}

namespace headframe {
namespace {

constexpr size_t longestAnswer = 64 * 1024;

using Names = std::initializer_list<std::pair<quint64, const char*>>;

template <class Value>
Value valueAt(const QByteArray& bytes, qsizetype position = 0) {
    Value value{};
    if (bytes.size() >= (position + 1) * qsizetype(sizeof value))
        std::memcpy(&value, bytes.constData() + position * sizeof value, sizeof value);
    return value;
}

QString flagNames(quint64 flags, Names names) {
    QStringList set;
    for (const auto& [flag, name] : names) {
        if (flags & flag)
            set << name;
    }
    return set.join(" | ");
}

QString choiceName(quint64 choice, Names names) {
    for (const auto& [value, name] : names) {
        if (choice == value)
            return name;
    }
    return "CL_NONE";
}

QString pciText(quint32 domain, quint32 bus, quint32 device, quint32 function) {
    return "PCI-E, " + formatPciAddress(domain, bus, device, function);
}

QString decode(const PropertyDefinition& property, const QByteArray& bytes) {
    quint64 number = bytes.size() == sizeof(quint64) ? valueAt<quint64>(bytes) : valueAt<quint32>(bytes);
    switch (property.kind) {
    case PropertyKind::String:
    case PropertyKind::Words:
        return printable(QString::fromUtf8(bytes.constData()), longestAnswer).simplified();
    case PropertyKind::Boolean:
        return number ? "CL_TRUE" : "CL_FALSE";
    case PropertyKind::Hex:
        return number ? "0x" + QString::number(number, 16) : QString("0");
    case PropertyKind::Counts: {
        QStringList counts;
        for (qsizetype i = 0; i < bytes.size() / qsizetype(sizeof(size_t)); ++i)
            counts << QString::number(valueAt<size_t>(bytes, i));
        return counts.join(' ');
    }
    case PropertyKind::DeviceType:
        return flagNames(number, {NAMED(CL_DEVICE_TYPE_DEFAULT), NAMED(CL_DEVICE_TYPE_CPU), NAMED(CL_DEVICE_TYPE_GPU),
                                  NAMED(CL_DEVICE_TYPE_ACCELERATOR), NAMED(CL_DEVICE_TYPE_CUSTOM)});
    case PropertyKind::FloatingPoint:
        // This flag is defined for single precision only.
        if (property.code == CL_DEVICE_DOUBLE_FP_CONFIG)
            number &= ~quint64{CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT};
        return flagNames(number, {NAMED(CL_FP_DENORM), NAMED(CL_FP_INF_NAN), NAMED(CL_FP_ROUND_TO_NEAREST),
                                  NAMED(CL_FP_ROUND_TO_ZERO), NAMED(CL_FP_ROUND_TO_INF), NAMED(CL_FP_FMA),
                                  NAMED(CL_FP_SOFT_FLOAT), NAMED(CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT)});
    case PropertyKind::QueueFlags:
        return flagNames(number, {NAMED(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE), NAMED(CL_QUEUE_PROFILING_ENABLE)});
    case PropertyKind::CacheType:
        return choiceName(number, {NAMED(CL_READ_ONLY_CACHE), NAMED(CL_READ_WRITE_CACHE)});
    case PropertyKind::LocalMemoryType:
        return choiceName(number, {NAMED(CL_LOCAL), NAMED(CL_GLOBAL)});
    case PropertyKind::Uuid:
        return QUuid::fromRfc4122(bytes).toString(QUuid::WithoutBraces);
    case PropertyKind::PciAddress: {
        const auto info = valueAt<cl_device_pci_bus_info_khr>(bytes);
        return pciText(info.pci_domain, info.pci_bus, info.pci_device, info.pci_function);
    }
    case PropertyKind::AmdTopology: {
        // cl_amd_device_attribute_query: a 32-bit type, 1 for PCI Express, then 17 unused bytes.
        const auto byte = [&](qsizetype position) { return valueAt<quint8>(bytes, position); };
        return number == 1 ? pciText(0, byte(21), byte(22), byte(23)) : QString();
    }
    case PropertyKind::Count:
    case PropertyKind::Bytes:
    case PropertyKind::Bits:
    case PropertyKind::Megahertz:
    case PropertyKind::Nanoseconds:
        break;
    }
    return QString::number(number);
}

template <class Handle, class GetInfo>
void query(Properties& properties, Handle handle, GetInfo getInfo, const PropertyDefinition& property) {
    size_t size = 0;
    if (getInfo(handle, property.code, 0, nullptr, &size) != CL_SUCCESS || size > longestAnswer)
        return;
    QByteArray bytes(qsizetype(size), '\0');
    if (getInfo(handle, property.code, size, bytes.data(), nullptr) == CL_SUCCESS)
        properties.insert(property.name, decode(property, bytes));
}

} // namespace

Properties queryProperties(cl_platform_id platform) {
    Properties properties;
    for (const PropertyDefinition& property : platformPropertyTable())
        query(properties, platform, clGetPlatformInfo, property);
    return properties;
}

Properties queryProperties(cl_device_id device) {
    Properties properties;
    for (const PropertyDefinition& property : devicePropertyTable()) {
        if (!property.extension && property.version == 0)
            query(properties, device, clGetDeviceInfo, property);
    }
    const QStringList extensions = properties.value("CL_DEVICE_EXTENSIONS").split(' ');
    const int version = parseOpenClVersion(properties.value("CL_DEVICE_VERSION"));
    for (const PropertyDefinition& property : devicePropertyTable()) {
        if (property.extension ? extensions.contains(property.extension)
                               : property.version != 0 && version >= property.version)
            query(properties, device, clGetDeviceInfo, property);
    }
    return properties;
}

} // namespace headframe
