#include "core/service/parts/alerter.h"

#include "core/alerts/channels/test_alert.h"
#include "core/supervision/supervision.h"

namespace headframe {
namespace {

constexpr size_t kMostRecent = 20;
/// Well within the ten seconds that a program has to end.
constexpr Seconds kLastChance{4};
/// A service may start before the GPUs' driver.
constexpr Seconds kBootTime{60};

} // namespace

Alerter::Alerter(LocalMiner& miner)
    : m_miner(miner), m_inForce(miner.settings()), m_rules(miner.state().face == Face::Service ? kBootTime : Seconds()),
      m_file(miner.state().paths.stateFolder), m_heartbeat([this] { showChannels(); }),
      m_sender([this](const std::vector<ChannelStatus>& statuses, const AlertSender::Unsent& unsent) {
          m_statuses = statuses;
          m_unsent = unsent;
          save();
          showChannels();
      }) {
    configure();
    if (m_settings != AlertSettings()) {
        const AlertFile::Contents kept = m_file.load(m_settings);
        m_rules.recall(kept.rules);
        m_sender.resume(kept.unsent);
    }
    if (const auto restart = supervision::lastRestart(); restart && restart->crashes.back().deviceId.isEmpty())
        m_rules.reader().noteCrash(Text::verbatim(restart->crashes.back().cause));

    connect(&miner, &Miner::settingsChanged, this, &Alerter::configure);
    connect(&miner, &LocalMiner::engineSettingsChanged, this, [this](const Settings& inForce) { m_inForce = inForce; });
    connect(&miner, &Miner::logged, this, [this](const LogEntry& entry) { m_rules.reader().noteLogEntry(entry); });
    connect(&miner, &LocalMiner::mined, this, [this](const Snapshot&, const Snapshot& now) {
        const SignReader::Gpus expected = m_rules.reader().expectedGpus();
        tell(m_rules.review(now, m_inForce));
        if (m_rules.reader().expectedGpus() != expected)
            save();
    });
    connect(&miner, &Miner::snapshotChanged, this, [this] { m_heartbeat.observe(m_miner.snapshot(), steadyNow()); });
    connect(&m_file.disk(), &DiskThread::writeFailed, this,
            [this](const Text& message) { m_miner.log(LogLevel::Detail, message); });
    miner.serve<request::SendTestAlert>([this](const request::SendTestAlert& test, const Caller&, const auto& answer) {
        sendTestAlert(test.channel, m_settings, m_miner.state().hostName, this,
                      [this, test, answer](const Result<>& sent) {
                          if (sent)
                              m_sender.noteTestArrived(test.channel);
                          answer(sent.map([] { return Done(); }));
                      });
    });
}

Alerter::~Alerter() {
    m_sender.send(m_rules.finish(m_inForce));
    m_unsent = m_sender.finish(kLastChance);
    save();
}

void Alerter::configure() {
    const AlertSettings before = std::exchange(m_settings, m_miner.settings().alerts);
    if (before == m_settings)
        return;
    for (const Channel channel : kAllChannels) {
        if (channel != Channel::Heartbeat && !isSetUp(channel, before) && isSetUp(channel, m_settings))
            m_rules.tellAgain();
    }
    m_heartbeat.configure(m_settings);
    m_sender.configure(m_settings, rigNameOf(m_settings, m_miner.state().hostName));
}

void Alerter::tell(const std::vector<Alert>& alerts) {
    if (alerts.empty())
        return;
    m_sender.send(alerts);
    std::vector<Alert>& recent = m_recent.alerts;
    recent.insert(recent.end(), alerts.begin(), alerts.end());
    recent.erase(recent.begin(), recent.end() - static_cast<std::ptrdiff_t>(std::min(recent.size(), kMostRecent)));
    m_recent.fresh = static_cast<int>(alerts.size());
    m_miner.publish(m_recent);
}

void Alerter::showChannels() {
    AlertChannels shown{m_statuses};
    if (isSetUp(Channel::Heartbeat, m_settings))
        shown.statuses.push_back(m_heartbeat.status());
    for (ChannelStatus& status : shown.statuses) {
        const Result<> usable = checkChannel(status.channel, m_settings);
        if (!usable && isSetUp(status.channel, m_settings))
            status.problem = usable.error().message;
        // Once for each outage, since its wording may change with every attempt.
        const Text title = titleOf(status.channel);
        if (std::exchange(m_failing[status.channel], !status.problem.isEmpty()) == !status.problem.isEmpty())
            continue;
        if (!status.problem.isEmpty())
            m_miner.log(LogLevel::Warning, Text::tr("Nothing can be sent to %1. %2").arg(title, status.problem));
        else if (status.lastSent.isValid())
            m_miner.log(LogLevel::Info, Text::tr("Sending to %1 works again.").arg(title));
    }
    m_miner.publish(shown);
}

void Alerter::save() {
    if (m_settings != AlertSettings())
        m_file.save({m_rules.memory(), m_unsent}, m_settings);
}

} // namespace headframe
