#pragma once

#include <QString>

namespace headframe {

/// The part of the processor and the memory that this process may use, within any container's limits.
struct ProcessorFacts {
    QString name;
    /// 0 where the processor has not been looked at.
    quint32 threads = 0;
    quint32 cores = 0;
    /// As in `ProcessorTopology`.
    quint64 cacheBytes = 0;
    quint64 memoryBytes = 0;
    /// How much the system has set aside, or would grant, as huge pages.
    quint64 hugePageBytes = 0;
    /// The system makes huge pages of ordinary memory when asked, while it can.
    bool transparentHugePages = false;
};

struct FreeMemory {
    /// What can be taken without swapping.
    quint64 bytes = 0;
    /// Huge pages that are set aside and unused. They are not part of `bytes`.
    quint64 hugePageBytes = 0;
};

/// `root` stands for `/`, where the system has one.
ProcessorFacts gatherProcessorFacts(const QString& root = {});
FreeMemory freeSystemMemory(const QString& root = {});

/// Makes the calling thread give way to everything else. It cannot be undone.
void lowerThreadPriority();

} // namespace headframe
