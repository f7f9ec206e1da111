#include "core/algorithms/opencl/program_text.h"

#include <QFile>

namespace headframe {
namespace {

constexpr quint32 kPieceBytes = 16;

ProgramText textOf(ProgramPlan plan, Tuning tuning, const DeviceFacts& device) {
    tuning.merge(defaultsFor(device));
    tuning.insert({{kUseMultiplier, 1}, {kSubGroupSize, 16}});
    for (const auto& [name, value] : tuning) {
        // One binary serves every number of queues.
        if (name != kQueues)
            plan.macros[name.toUpper().replace(u'-', u'_')] = QString::number(value);
    }
    if (tuning.at(kVendorPrimitives) != 0 && !vendorMacro(device).isEmpty())
        plan.macros[vendorMacro(device)] = "1";
    plan.macros["NVIDIA_ARCHITECTURE"] = QString::number(nvidiaArchitecture(device));
    plan.macros["HAS_INT64"] = device.hasInt64 ? "1" : "0";

    ProgramText text;
    for (const auto& [name, value] : plan.macros)
        text.source += QString("#define %1 %2\n").arg(name, value).toUtf8();
    for (const QString& name : QStringList("common/vendor.cl") + plan.files) {
        QFile file(":/kernels/" + name);
        if (!file.open(QIODevice::ReadOnly))
            qFatal("The kernel %s is not embedded", qPrintable(name));
        text.source += "#line 1 \"" + name.toUtf8() + "\"\n" + file.readAll();
    }

    // Without a version, NVIDIA's pointers default to the generic address space.
    text.options = device.languageVersion >= 120 ? "-w -cl-std=CL1.2" : "-w";
    if (const auto limit = tuning.find(kRegisterLimit); limit != tuning.end() && limit->second > 0)
        text.options += " -cl-nv-maxrregcount=" + QByteArray::number(limit->second);
    if (const auto large = tuning.find(kLargeRegisters); large != tuning.end() && large->second != 0)
        text.options += " -cl-intel-256-GRF-per-thread";
    return text;
}

} // namespace

DagLayout DagLayout::of(const DagPlan& plan, const DeviceFacts& device) {
    if (plan.bytes() <= device.largestBufferBytes)
        return {plan.items, plan.itemBytes, plan.items};
    // No row may straddle two parts.
    constexpr quint64 alignment = 4096;
    const quint64 partBytes = std::max(device.largestBufferBytes / alignment * alignment, alignment);
    return {plan.items, plan.itemBytes, static_cast<quint32>(partBytes / plan.itemBytes)};
}

QString vendorMacro(const DeviceFacts& device) {
    // Going by extensions, because Mesa drives the same GPUs without these instructions.
    if (device.extensions.contains("cl_nv_compiler_options"))
        return "NVIDIA_PRIMITIVES";
    // AMD's primitives are built-ins of LLVM, which its driver calls LC. Radeons up to Vega can have an older compiler.
    if (device.type == DeviceType::Gpu && device.extensions.contains("cl_amd_media_ops") &&
        device.driverVersion.contains("LC"))
        return "AMD_PRIMITIVES";
    if (device.extensions.contains("cl_intel_subgroups") &&
        device.extensions.contains("cl_intel_required_subgroup_size"))
        return "INTEL_PRIMITIVES";
    return {};
}

bool takesRegisterLimit(const DeviceFacts& device) {
    return device.extensions.contains("cl_nv_compiler_options");
}

ProgramText searchText(const SearchPlan& plan, ByteOrder hashOrder, const std::optional<DagLayout>& layout,
                       const Tuning& tuning, const DeviceFacts& device) {
    ProgramPlan program = plan.program;
    program.files.prepend("common/search.cl");
    const quint32 parts = layout ? layout->partCount() : 1;
    QString& eachPart = program.macros["EACH_PART(X)"];
    for (quint32 part = 0; part < parts; ++part)
        eachPart += QString("X(%1) ").arg(part);
    program.macros["PART_COUNT"] = literal(parts);
    program.macros["PART_PIECES"] = literal(parts > 1 ? layout->partItems * (layout->itemBytes / kPieceBytes) : 0);
    program.macros["STORE_DAG"] = layout ? "1" : "0";
    program.macros["CANCELLABLE"] = isCancellable(device) ? "1" : "0";
    program.macros["RESULT_CAPACITY"] = literal(kResultCapacity);
    program.macros["HASH_IS_BIG_ENDIAN"] = hashOrder == ByteOrder::BigEndian ? "1" : "0";
    ProgramText text = textOf(program, plan.inEffect(tuning), device);
    // The self-test computes its items, and is the same at every start.
    text.shortLived = plan.shortLived && layout;
    return text;
}

ProgramText buildText(const DagPlan& plan, bool vendorPrimitives, const DeviceFacts& device) {
    Tuning tuning = defaultsFor(device, plan.defaults);
    tuning[kWorkSize] = static_cast<int>(buildWorkSize(plan, device));
    tuning[kVendorPrimitives] = vendorPrimitives ? 1 : 0;
    if (!takesRegisterLimit(device))
        tuning.erase(kRegisterLimit);
    return textOf(plan.program, tuning, device);
}

quint32 buildWorkSize(const DagPlan& plan, const DeviceFacts& device) {
    return std::bit_floor(std::min(device.largestWorkGroup, plan.workSize));
}

} // namespace headframe
