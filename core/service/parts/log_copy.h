#pragma once

#include "core/service/local_miner.h"
#include "core/storage/disk_thread.h"
#include "core/storage/log_file.h"

namespace headframe {

/// Writes the miner's log, past and future, to a file. The first failure is logged.
class LogCopy : public QObject {
public:
    LogCopy(LocalMiner& miner, const LogFile& file);

private:
    bool m_hasFailed = false;
    DiskThread m_disk;
};

} // namespace headframe
