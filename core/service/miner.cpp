#include "core/service/miner.h"

namespace headframe {
namespace {

constexpr size_t kRecentLogEntries = 1000;

} // namespace

void Miner::edit(const std::function<void(Settings&)>& change) {
    Settings wanted = m_settings;
    change(wanted);
    putSettings(wanted);
}

void Miner::showState(const std::function<void(MinerState&)>& change) {
    const MinerState before = m_state;
    change(m_state);
    if (m_state != before)
        emit stateChanged();
}

void Miner::showSettings(const Settings& settings) {
    if (std::exchange(m_settings, settings) != settings)
        emit settingsChanged();
}

void Miner::showSnapshot(Snapshot snapshot) {
    m_snapshot = std::move(snapshot);
    emit snapshotChanged();
}

void Miner::showTopic(const QString& name, const QJsonValue& value) {
    if (m_topics.value(name) == value)
        return;
    m_topics.insert(name, value);
    emit topicChanged(name);
}

void Miner::showLogEntry(const LogEntry& entry) {
    if (m_recentLog.size() == kRecentLogEntries)
        m_recentLog.pop_front();
    m_recentLog.push_back(entry);
    emit logged(entry);
}

void Miner::replaceLog(const std::vector<LogEntry>& entries) {
    m_recentLog.assign(entries.end() - static_cast<std::ptrdiff_t>(std::min(entries.size(), kRecentLogEntries)),
                       entries.end());
}

} // namespace headframe
