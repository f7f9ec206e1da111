// What would slow RandomX on the processor.

#include "core/algorithms/randomx/randomx.h"
#include "core/doctor/rules.h"
#include "core/types/utilities/units.h"

namespace headframe::rules {
namespace {

using enum Severity;

bool isSmall(const ProcessorFacts& processor) {
    return processor.memoryBytes < randomx::fullSpeedBytes(processor.threads) + randomx::kSpareBytes;
}

Verdict littleMemory(const SystemFacts& system) {
    if (!isSmall(system.processor))
        return std::nullopt;
    return Finding{"light-mode",
                   Warning,
                   Text::tr("There is too little memory for RandomX's dataset"),
                   Text::tr("Headframe may use %1, and full speed takes %2 beside the system's own.")
                       .arg(formatBytes(system.processor.memoryBytes),
                            formatBytes(randomx::fullSpeedBytes(system.processor.threads))),
                   Text::tr("It mines in light mode, at about a tenth of the speed."),
                   Text::tr("Add memory, or raise the limit of the container or service.")};
}

Verdict noHugePages(const SystemFacts& system) {
    const ProcessorFacts& processor = system.processor;
    const quint64 needed = randomx::fullSpeedBytes(processor.threads);
    if (processor.hugePageBytes >= needed || isSmall(processor))
        return std::nullopt;
    Finding finding{"no-huge-pages",
                    Warning,
                    Text::tr("RandomX gets no huge pages"),
                    {},
                    Text::tr("It loses roughly a sixth of its speed.")};
    if (system.system == OperatingSystem::Windows) {
        finding.evidence = Text::tr("Your account lacks the right \"Lock pages in memory\".");
        finding.remedy =
            Text::tr("As an administrator, add your account to \"Lock pages in memory\" under Local Policies, User "
                     "Rights Assignment, then sign in again. Home editions lack this tool.");
        finding.command = "secpol.msc";
        return finding;
    }
    finding.evidence =
        Text::tr("%1 are set aside, and it needs %2.").arg(formatBytes(processor.hugePageBytes), formatBytes(needed));
    finding.remedy =
        Text::tr("Set them aside; other programs then cannot use that memory. To keep them after a restart, put the "
                 "same setting in a file under /etc/sysctl.d.");
    finding.command = QString("sudo sysctl vm.nr_hugepages=%1").arg(needed / randomx::kScratchpadBytes);
    if (processor.transparentHugePages) {
        finding.severity = Note;
        finding.title = Text::tr("No huge pages are set aside for RandomX");
        finding.cost =
            Text::tr("It takes transparent huge pages, which are nearly as fast, but which run short when memory is "
                     "fragmented.");
    }
    return finding;
}

constexpr Verdict (*processorRules[])(const SystemFacts&) = {littleMemory, noHugePages};

} // namespace

std::vector<Finding> examineProcessor(const SystemFacts& system) {
    return applyAll(processorRules, system);
}

} // namespace headframe::rules
