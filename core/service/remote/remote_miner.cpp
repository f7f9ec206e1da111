#include "core/service/remote/remote_miner.h"

#include "core/service/parts/book_keeper_requests.h"
#include "core/service/parts/control_requests.h"
#include "core/service/remote/link.h"
#include "core/settings/settings_json.h"
#include "core/status/recorder.h"

namespace headframe {
namespace {

/// A login that is refused every few seconds gets this computer banned, and only the owner can fix it.
bool needsOwner(LinkStatus status) {
    return status == LinkStatus::LoginRefused || status == LinkStatus::HostKeyUnknown ||
           status == LinkStatus::HostKeyChanged;
}

} // namespace

RemoteMiner::RemoteMiner(MinerAddress address, Watch level, LinkTimes times)
    : m_address(std::move(address)), m_times(times), m_watch(level), m_retryAfter(times.firstRetry),
      m_link(std::make_unique<Link>(Link::Handlers{[this](MinerMessage& message) { take(message); },
                                                   [this](const LinkState& fault) { lose(fault); }})) {
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, &RemoteMiner::connectNow);
    m_silence.setSingleShot(true);
    m_silence.callOnTimeout(this, &RemoteMiner::noteSilence);
    connectNow();
}

RemoteMiner::~RemoteMiner() = default;

void RemoteMiner::connectNow() {
    m_retry.stop();
    m_link->open(m_address);
    m_link->write({.processId = m_address.processId});
    askToWatch();
    m_silence.start(m_times.lost);
}

void RemoteMiner::retryNow() {
    m_retryAfter = m_times.firstRetry;
    if (m_retry.isActive())
        connectNow();
}

void RemoteMiner::watch(Watch level) {
    if (std::exchange(m_watch, level) == level)
        return;
    if (level != Watch::Everything)
        samples() = {};
    askToWatch();
}

void RemoteMiner::askToWatch() {
    m_received.reset();
    m_link->write({.watch = m_watch});
}

void RemoteMiner::take(MinerMessage& message) {
    if (message.fault && !message.fault->isUp() && message.fault->status != LinkStatus::Connecting)
        return lose(*message.fault);
    if (message.protocol && message.protocol != kProtocol) {
        return lose(
            {LinkStatus::OtherVersion, message.protocol > kProtocol
                                           ? Text::tr("The Headframe there is too new for this one. Update this one.")
                                           : Text::tr("The Headframe there is too old for this one. Update it.")});
    }
    if (!m_linkState.isUp() && !message.whole)
        return;
    m_silence.start(m_times.slow);

    if (message.state)
        showState([&](MinerState& state) { state = *message.state; });
    if (message.settings) {
        m_rigSettings = std::move(message.readableSettings);
        showRigSettings();
    }
    takeTopicsAndLog(message);
    if (message.summary)
        m_summary = std::move(*message.summary);
    if (message.whole) {
        m_continuesSamples = false;
        m_retryAfter = m_times.firstRetry;
    }
    if (message.snapshot)
        takeSnapshot(std::move(*message.snapshot));
    const bool catchesUp = message.whole == m_watch;
    if (catchesUp)
        m_received = m_watch;
    if (catchesUp && m_watch == Watch::Everything)
        m_link->write({.id = kSamplesId, .ask = request::ReadSamples::name});

    showLink({LinkStatus::Connected, versionRemark()});
    if (message.summary)
        emit summaryChanged();
    if (catchesUp)
        emit caughtUp();
    if (message.settingsSaved)
        emit settingsSaved(*message.settingsSaved);
    takeAnswer(message);
}

Text RemoteMiner::versionRemark() const {
    if (!m_rigSettings)
        return Text::tr("It runs Headframe %1, whose settings this one cannot read or change. Update this one.")
            .arg(state().version);
    if (state().version != QLatin1String(HEADFRAME_VERSION))
        return Text::tr("It runs Headframe %1, and this is %2.").arg(state().version, HEADFRAME_VERSION);
    return {};
}

