#pragma once

#include "core/service/local_miner.h"
#include "core/service/parts/preset_keeper_requests.h"
#include "core/storage/disk_thread.h"

namespace headframe {

/// Publishes the owner's presets file, from the start and whenever it changes, and logs what is wrong with it.
class PresetKeeper : public QObject {
public:
    explicit PresetKeeper(LocalMiner& miner, std::chrono::milliseconds interval = std::chrono::seconds(5));

private:
    void lookAgain();
    void take(const OwnPresets& own);

    LocalMiner& m_miner;
    OwnPresets m_own;
    bool m_isReading = false;
    DiskThread m_disk;
};

} // namespace headframe
