#include "core/service/parts/log_copy.h"

namespace headframe {

LogCopy::LogCopy(LocalMiner& miner, const LogFile& file) {
    const auto copy = [this, file](const LogEntry& entry) { m_disk.write([=] { return file.append(entry); }); };
    std::ranges::for_each(miner.recentLog(), copy);
    connect(&miner, &Miner::logged, this, copy);
    connect(&m_disk, &DiskThread::writeFailed, this, [this, &miner](const Text& message) {
        // Only once, since the complaint is itself an entry that cannot be written.
        if (!std::exchange(m_hasFailed, true))
            miner.log(LogLevel::Warning, message);
    });
}

} // namespace headframe
