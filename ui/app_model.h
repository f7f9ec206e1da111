#pragma once

#include "core/algorithms/registry.h"
#include "core/service/miner.h"
#include "core/storage/disk_thread.h"
#include "ui/log/log_model.h"

namespace headframe {

class RemoteMiner;

/// A `Miner` as widgets use it: with its log as a table, and with short names for the usual commands.
class AppModel : public QObject {
    Q_OBJECT

public:
    AppModel(Miner& miner, Registry registry);
    /// For a miner in another process, shown in the window of `home`.
    AppModel(RemoteMiner& miner, AppModel& home);

    /// The window's own model, which has the theme. It is this one unless `isRemote()`.
    AppModel& home() { return *m_home; }
    /// Its files are then not the window's to open.
    bool isRemote() const { return m_home != this; }

    Miner& miner() const { return m_miner; }
    const Registry& registry() const { return m_registry; }
    const MinerState& state() const { return m_miner.state(); }
    const Settings& settings() const { return m_miner.settings(); }
    const Snapshot& snapshot() const { return m_miner.snapshot(); }
    const History& history() const { return m_miner.history(); }
    LogModel& log() { return m_log; }
    /// For the window's own files, such as exports.
    DiskThread& disk() { return m_disk; }
    bool isLookingForDevices() const { return state().isRescanning || !snapshot().devicesKnown; }

    void edit(const std::function<void(Settings&)>& change) { m_miner.edit(change); }
    void editDevice(const QString& id, const std::function<void(DeviceSettings&)>& change);
    void start() { m_miner.command(request::Start()); }
    void stop() { m_miner.command(request::Stop()); }
    void pause(std::optional<std::chrono::seconds> duration) { m_miner.command(request::Pause{duration}); }
    void retune(const QString& deviceId) { m_miner.command(request::Retune{{deviceId}}); }
    void findBestPower(const QString& deviceId) { m_miner.command(request::FindBestPower{{deviceId}}); }
    void cancelPowerSearch(const QString& deviceId) { m_miner.command(request::CancelPowerSearch{{deviceId}}); }
    void rescan() { m_miner.command(request::Rescan()); }

signals:
    void settingsChanged();
    /// Also when `state()` has changed.
    void snapshotChanged();
    void settingsSaved(const headframe::Text& problem);

private:
    Miner& m_miner;
    AppModel* m_home = this;
    Registry m_registry;
    LogModel m_log;
    DiskThread m_disk;
};

} // namespace headframe
