#pragma once

#include "core/earnings/earnings_memory.h"
#include "core/service/local_miner.h"
#include "core/storage/disk_thread.h"

namespace headframe {

/// Keeps the `EarningsMemory` of a miner: reads and writes its file, and asks the feeds while the owner agrees to that.
class PriceWatch : public QObject {
    Q_OBJECT

public:
    PriceWatch(LocalMiner& miner, std::chrono::milliseconds patience);

    const EarningsMemory& memory() const { return m_memory; }
    bool hasRead() const { return m_hasRead; }
    /// Of the feeds that have a URL.
    std::vector<FeedState> feeds() const;
    bool isAsking() const { return !m_fetches.empty(); }
    bool isBusy() const { return m_diskJobs > 0 || isAsking(); }

    /// Takes up what other programs have learnt meanwhile, and then asks the feeds that are due.
    void look();
    /// `change` runs here at once, and on another thread for the file.
    void remember(const std::function<void(EarningsMemory&)>& change);

signals:
    /// Also when it stops being busy.
    void changed();

private:
    void onDisk(std::function<Result<EarningsMemory>()> job);
    void askDueFeeds();
    void take(const QString& feed, const QString& route, const FeedOutcome& outcome);
    void followSettings();

    LocalMiner& m_miner;
    const std::chrono::milliseconds m_patience;
    const QString m_path;
    EarningsSettings m_settings;
    EarningsMemory m_memory;
    bool m_hasRead = false;
    int m_diskJobs = 0;
    /// A write has failed, so the file is behind this program.
    bool m_fileIsBehind = false;
    std::map<QString, std::unique_ptr<FeedFetch>> m_fetches;
    DiskThread m_disk;
};

} // namespace headframe
