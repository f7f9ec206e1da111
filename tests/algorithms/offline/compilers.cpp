#include "tests/algorithms/offline/compilers.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace headframe::offline {
namespace {

// tests/algorithms/offline/install_compilers puts these there.
const QString kPtxas = HEADFRAME_COMPILERS "/conda/bin/ptxas";
const QString kNvdisasm = HEADFRAME_COMPILERS "/conda/bin/nvdisasm";
const QString kRocmLibraries = HEADFRAME_COMPILERS "/conda/lib/amdgcn/bitcode";
const QString kOcloc = HEADFRAME_COMPILERS "/intel/usr/bin/ocloc";
const QString kOclocLibraries = HEADFRAME_COMPILERS "/intel/usr/lib/x86_64-linux-gnu";
const QString kClang = "/usr/bin/clang-19";
const QString kLibclc = "/usr/lib/clc/nvptx64--nvidiacl.bc";

int numberIn(const QString& text, const QString& pattern) {
    return QRegularExpression(pattern).match(text).captured(1).toInt();
}

int roundUp(int number, int step) {
    return (number + step - 1) / step * step;
}

/// One kernel for one GPU. Its steps throw `std::runtime_error`.
class Compilation {
public:
    Compilation(const Kernel& kernel, const PosedGpu& gpu, const QString& folder)
        : m_kernel(kernel), m_gpu(gpu), m_folder(folder) {
        m_folder.removeRecursively();
        m_folder.mkpath(".");
        write("kernel.cl", kernel.text.source);
    }

    /// NVIDIA's own front end exists only in its driver, so Clang writes the PTX.
    KernelCost forNvidia() const {
        const int architecture = nvidiaArchitecture(m_gpu.facts);
        clang({"-target", "nvptx64-nvidia-nvcl", QString("-march=sm_%1").arg(std::min(architecture, 90)), "-Xclang",
               "-target-feature", "-Xclang", "+ptx80", "-Xclang", "-mlink-builtin-bitcode", "-Xclang", kLibclc,
               "-Wno-linker-warnings", "-o", "kernel.ptx"});
        // Clang drops the work size, and marks pointers in a way that only the driver takes.
        QString ptx = read("kernel.ptx").remove(QRegularExpression(R"(\.ptr \.\w+ \.align \d+|, texmode_independent)"));
        const int limit = numberIn(m_kernel.text.options, R"(maxrregcount=(\d+))");
        if (limit == 0)
            ptx.replace(QRegularExpression(R"((\.entry [^)]*\)))"), QString("\\1 .reqntid %1").arg(m_kernel.workSize));
        // Outside the driver, an array of more than 48 KiB must be one whose size the launch gives.
        const auto large = QRegularExpression(R"(\s\.shared (\.align \d+ \.b8 \S+)\[(\d{6})\];)").match(ptx);
        if (large.hasMatch()) {
            ptx.remove(large.captured());
            ptx.replace(".address_size 64", ".address_size 64\n.extern .shared " + large.captured(1) + "[];");
        }
        write("kernel.ptx", ptx.toUtf8());

        QStringList arguments{"-v", "-arch", m_gpu.target, "kernel.ptx", "-o", "cubin"};
        if (limit > 0)
            arguments << "-maxrregcount" << QString::number(limit);
        const QString report = run(kPtxas, arguments);
        write("listing.s", run(kNvdisasm, {"-c", "cubin"}).toUtf8());

        KernelCost cost{.registers = numberIn(report, R"(Used (\d+) registers)"),
                        .spilledBytes = numberIn(report, R"(([1-9]\d*) bytes spill stores)"),
                        .localBytes = numberIn(report, R"((\d+) bytes smem)") + large.captured(2).toInt(),
                        .loop = findMainLoop(read("listing.s"), Vendor::Nvidia)};
        // Each quarter of a multiprocessor has 512 registers for a lane. From Ampere on, the driver adds 1 KiB a group.
        const int threads = 512 / roundUp(std::max(cost.registers, 1), 8) * 4 * 32;
        cost.occupancy = residentThreads(threads, roundUp(cost.localBytes + (architecture >= 80 ? 1024 : 0), 256));
        return cost;
    }

    KernelCost forAmd() const {
        clang({"-target", "amdgcn-amd-amdhsa", "-mcpu=" + m_gpu.target, "--rocm-device-lib-path=" + kRocmLibraries,
               "-o", "listing.s"});
        const QString listing = read("listing.s");
        return {numberIn(listing, R"(\.vgpr_count:\s+(\d+))"), 4 * numberIn(listing, R"(\.vgpr_spill_count:\s+(\d+))"),
                numberIn(listing, R"(\.group_segment_fixed_size:\s+(\d+))"), numberIn(listing, R"(; Occupancy: (\d+))"),
                findMainLoop(listing, Vendor::Amd)};
    }

