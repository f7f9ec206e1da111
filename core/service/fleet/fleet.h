#pragma once

#include "core/service/fleet/fleet_member.h"
#include "core/storage/disk_thread.h"

namespace headframe {

struct FoundMiner;

/// The window's own miner, the others on this computer, and the rigs in its settings, each with a link of its own.
class Fleet : public QObject {
    Q_OBJECT

public:
    /// Each has an `ssh` process.
    static constexpr size_t mostRigs = 200;

    explicit Fleet(Miner& own, LinkTimes times = {});

    /// The window's own comes first.
    const std::vector<std::unique_ptr<FleetMember>>& members() const { return m_members; }
    FleetMember& own() const { return *m_members.front(); }

    /// Puts it in the settings. `members()` has it soon after.
    Result<> addRig(RigSettings rig);
    void removeRig(const QString& host);
    /// This one sends everything, and stays a member though it ends. The others send their summaries.
    void setShown(FleetMember& member);
    /// From now on, and again every few seconds.
    void lookForNeighbours();

signals:
    void added(headframe::FleetMember* member);
    void aboutToRemove(headframe::FleetMember* member);
    void membersChanged();

private:
    void followSettings();
    void takeNeighbours(const std::vector<FoundMiner>& found);
    FleetMember* find(const MinerAddress& address) const;
    void add(const MinerAddress& address, const Text& name);
    void removeWhere(const std::function<bool(const FleetMember&)>& isGone);

    const LinkTimes m_times;
    std::vector<std::unique_ptr<FleetMember>> m_members;
    FleetMember* m_shown = nullptr;
    QTimer m_nextRig;
    QTimer m_nextLook;
    DiskThread m_disk;
};

} // namespace headframe
