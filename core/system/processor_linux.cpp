// File names and units are those of the Linux documentation: ABI/testing/sysfs-devices-system-cpu, filesystems/proc,
// admin-guide/cgroup-v2 and admin-guide/mm/transhuge.

#include "core/system/huge_pages.h"
#include "core/system/processor.h"
#include "core/system/system_files.h"

#include <QRegularExpression>
#include <QSet>
#include <QSysInfo>

#include <cmath>
#include <map>

#include <sched.h>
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

/// The folders of the hardware threads that this process may run on.
QStringList allowedThreads(const QString& root) {
    cpu_set_t allowed;
    const bool known = root.isEmpty() && sched_getaffinity(getpid(), sizeof allowed, &allowed) == 0;
    QStringList folders = listSystemFolder(root + "/sys/devices/system/cpu", "cpu[0-9]*");
    folders.removeIf([&](const QString& folder) {
        return (known && !CPU_ISSET(folder.section("cpu", -1).toUInt(), &allowed)) ||
               readSystemNumber(folder + "/online") == 0;
    });
    return folders;
}

quint64 usefulCacheBytes(const QStringList& threads) {
    // By level, then by the threads that share it.
    std::map<qint64, std::map<QString, quint64>> caches;
    for (const QString& thread : threads) {
        for (const QString& cache : listSystemFolder(thread + "/cache", "index[2-9]")) {
            caches[readSystemNumber(cache + "/level").value_or(0)][readSystemText(cache + "/shared_cpu_list")] =
                readSystemText(cache + "/size").remove('K').toULongLong() * 1024;
        }
    }
    quint64 total = 0;
    for (const auto& [level, sizes] : caches) {
        for (const auto& [sharers, bytes] : sizes)
            total += level == caches.rbegin()->first || bytes >= kExclusiveCacheBytes ? bytes : 0;
    }
    return total;
}

} // namespace

ProcessorFacts gatherProcessorFacts(const QString& root) {
    const QStringList threads = allowedThreads(root);
    QSet<QString> cores;
    for (const QString& thread : threads)
        cores << readSystemText(thread + "/topology/thread_siblings_list");
    cores.remove({});
    const QString meminfo = readSystemText(root + "/proc/meminfo");
    const QString name = field(readSystemText(root + "/proc/cpuinfo"), "model name").simplified();
    ProcessorFacts facts{.name = name.isEmpty() ? QSysInfo::currentCpuArchitecture() + " processor" : name,
                         // Some sandboxes have no sysfs.
                         .threads = quint32(threads.isEmpty() ? sysconf(_SC_NPROCESSORS_ONLN) : threads.size()),
                         .cacheBytes = usefulCacheBytes(threads),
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
    facts.cores = cores.isEmpty() ? facts.threads : std::min<quint32>(cores.size(), facts.threads);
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
