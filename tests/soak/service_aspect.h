#pragma once

#include "tests/soak/soak_rig.h"

#include <QJsonObject>

namespace headframe::soak {

/// One side of the service: what disturbs it, and what must hold of it. Complaints go to `SoakRig::require`.
class ServiceAspect : public QObject {
public:
    ServiceAspect(SoakRig& rig, LocalMiner& miner) : m_rig(rig), m_miner(miner) {}

    /// Before a storm, while every device mines.
    virtual void probe() {}
    /// Does one thing, and gives its name.
    virtual QString disturb() = 0;
    /// Ends what would keep a device from mining.
    virtual void calmDown() {}
    /// After Stop.
    virtual void audit() {}
    /// Lets go of what the soak itself holds for a while, before the footprint is measured.
    virtual void tidy() {}

    const std::map<QString, int>& counts() const { return m_counts; }

protected:
    SoakRig& m_rig;
    LocalMiner& m_miner;
    std::map<QString, int> m_counts;
};

} // namespace headframe::soak
