#include "core/controls/helper/power_helper.h"

#include <QFile>

#include <cstdio>

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// The helper of a miner that has just crashed may still be restoring.
constexpr std::chrono::milliseconds kHandOverTime = 2s;

int report(const Texts& failures) {
    for (const Text& failure : failures)
        std::fprintf(stderr, "%s\n", qPrintable(failure.english()));
    return failures.empty() ? 0 : 1;
}

} // namespace

Texts PowerHelper::restoreAll() {
    Texts failures;
    const auto note = [&](const QString& gpu, const Result<>& restored) {
        if (!restored)
            failures.push_back(
                Text::tr("The old limits of the GPU at %1 are not back. %2").arg(gpu, restored.error().message));
    };
    // These come first, and need no new look at the drivers.
    const auto held = std::exchange(m_held, {});
    for (const auto& [address, gpu] : held)
        note(address, gpu->apply({}));
    m_gpus = m_setup.findGpus();
    for (const GpuControls& gpu : m_gpus) {
        if (held.contains(gpu.pciAddress) || !QFile::exists(HeldGpu::recordPath(m_setup.recordFolder, gpu.pciAddress)))
            continue;
        const auto left = HeldGpu::take(gpu, m_setup.recordFolder, 0ms);
        if (!left)
            note(gpu.pciAddress, tl::unexpected(left.error()));
        else if (*left)
            note(gpu.pciAddress, (*left)->apply({}));
    }
    return failures;
}

QByteArray PowerHelper::receive(QByteArrayView bytes) {
    QByteArray replies;
    for (const char byte : bytes) {
        if (byte == '\n') {
            const Result<PowerRequest> request = parsePowerRequest(std::exchange(m_line, {}));
            replies += toLine(request ? answer(*request) : PowerReply{request.error().message});
        } else if (m_line.size() <= kLongestPowerRequest) {
            m_line += byte;
        }
    }
    return replies;
}

PowerReply PowerHelper::answer(const PowerRequest& request) {
    const auto& [address, limits] = request;
    const std::optional<GpuControls> gpu = find(address);
    if (!gpu)
        return {Text::tr("The power helper has found no GPU that it can set at this PCI address.")};
    PowerReply reply{.ranges = gpu->ranges()};
    Result<> outcome = reply.ranges->checkPower(limits).and_then([&] { return reply.ranges->checkCore(limits); });
    if (outcome && !limits.isEmpty() && !m_held.contains(address))
        outcome = hold(*gpu);
    if (const auto held = m_held.find(address); held != m_held.end()) {
        outcome = outcome.and_then([&] { return held->second->apply(limits); });
        reply.inForce = held->second->inForce();
        if (!held->second->hasRecord())
            m_held.erase(held);
    }
    if (!outcome)
        reply.error = outcome.error().message;
    return reply;
}

Result<> PowerHelper::hold(const GpuControls& gpu) {
    auto held = HeldGpu::take(gpu, m_setup.recordFolder, kHandOverTime);
    if (!held)
        return tl::unexpected(held.error());
    if (!*held)
        return fail(Text::tr("Another Headframe has set the limits of this GPU. Stop that one first."));
    m_held[gpu.pciAddress] = std::move(*held);
    return {};
}

std::optional<GpuControls> PowerHelper::find(const QString& pciAddress) {
    // A held GPU keeps the ranges that it had before it was lowered.
    if (const auto held = m_held.find(pciAddress); held != m_held.end())
        return held->second->controls();
    m_gpus = m_setup.findGpus();
    const auto found = std::ranges::find(m_gpus, pciAddress, &GpuControls::pciAddress);
    return found == m_gpus.end() ? std::nullopt : std::optional(*found);
}

int runPowerHelper(const HelperSetup& setup, const QStringList& arguments) {
    PowerHelper helper(setup);
    if (arguments == QStringList{"--restore"})
        return report(helper.restoreAll());
    const Result<MinerChannel> miner = openMinerChannel(arguments);
    if (!miner) {
        report({miner.error().message});
        return 2;
    }
    miner->write(toLine(PowerReply{Text::sentences(helper.restoreAll())}));
    for (QByteArray bytes = miner->read(); !bytes.isEmpty(); bytes = miner->read())
        miner->write(helper.receive(bytes));
    return report(helper.restoreAll());
}

} // namespace headframe