void RemoteMiner::takeTopicsAndLog(const MinerMessage& message) {
    QJsonObject changed = message.topics.value_or(QJsonObject());
    const std::vector<LogEntry> entries = message.log.value_or(std::vector<LogEntry>());
    if (message.whole == Watch::Everything) {
        // Those of a miner that has ended since.
        for (const QString& name : topics().keys()) {
            if (!changed.contains(name))
                changed.insert(name, {});
        }
        replaceLog(entries);
    } else {
        std::ranges::for_each(entries, [this](const LogEntry& entry) { showLogEntry(entry); });
    }
    for (auto topic = changed.constBegin(); topic != changed.constEnd(); ++topic)
        showTopic(topic.key(), topic.value());
}

void RemoteMiner::takeSnapshot(Snapshot snapshot) {
    m_seesMeasurement = m_seesMeasurement || state().isMeasuring;
    if (m_watch == Watch::Everything && m_continuesSamples && !m_seesMeasurement)
        record(samples(), this->snapshot(), snapshot);
    m_continuesSamples = true;
    m_seesMeasurement = state().isMeasuring || (m_seesMeasurement && snapshot.running);
    showSnapshot(std::move(snapshot));
}

void RemoteMiner::takeAnswer(MinerMessage& message) {
    if (message.samples && m_watch == Watch::Everything) {
        samples() = std::move(*message.samples);
        emit historyLoaded();
    }
    if (const auto waiting = m_unanswered.extract(message.id.value_or(0)))
        waiting.mapped()(message.error ? fail(*message.error) : Result<QJsonValue>(message.reply));
}

void RemoteMiner::send(const QString& name, const QJsonValue& request, Answer<QJsonValue> answer) {
    if (!m_linkState.isUp())
        return answer(
            fail(m_linkState.detail.isEmpty() ? Text::tr("The miner is not connected yet.") : m_linkState.detail));
    m_unanswered.emplace(++m_lastId, std::move(answer));
    m_link->write({.id = m_lastId, .ask = name, .with = request.toObject()});
}

void RemoteMiner::putSettings(const Settings& wanted) {
    if (wanted == settings())
        return;
    const auto refuse = [this](const Text& why) { emit refused(Text::tr("Your change was taken back. %1").arg(why)); };
    if (m_linkState.isUp() && !m_rigSettings) {
        emit settingsChanged();
        return refuse(versionRemark());
    }
    const request::EditSettings edit{toJson(settings()), toJson(wanted)};
    ++m_editsUnderWay;
    showSettings(wanted);
    ask(edit, this, [this, refuse, before = edit.base](const Result<Done>& done) {
        --m_editsUnderWay;
        if (!m_rigSettings)
            showSettings(settingsFromJson(before).value_or(Settings()));
        showRigSettings();
        if (!done)
            refuse(done.error().message);
    });
}

void RemoteMiner::showRigSettings() {
    // A miner sends its settings before its answer. It trims texts, which must not disturb whoever is typing one.
    if (m_editsUnderWay > 0 || !m_rigSettings)
        return;
    if (const auto shown = settingsFromJson(toJson(settings())); !shown || *shown != *m_rigSettings)
        showSettings(*m_rigSettings);
}

void RemoteMiner::noteSilence() {
    if (m_linkState.status != LinkStatus::Connected)
        return lose({LinkStatus::Unreachable, Text::tr("The miner does not answer.")});
    m_silence.start(m_times.lost - m_times.slow);
    showLink({LinkStatus::Slow, Text::tr("The miner is slow to answer, so what is shown may be out of date.")});
}

void RemoteMiner::lose(const LinkState& fault) {
    m_link->close();
    m_silence.stop();
    m_received.reset();
    if (fault.status != LinkStatus::BadAddress)
        m_retry.start(needsOwner(fault.status) ? 10 * m_times.longestRetry : m_retryAfter);
    m_retryAfter = std::min(2 * m_retryAfter, m_times.longestRetry);
    showLink(fault);
    for (const auto& [id, answer] : std::exchange(m_unanswered, {}))
        answer(fail(Text::tr("%1 It may have got the request before that.").arg(fault.detail)));
}

void RemoteMiner::showLink(const LinkState& link) {
    if (std::exchange(m_linkState, link) != link)
        emit linkChanged();
}

} // namespace headframe
