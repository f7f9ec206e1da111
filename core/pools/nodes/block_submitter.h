#pragma once

#include "core/pools/nodes/block_journal.h"
#include "core/pools/nodes/node_link.h"
#include "core/pools/nodes/node_protocol.h"

namespace headframe {

/// Sends each found block until the node has decided on it or its chain has moved on, whether or not the node is
/// supplying work. It begins with the blocks that the journal already has for this node.
class BlockSubmitter : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const BlockVerdict&)>;

    /// `protocol` must outlive it.
    BlockSubmitter(const NodeProtocol& protocol, const Endpoint& endpoint, const QString& cookieFile,
                   const QString& stateFolder);
    ~BlockSubmitter() override;

    /// `done` runs once, later, unless the submitter is destroyed first.
    void submit(const Job& job, const HttpRequest& solution, const Done& done);

signals:
    void logged(headframe::LogLevel level, const headframe::Text& text);

private:
    struct Submission {
        FoundBlock block;
        Done done;
        int failures = 0;
        /// The chain has moved on, so this is the last attempt.
        bool isLate = false;
    };

    void resume();
    void send(const Submission& submission);
    void sendAgain(const Submission& submission);
    void finish(const Submission& submission, const BlockVerdict& verdict);

    const NodeProtocol& m_protocol;
    const QString m_node;
    const QStringList m_nodeTags;
    NodeLink m_link;
    const std::shared_ptr<BlockJournal> m_journal;
};

} // namespace headframe
