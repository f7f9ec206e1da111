#pragma once

#include "core/service/remote/remote_miner.h"

namespace headframe {

/// In the order of the list of rigs.
enum class Standing { CutOff, InTrouble, Slow, Fine };

/// One miner that the window can show.
class FleetMember : public QObject {
    Q_OBJECT

public:
    enum class Kind {
        /// The window's own.
        Own,
        /// The service or a `mine` on this computer.
        Neighbour,
        Rig,
    };

    explicit FleetMember(Miner& own);
    FleetMember(MinerAddress address, Text name, LinkTimes times);

    Kind kind() const;
    const Text& name() const { return m_name; }
    void rename(const Text& name) { m_name = name; }
    Miner& miner() const { return m_miner; }
    /// Null for the window's own.
    RemoteMiner* remote() const { return m_remote.get(); }
    MinerAddress address() const { return m_remote ? m_remote->address() : MinerAddress(); }

    LinkState link() const { return m_remote ? m_remote->link() : LinkState{LinkStatus::Connected}; }
    RigSummary summary() const { return m_remote ? m_remote->summary() : summarize(m_miner); }
    /// Its summary is of now.
    bool isLive() const;
    /// When it last told its figures, by this computer's clock. Invalid if it never has.
    const QDateTime& heardAt() const { return m_heardAt; }
    Standing standing() const;

private:
    std::unique_ptr<RemoteMiner> m_remote;
    Miner& m_miner;
    Text m_name;
    QDateTime m_heardAt;
};

} // namespace headframe
