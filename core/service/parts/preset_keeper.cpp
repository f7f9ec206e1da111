#include "core/service/parts/preset_keeper.h"

#include <QTimer>

namespace headframe {

PresetKeeper::PresetKeeper(LocalMiner& miner, std::chrono::milliseconds interval) : m_miner(miner) {
    // Read with the settings, so that nothing ever acts on a built-in preset that the owner has replaced.
    take(OwnPresets::read(OwnPresets::fileBeside(miner.ownersFile())));
    auto* timer = new QTimer(this);
    timer->callOnTimeout(this, &PresetKeeper::lookAgain);
    timer->start(interval);
}

void PresetKeeper::lookAgain() {
    if (std::exchange(m_isReading, true))
        return;
    m_disk.run([this, file = OwnPresets::fileBeside(m_miner.ownersFile())] {
        QMetaObject::invokeMethod(this, [this, own = OwnPresets::read(file)] { take(own); });
    });
}

void PresetKeeper::take(const OwnPresets& own) {
    m_isReading = false;
    if (own == m_own)
        return;
    for (const Text& problem : own.problems) {
        if (std::ranges::count(m_own.problems, problem) == 0)
            m_miner.log(LogLevel::Warning, problem);
    }
    m_own = own;
    m_miner.publish(OwnPresetsTopic{own});
}

} // namespace headframe
