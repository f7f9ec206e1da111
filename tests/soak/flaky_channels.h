#pragma once

#include "tests/alerts/mock_services.h"
#include "tests/soak/service_aspect.h"

namespace headframe::soak {

/// Alert channels that fail at times, and one that always does.
class FlakyChannels : public ServiceAspect {
public:
    FlakyChannels(SoakRig& rig, LocalMiner& miner);

    /// The first time, a device overheats, and the owner must hear of it.
    void probe() override;
    QString disturb() override;
    void audit() override;
    void tidy() override;

private:
    /// Moves the channels to a new server, which also ends the miner's waits after failures.
    void move();
    void followTopic(const QString& name);
    void judgeArrivals();

    std::unique_ptr<test::MockServices> m_services;
    /// The alerts that were told and have not reached the webhook, by id, and the last one that has.
    QStringList m_underWay;
    QString m_lastArrived;
};

} // namespace headframe::soak
