#pragma once

#include "core/service/local_miner.h"
#include "core/service/remote/protocol.h"

#include <QSet>

class QLocalSocket;

namespace headframe {

/// One program on a miner's control socket, which is its parent. While the program does not read, only the fact that
/// something has changed is kept for it, and its requests are left unread. So it costs bounded memory and time.
class ControlClient : public QObject {
public:
    ControlClient(LocalMiner& miner, QLocalSocket& socket);

private:
    struct Unsent {
        bool whole = false;
        bool state = false;
        bool settings = false;
        bool snapshot = false;
        std::optional<Text> settingsSaved;
        QSet<QString> topics;
        /// The last so many of `Miner::recentLog`.
        size_t logEntries = 0;
    };

    void follow();
    void read();
    void take(const ClientMessage& message);
    void answer(qint64 id, const Result<QJsonValue>& reply);
    void sendSoon();
    void sendChanges();
    MinerMessage takeChanges();
    void write(const MinerMessage& message);
    bool isBehind() const;

    LocalMiner& m_miner;
    QLocalSocket& m_socket;
    Caller m_caller;
    LineReader m_lines;
    std::optional<Watch> m_watch;
    Unsent m_unsent;
    int m_unanswered = 0;
    /// Lines read since `m_readingTurn` began.
    int m_linesRead = 0;
    QTimer m_readingTurn;
    QTimer m_sender;
    QTimer m_snapshotGap;
    QTimer m_heartbeat;
};

} // namespace headframe
