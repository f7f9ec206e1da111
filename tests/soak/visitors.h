#pragma once

#include "core/service/remote/remote_miner.h"
#include "tests/soak/service_aspect.h"

namespace headframe::soak {

/// Programs at the control socket: a window that stays for the whole run, and others that come, edit and go.
class Visitors : public ServiceAspect {
public:
    Visitors(SoakRig& rig, LocalMiner& miner);

    RemoteMiner& resident() { return m_resident; }

    /// Of two edits that start from the same settings, one is granted and one refused.
    void probe() override;
    QString disturb() override;
    void calmDown() override;
    /// The edits that were granted stand, the refused ones do not, and every mirror shows what the miner does.
    void audit() override;
    void tidy() override;

private:
    void edit(RemoteMiner& visitor);
    void interrupt();
    void misbehave();

    const MinerAddress m_address;
    RemoteMiner m_resident;
    std::vector<std::unique_ptr<RemoteMiner>> m_guests;
    /// By the name of the rig that an edit adds, whether it was granted.
    std::map<QString, bool> m_answered;
    int m_commandsUnderWay = 0;
};

} // namespace headframe::soak
