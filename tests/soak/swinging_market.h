#pragma once

#include "tests/earnings/feed_stand_in.h"
#include "tests/soak/service_aspect.h"

namespace headframe::soak {

/// Feeds in which two coins take turns to pay best. They also fail, and lie about a third, which never pays.
class SwingingMarket : public ServiceAspect {
public:
    SwingingMarket(SoakRig& rig, LocalMiner& miner);

    /// Every device must follow the better coin, and pause when electricity costs more than it earns.
    void probe() override;
    QString disturb() override;
    void calmDown() override;
    void tidy() override { settle(); }

private:
    enum class Mood { Honest, Lying, Failing, Garbled, Mute };

    /// Has the miner ask a new pair of feeds.
    void openFeeds(Mood mood);
    /// Until no request is under way, and every device that mines is on the better coin.
    void settle();
    void judgeOrders(const Settings& inForce);

    std::unique_ptr<test::FeedStandIn> m_feeds;
    QString m_leader;
    /// By device, the profile that it was last switched to.
    std::map<QString, QString> m_switchedTo;
};

} // namespace headframe::soak
