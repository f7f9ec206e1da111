#pragma once

#include "core/pools/nodes/block_submitter.h"
#include "core/pools/work_source.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <map>

namespace headframe {

/// Solo mining against one node, whose settings have passed `checkNode`. Every share is a block.
class NodeSource : public WorkSource {
    Q_OBJECT

public:
    NodeSource(const Endpoint& endpoint, const PoolSettings& node, const ProfileSettings& profile,
               const AlgorithmTraits& algorithm, const QString& stateFolder, QObject* parent = nullptr);

    void start() override;
    void stop() override;
    void submit(const Share& share) override;
    void requestFreshWork() override;

private:
    void open(std::vector<HttpReply> replies);
    void poll();
    void pollLater();
    void askForWork();
    void askForWorkNow();
    /// `take` is skipped if other work has arrived meanwhile.
    void ask(const HttpRequest& request, const std::function<void(const HttpReply&)>& take);
    void takeWork(const HttpReply& reply);
    void issue(NodeWork work);
    bool isSolved(const QString& parent);
    void giveUp(const Failure& failure);

    AlgorithmTraits m_algorithm;
    std::unique_ptr<NodeProtocol> m_protocol;
    NodeLink m_link;
    BlockSubmitter m_submitter;
    QTimer m_pollTimer;

    /// Set from the end of the opening until `stop`.
    bool m_supplying = false;
    /// Unset also where the node does not answer it, as behind a list of allowed calls.
    std::optional<HttpRequest> m_tipRequest;
    /// Counts the replies taken, so that a slow reply cannot replace a newer one.
    quint64 m_repliesTaken = 0;
    Text m_payee;
    /// Of the latest work.
    QString m_parent;
    std::optional<quint64> m_height;
    /// Of the job that the devices have, or empty.
    QString m_jobId;
    QDeadlineTimer m_workExpiry;
    /// Parents on which a block was just found, so that a second one would only compete with it.
    std::map<QString, QDeadlineTimer> m_solved;
};

} // namespace headframe
