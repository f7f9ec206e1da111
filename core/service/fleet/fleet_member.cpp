#include "core/service/fleet/fleet_member.h"

namespace headframe {

FleetMember::FleetMember(Miner& own) : m_miner(own), m_name(Text::tr("This computer")) {}

FleetMember::FleetMember(MinerAddress address, Text name, LinkTimes times)
    : m_remote(std::make_unique<RemoteMiner>(std::move(address), Watch::Summary, times)), m_miner(*m_remote),
      m_name(std::move(name)) {
    const auto hear = [this] { m_heardAt = QDateTime::currentDateTimeUtc(); };
    connect(m_remote.get(), &RemoteMiner::summaryChanged, this, hear);
    connect(m_remote.get(), &RemoteMiner::caughtUp, this, hear);
    connect(m_remote.get(), &Miner::snapshotChanged, this, hear);
}

FleetMember::Kind FleetMember::kind() const {
    return !m_remote ? Kind::Own : m_remote->address().host.isEmpty() ? Kind::Neighbour : Kind::Rig;
}

bool FleetMember::isLive() const {
    return !m_remote || (m_remote->link().status == LinkStatus::Connected && m_heardAt.isValid());
}

Standing FleetMember::standing() const {
    switch (link().status) {
    case LinkStatus::Connecting:
        return Standing::Fine;
    case LinkStatus::Connected:
        return summary().trouble.isEmpty() ? Standing::Fine : Standing::InTrouble;
    case LinkStatus::Slow:
        return Standing::Slow;
    default:
        return Standing::CutOff;
    }
}

} // namespace headframe
