#pragma once

#include "core/types/utilities/result.h"

#include <QStringList>

namespace headframe {

/// Where a running miner is.
struct MinerAddress {
    /// `[user@]host[:port]`, or a name from `~/.ssh/config`. Empty for this computer.
    QString host;
    /// Needed only where several run. With 0, a miner that ended and was started again is found again.
    qint64 processId = 0;
    /// On this computer, only the service will do.
    bool serviceOnly = false;
    /// On this computer, whose miners to look for. Empty: that of `Paths::standard`.
    QString stateFolder;

    bool operator==(const MinerAddress&) const = default;
};

/// Fails for whatever is no `[user@]host[:port]`, and so for all that `ssh` or a shell could take for something else.
Result<> checkHost(const QString& host);

/// All that `ssh` is given to reach the miners on `host`.
Result<QStringList> sshArguments(const QString& host);

} // namespace headframe
