#include "ui/app_model.h"

#include "core/service/remote/remote_miner.h"

namespace headframe {

AppModel::AppModel(Miner& miner, Registry registry) : m_miner(miner), m_registry(std::move(registry)) {
    m_log.replace(miner.recentLog());
    connect(&miner, &Miner::logged, &m_log, &LogModel::add);
    connect(&miner, &Miner::settingsChanged, this, &AppModel::settingsChanged);
    connect(&miner, &Miner::settingsSaved, this, &AppModel::settingsSaved);
    connect(&miner, &Miner::snapshotChanged, this, &AppModel::snapshotChanged);
    connect(&miner, &Miner::stateChanged, this, &AppModel::snapshotChanged);
    connect(&m_disk, &DiskThread::writeFailed, this,
            [this](const Text& text) { m_log.add({QDateTime::currentDateTime(), LogLevel::Warning, {}, text}); });
}

AppModel::AppModel(RemoteMiner& miner, AppModel& home) : AppModel(miner, home.registry()) {
    m_home = &home;
    connect(&miner, &RemoteMiner::caughtUp, this, [this] { m_log.replace(m_miner.recentLog()); });
    connect(&miner, &RemoteMiner::historyLoaded, this, &AppModel::snapshotChanged);
}

void AppModel::editDevice(const QString& id, const std::function<void(DeviceSettings&)>& change) {
    edit([&](Settings& settings) { change(settings.devices[id]); });
}

} // namespace headframe
