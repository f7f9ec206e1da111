#pragma once

#include "core/service/local_miner.h"
#include "core/storage/disk_thread.h"

namespace headframe {

/// Keeps the miner's history on disk.
class BookKeeper : public QObject {
public:
    explicit BookKeeper(LocalMiner& miner);
    ~BookKeeper() override;
    Q_DISABLE_COPY_MOVE(BookKeeper)

    void save();

private:
    LocalMiner& m_miner;
    QString m_path;
    DiskThread m_disk;
};

} // namespace headframe
