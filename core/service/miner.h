#pragma once

#include "core/service/miner_state.h"
#include "core/service/requests.h"
#include "core/settings/settings.h"
#include "core/status/history.h"
#include "core/status/snapshot.h"
#include "core/types/utilities/log_entry.h"

#include <QObject>
#include <QPointer>

#include <deque>

namespace headframe {

/// The one interface that the window and the command line use, whether the miner runs in their process or is reached
/// over a socket. What it shows is kept here and read at once; everything else is a request. No call blocks.
class Miner : public QObject {
    Q_OBJECT

public:
    const MinerState& state() const { return m_state; }
    const Settings& settings() const { return m_settings; }
    const Snapshot& snapshot() const { return m_snapshot; }
    /// The samples that the plots draw.
    const History& history() const { return m_history; }
    const std::deque<LogEntry>& recentLog() const { return m_recentLog; }

    /// What a part of the miner last published. A `Topic` is a struct for `toWire` with a `static constexpr auto name`.
    template <class Topic>
    Topic topic() const {
        return fromWire<Topic>(m_topics[QLatin1String(Topic::name)]);
    }
    const QJsonObject& topics() const { return m_topics; }

    /// `settings()` shows the change at once. It takes effect while mining, and is saved; `settingsSaved` follows.
    void edit(const std::function<void(Settings&)>& change);

    /// `answer` may run before this returns, and is dropped once `context` is gone.
    template <class Request>
    void ask(const Request& request, QObject* context, Answer<typename Request::Reply> answer) {
        send(Request::name, toWire(request),
             [alive = QPointer(context), tell = std::move(answer)](const Result<QJsonValue>& reply) {
                 if (alive)
                     tell(reply.map(fromWire<typename Request::Reply>));
             });
    }
    /// For a request whose reply is of no interest. A failure is told by `refused`.
    template <class Request>
    void command(const Request& request) {
        ask(request, this, [this](const auto& reply) {
            if (!reply)
                emit refused(reply.error().message);
        });
    }

signals:
    void stateChanged();
    void settingsChanged();
    /// The outcome of saving or loading them: empty when the file and the miner agree.
    void settingsSaved(const Text& problem);
    void snapshotChanged();
    void topicChanged(const QString& name);
    void logged(const headframe::LogEntry& entry);
    void refused(const Text& reason);

protected:
    virtual void send(const QString& name, const QJsonValue& request, Answer<QJsonValue> answer) = 0;
    virtual void putSettings(const Settings& wanted) = 0;

    /// Each of these keeps its value and signals a change.
    void showState(const std::function<void(MinerState&)>& change);
    void showSettings(const Settings& settings);
    void showSnapshot(Snapshot snapshot);
    void showTopic(const QString& name, const QJsonValue& value);
    void showLogEntry(const LogEntry& entry);
    /// Signals nothing.
    void replaceLog(const std::vector<LogEntry>& entries);
    History& samples() { return m_history; }

private:
    MinerState m_state;
    Settings m_settings;
    Snapshot m_snapshot;
    History m_history;
    QJsonObject m_topics;
    std::deque<LogEntry> m_recentLog;
};

} // namespace headframe
