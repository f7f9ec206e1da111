#pragma once

#include "core/types/utilities/timing.h"

#include <QStringList>

#include <map>
#include <memory>

namespace headframe {

/// The percentage of a GPU's time that each process takes, by process id.
using ProcessLoads = std::map<qint64, double>;

/// The other programs that run, as far as this user may see them.
class ProcessWatch {
public:
    virtual ~ProcessWatch() = default;

    /// Looks again. Watching GPUs costs more than watching names.
    virtual void refresh(Instant now, bool watchGpus) = 0;
    /// The first of `programs` that runs, or empty. Case, folders and `.exe` make no difference.
    virtual QString findRunning(const QStringList& programs) const = 0;
    /// Empty for Headframe itself, for a process that cannot be seen, and for the display server, whose load is the
    /// desktop waiting for the miner.
    virtual QString nameOfRival(qint64 pid) const = 0;
    /// Between the last two looks, where the system's own driver counts it.
    virtual ProcessLoads loadsOn(const QString& pciAddress) const = 0;
    virtual bool drivesDisplay(const QString& pciAddress) const = 0;
};

/// `root` stands for `/`, where the system has one.
std::unique_ptr<ProcessWatch> openProcessWatch(const QString& root = {});

} // namespace headframe
