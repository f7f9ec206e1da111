// File names and units are those of the Linux documentation: filesystems/proc, admin-guide/cgroup-v2 and
// admin-guide/mm/transhuge.

#include "core/system/huge_pages.h"
#include "core/system/processor.h"
#include "core/system/processor_topology.h"
#include "core/system/system_files.h"

#include <QRegularExpression>
#include <QSysInfo>

#include <cmath>

#include <sys/resource.h>
#include <unistd.h>

namespace headframe {
namespace {

/// The value in a line such as `MemTotal:  16 kB` or `inactive_file 16`.
QString field(const QString& text, const QString& name) {
    return QRegularExpression('^' + name + R"([ \t:]+(.+?)( kB)?$)", QRegularExpression::MultilineOption)
        .match(text)
        .captured(1);
}

quint64 hugePageBytes(const QString& meminfo, const QString& count) {
    return field(meminfo, count).toULongLong() * field(meminfo, "Hugepagesize").toULongLong() * 1024;
}

/// This process's control group and those above it, any of which may set a limit.
QStringList controlGroups(const QString& root) {
    QStringList folders{root + "/sys/fs/cgroup"};
    const QString own = readSystemText(root + "/proc/self/cgroup").section("0::", 1).section('\n', 0, 0);
    for (const QString& name : own.split('/', Qt::SkipEmptyParts))
        folders << folders.last() + '/' + name;
    return folders;
}

} // namespace

ProcessorFacts gatherProcessorFacts(const QString& root) {
    const ProcessorTopology topology = readProcessorTopology();
    const QString meminfo = readSystemText(root + "/proc/meminfo");
    const QString name = field(readSystemText(root + "/proc/cpuinfo"), "model name").simplified();
    ProcessorFacts facts{.name = name.isEmpty() ? QSysInfo::currentCpuArchitecture() + " processor" : name,
                         .threads = topology.threads,
                         .cacheBytes = topology.cacheBytes,
                         .memoryBytes = field(meminfo, "MemTotal").toULongLong() * 1024,
                         .hugePageBytes = hugePageBytes(meminfo, "HugePages_Total"),
                         .transparentHugePages = hasTransparentHugePages(root)};
    for (const QString& group : controlGroups(root)) {
        if (const auto most = readSystemNumber(group + "/memory.max"))
            facts.memoryBytes = std::min<quint64>(facts.memoryBytes, *most);
        const QString quota = readSystemText(group + "/cpu.max");
        if (const double worth = quota.section(' ', 0, 0).toDouble() / quota.section(' ', 1).toDouble(); worth > 0)
            facts.threads = quint32(std::min<double>(facts.threads, std::ceil(worth)));
    }
    facts.cores = std::min(topology.cores, facts.threads);
    return facts;
}

FreeMemory freeSystemMemory(const QString& root) {
    const QString meminfo = readSystemText(root + "/proc/meminfo");
    FreeMemory free{field(meminfo, "MemAvailable").toULongLong() * 1024, hugePageBytes(meminfo, "HugePages_Free")};
    for (const QString& group : controlGroups(root)) {
        if (const auto most = readSystemNumber(group + "/memory.max")) {
            // Cached files count as used, but give way.
            const qint64 used = readSystemNumber(group + "/memory.current").value_or(0) -
                                field(readSystemText(group + "/memory.stat"), "file").toLongLong();
            free.bytes = std::min<quint64>(free.bytes, std::max<qint64>(*most - used, 0));
        }
    }
    return free;
}

void lowerThreadPriority() {
    // Linux keeps this value for each thread.
    setpriority(PRIO_PROCESS, gettid(), 19);
}

} // namespace headframe