    KernelCost forIntel() const {
        run(kOcloc, {"-q", "-file", "kernel.cl", "-device", m_gpu.target, "-options", m_kernel.text.options},
            {"LD_LIBRARY_PATH=" + kOclocLibraries, "IGC_ShaderDumpEnable=1",
             "IGC_DumpToCustomDir=" + m_folder.absolutePath() + u'/'});
        // After a spill it compiles again, and that second listing sorts first.
        const QString name = m_folder.entryList({"*_simd*.asm"}).value(0);
        const QString listing = read(name);
        const QString state = read(m_folder.entryList({"*_simd*.cos"}).value(0));
        KernelCost cost{.registers = numberIn(listing, R"(numGRF=(\d+))"),
                        .spilledBytes = numberIn(listing, R"(\.spill size (\d+))"),
                        .localBytes = numberIn(state, R"(TotalInlineLocalMemorySize = (\d+))"),
                        .loop = findMainLoop(listing, Vendor::Intel)};
        // An Xe-core has 16,384 registers, each for a whole sub-group.
        const int width = numberIn(name, R"(_simd(\d+))");
        cost.occupancy = residentThreads(16'384 / std::max(cost.registers, 128) * width,
                                         static_cast<int>(std::bit_ceil<unsigned>(cost.localBytes)));
        return cost;
    }

private:
    int residentThreads(int byRegisters, int groupBytes) const {
        return m_kernel.workSize * std::min({std::min(byRegisters, m_gpu.mostThreads) / m_kernel.workSize,
                                             m_gpu.mostGroups, m_gpu.localKibibytes * 1024 / std::max(groupBytes, 1)});
    }

    void clang(const QStringList& arguments) const {
        run(kClang, QStringList{"-cl-std=CL1.2", "-O3", "-S", "-Werror", "-Wno-pass-failed", "kernel.cl"} + arguments);
    }

    QString run(const QString& program, const QStringList& arguments, const QStringList& variables = {}) const {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setEnvironment(QProcess::systemEnvironment() + variables);
        process.start(program, arguments);
        const bool finished = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        const QString output = process.readAll();
        if (!finished || process.exitCode() != 0)
            throw std::runtime_error((program + " failed: " + output.left(3000)).toStdString());
        return output;
    }

    QString read(const QString& name) const {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::ReadOnly))
            throw std::runtime_error(("The compiler left no " + file.fileName()).toStdString());
        return file.readAll();
    }

    void write(const QString& name, const QByteArray& contents) const {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
            throw std::runtime_error(("Cannot write " + file.fileName()).toStdString());
    }

    const Kernel& m_kernel;
    const PosedGpu& m_gpu;
    QDir m_folder;
};

} // namespace

QString missingCompiler(Vendor vendor) {
    const QStringList needed = vendor == Vendor::Nvidia ? QStringList{kClang, kLibclc, kPtxas, kNvdisasm}
                               : vendor == Vendor::Amd  ? QStringList{kClang, kRocmLibraries}
                                                        : QStringList{kOcloc};
    const auto missing = std::ranges::find_if(needed, [](const QString& path) { return !QFile::exists(path); });
    return missing == needed.end() ? QString() : *missing;
}

Result<KernelCost> compile(const Kernel& kernel, const PosedGpu& gpu, const QString& folder) {
    try {
        const Compilation compilation(kernel, gpu,
                                      QString("%1/%2/%3-%4").arg(folder, gpu.target, kernel.algorithm, kernel.entry));
        const KernelCost cost = gpu.facts.vendor == Vendor::Nvidia ? compilation.forNvidia()
                                : gpu.facts.vendor == Vendor::Amd  ? compilation.forAmd()
                                                                   : compilation.forIntel();
        if (cost.registers == 0 || cost.occupancy == 0 || cost.loop.instructions == 0)
            return fail(
                Text::verbatim("The compiler's output was not understood, or the kernel does not fit the GPU."));
        return cost;
    } catch (const std::runtime_error& error) {
        return fail(Text::verbatim(QString::fromUtf8(error.what())));
    }
}

QString tableRow(const Kernel& kernel, const PosedGpu& gpu, const KernelCost& cost) {
    return QString::asprintf("| %s %s | %s | %d | %d | %d | %.1f | %d%s | %d | %d |", qPrintable(kernel.algorithm),
                             qPrintable(kernel.entry), qPrintable(gpu.target), kernel.workSize, cost.registers,
                             cost.spilledBytes, cost.localBytes / 1024.0, cost.occupancy,
                             gpu.facts.vendor == Vendor::Amd ? " waves" : "", cost.loop.readsInFlight,
                             cost.loop.instructions);
}

} // namespace headframe::offline
