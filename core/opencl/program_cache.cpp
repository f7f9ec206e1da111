#include "core/opencl/program_cache.h"

#include <algorithm>

namespace headframe {
namespace {

constexpr qint64 kDiskBytes = 64 << 20;
constexpr qint64 kShortLivedDiskBytes = 4 << 20;
constexpr size_t kRecentPrograms = 3;

QByteArray keyOf(const ProgramText& text, const DeviceFacts& device) {
    const QStringList origin{device.platformName, device.platformVersion, device.name, device.deviceVersion,
                             device.driverVersion};
    return origin.join(u'\n').toUtf8() + '\n' + text.options + '\n' + text.source;
}

} // namespace

ProgramCache::ProgramCache(std::shared_ptr<const DeviceContext> context, const QString& cacheFolder)
    : m_context(std::move(context)), m_binaries(cacheFolder.isEmpty() ? "" : cacheFolder + "/programs", kDiskBytes),
      m_shortLivedBinaries(cacheFolder.isEmpty() ? "" : cacheFolder + "/programs/short-lived", kShortLivedDiskBytes) {}

cl::Program ProgramCache::build(const ProgramText& text, const std::function<void()>& compiling) {
    const auto recent = std::ranges::find(m_recent, text, &decltype(m_recent)::value_type::first);
    if (recent != m_recent.end()) {
        std::rotate(recent, recent + 1, m_recent.end());
        return m_recent.back().second;
    }

    const QByteArray key = keyOf(text, m_context->facts());
    const BlobCache& disk = text.shortLived ? m_shortLivedBinaries : m_binaries;
    const auto stored = disk.load(key);
    auto program = stored ? fromBinary(*stored, text) : std::nullopt;
    if (!program) {
        compiling();
        program = fromSource(text);
        const auto binaries = program->getInfo<CL_PROGRAM_BINARIES>();
        if (!binaries.empty())
            disk.store(key, binaries.front());
    }

    if (m_recent.size() == kRecentPrograms)
        m_recent.erase(m_recent.begin());
    return m_recent.emplace_back(text, *program).second;
}

std::optional<cl::Program> ProgramCache::fromBinary(const QByteArray& binary, const ProgramText& text) const {
    try {
        const cl::Program::Binaries binaries{{binary.begin(), binary.end()}};
        const cl::Program program(m_context->context(), {m_context->device()}, binaries);
        program.build(text.options.constData());
        return program;
    } catch (const cl::Error&) {
        return std::nullopt;
    }
}

cl::Program ProgramCache::fromSource(const ProgramText& text) const {
    const cl::Program program(m_context->context(), text.source.toStdString());
    try {
        program.build(text.options.constData());
    } catch (const cl::BuildError& error) {
        const auto logs = error.getBuildLog();
        throw DeviceFailure(FaultKind::Build, Text::tr("The driver could not compile the kernel."),
                            Text::tr("Update the driver, or see the doctor's findings."), error.err(),
                            logs.empty() ? QString() : QString::fromStdString(logs.front().second));
    }
    return program;
}

} // namespace headframe
