#include "tests/soak/flaky_channels.h"

#include "core/alerts/outbox.h"
#include "core/service/parts/alerter_requests.h"

namespace headframe::soak {
namespace {

constexpr auto kMostWaiting = static_cast<int>(Outbox::kMostWaiting);
/// Its queue fills up and stays full.
constexpr Channel kDeadChannel = Channel::Telegram;
constexpr std::array kFlakyChannels{Channel::Webhook, Channel::Webhook, Channel::Ntfy, Channel::Discord};
/// HTTP statuses, of which 0 hangs up.
constexpr std::array kChannelFailures{0, 429, 500};

} // namespace

FlakyChannels::FlakyChannels(SoakRig& rig, LocalMiner& miner) : ServiceAspect(rig, miner) {
    connect(&miner, &Miner::topicChanged, this, &FlakyChannels::followTopic);
    move();
}

void FlakyChannels::move() {
    if (m_services)
        judgeArrivals();
    auto services = std::make_unique<test::MockServices>();
    // More than the miner tries in a day.
    services->scripted[kDeadChannel].assign(300, HttpReply{503});
    m_miner.edit([&](Settings& settings) {
        settings.alerts = services->settings();
        // So that every alert would hold a wallet, if none were left out.
        settings.alerts.rigName = "rig " + m_rig.dice.among(m_rig.settings.profiles).pools.front().user;
    });
    m_services = std::move(services);
}

void FlakyChannels::followTopic(const QString& name) {
    if (name == RecentAlerts::name) {
        const auto recent = m_miner.topic<RecentAlerts>();
        for (const Alert& alert : std::span(recent.alerts).last(recent.fresh))
            m_underWay << alert.id;
        m_counts["alerts_told"] += recent.fresh;
    } else if (name == AlertChannels::name) {
        for (const ChannelStatus& status : m_miner.topic<AlertChannels>().statuses) {
            m_counts["longest_alert_queue"] = std::max(m_counts["longest_alert_queue"], status.waiting);
            m_rig.require(status.waiting <= kMostWaiting, "A channel's queue grew beyond its bound.");
        }
    }
}

void FlakyChannels::judgeArrivals() {
    for (const auto& [channel, messages] : std::exchange(m_services->attempts, {})) {
        for (const test::MockServices::Message& message : messages) {
            const QString sent = QString::fromUtf8(QJsonDocument(message.body).toJson());
            for (const auto& [algorithm, payee] : m_rig.equipment.payees)
                m_rig.require(!sent.contains(payee.wallet), "An alert holds a wallet.");
        }
    }
    auto received = std::exchange(m_services->received, {});
    for (const test::MockServices::Message& message : received[Channel::Webhook]) {
        const QString id = message.body["id"].toString();
        // A move can cut off the answer to an alert that has arrived.
        if (std::exchange(m_lastArrived, id) == id)
            continue;
        const qsizetype skipped = m_underWay.indexOf(id);
        if (!m_rig.require(skipped >= 0, "An alert came out of order, or was never told."))
            continue;
        m_rig.require(skipped == 0 || m_underWay.size() - skipped >= kMostWaiting - 1,
                      "An alert was lost although its queue had room.");
        m_underWay.remove(0, skipped + 1);
        m_counts["alerts_dropped"] += static_cast<int>(skipped);
        ++m_counts["alerts_arrived"];
    }
}

void FlakyChannels::probe() {
    if (m_counts["alerts_told"] > 0)
        return;
    *m_rig.hotDevice = m_rig.devices.front().index;
    m_rig.await([this] { return m_counts["alerts_told"] > 0; }, "No alert told of a device that overheated.");
    *m_rig.hotDevice = -1;
}

QString FlakyChannels::disturb() {
    if (m_rig.dice.oneIn(4)) {
        move();
        return "channels_move";
    }
    m_services->scripted[m_rig.dice.among(kFlakyChannels)] = {HttpReply{m_rig.dice.among(kChannelFailures)}};
    return "channel_fails";
}

void FlakyChannels::audit() {
    move();
    const auto flowsAgain = [this, before = m_counts["alerts_arrived"]] {
        judgeArrivals();
        return m_underWay.isEmpty() || m_counts["alerts_arrived"] > before;
    };
    m_rig.await(flowsAgain, "Alerts stayed behind after their channel had recovered.");
}

void FlakyChannels::tidy() {
    judgeArrivals();
}

} // namespace headframe::soak
