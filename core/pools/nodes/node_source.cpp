#include "core/pools/nodes/node_source.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// A new block is seen half of this late on average, which costs 0.2% of the work where one comes every minute.
constexpr auto kTipInterval = 250ms;
/// For costly work, where it is the only way to see a new block.
constexpr std::chrono::milliseconds kLongestWorkInterval = 1s;
/// If the node still offers the same parent after this long, the block found on it did not count.
constexpr auto kSolvedFor = 10s;

struct NodeOrigin {
    QString parent;
    std::function<HttpRequest(const Share&)> submission;
};

/// A node gives every rig the same hash to work on, so each takes a part of the nonces at random. Work with a 32-bit
/// nonce differs in its coinbase instead.
NonceRange ownNonces(const AlgorithmTraits& algorithm) {
    constexpr quint64 part = (quint64{1} << 44) - 1;
    const quint64 first = QRandomGenerator::system()->generate64() & algorithm.layout.lastNonce() & ~part;
    return {first, std::min(first + part, algorithm.layout.lastNonce())};
}

} // namespace

NodeSource::NodeSource(const Endpoint& endpoint, const PoolSettings& node, const ProfileSettings& profile,
                       const AlgorithmTraits& algorithm, const QString& stateFolder, QObject* parent)
    : WorkSource(parent), m_algorithm(algorithm), m_protocol(createNodeProtocol(node, profile, algorithm)),
      m_link(endpoint, node.cookieFile, m_protocol->login()),
      m_submitter(*m_protocol, endpoint, node.cookieFile, stateFolder) {
    m_pollTimer.setSingleShot(true);
    connect(&m_pollTimer, &QTimer::timeout, this, &NodeSource::poll);
    connect(&m_submitter, &BlockSubmitter::logged, this, &WorkSource::logged);
}

void NodeSource::start() {
    stop();
    // From the event loop, as for protocols that have something to ask first.
    m_pollTimer.start(0);
}

void NodeSource::stop() {
    m_link.cancelAll();
    m_pollTimer.stop();
    m_supplying = false;
    m_jobId.clear();
}

void NodeSource::submit(const Share& share) {
    const auto& origin = std::any_cast<const NodeOrigin&>(share.job->origin);
    if (isSolved(origin.parent)) {
        emit shareAnswered(share, Verdict::Stale, Text::tr("another block was found on the same parent first"));
        return;
    }
    if (!m_protocol->takesLateBlocks() && share.job->point.height < m_height) {
        emit shareAnswered(share, Verdict::Stale, Text::tr("the chain has moved on"));
        return;
    }
    m_solved[origin.parent] = QDeadlineTimer(kSolvedFor);
    m_submitter.submit(*share.job, origin.submission(share), [this, share, parent = origin.parent](const auto& answer) {
        if (answer.verdict != Verdict::Accepted)
            m_solved.erase(parent);
        if (m_supplying && m_jobId.isEmpty())
            askForWorkNow();
        emit shareAnswered(share, answer.verdict, answer.reason);
    });
    if (origin.parent == m_parent && !m_jobId.isEmpty()) {
        m_jobId.clear();
        // Until then only a new block is a reason to ask, which could make a Ravencoin node forget the solved header.
        m_workExpiry = QDeadlineTimer(kSolvedFor);
        emit jobChanged(nullptr);
    }
}

void NodeSource::requestFreshWork() {
    if (!m_supplying)
        return;
    m_jobId.clear();
    askForWorkNow();
}

void NodeSource::open(std::vector<HttpReply> replies) {
    if (const auto requests = m_protocol->openingRequests(); replies.size() < requests.size()) {
        m_link.send(requests[replies.size()], [this, replies](const HttpOutcome& reply) mutable {
            if (!reply)
                return giveUp(reply.error());
            replies.push_back(*reply);
            open(std::move(replies));
        });
        return;
    }
    const auto payee = m_protocol->readOpening(replies);
    if (!payee)
        return giveUp(payee.error());
    m_supplying = true;
    m_tipRequest = m_protocol->tipRequest();
    askForWork();
    emit described(m_protocol->name(), *payee);
    // A node that is catching up is opened again and again.
    if (std::exchange(m_payee, *payee) != *payee)
        emit logged(LogLevel::Info, *payee);
}

void NodeSource::poll() {
    if (!m_supplying)
        return open({});
    if (!m_tipRequest || m_workExpiry.hasExpired())
        return askForWork();
    ask(*m_tipRequest, [this](const HttpReply& reply) {
        const QString tip = m_protocol->readTip(reply);
        if (tip.isEmpty())
            m_tipRequest.reset();
        if (tip == m_parent && !m_workExpiry.hasExpired())
            pollLater();
        else
            askForWork();
    });
}

void NodeSource::pollLater() {
    m_pollTimer.start(m_tipRequest ? kTipInterval : std::min(m_protocol->workLifetime(), kLongestWorkInterval));
}

void NodeSource::askForWork() {
    ask(m_protocol->workRequest(), [this](const HttpReply& reply) { takeWork(reply); });
}

void NodeSource::askForWorkNow() {
    m_workExpiry = {};
    m_pollTimer.start(0);
}

void NodeSource::ask(const HttpRequest& request, const std::function<void(const HttpReply&)>& take) {
    QElapsedTimer roundTrip;
    roundTrip.start();
    m_link.send(request, [this, take, roundTrip, taken = m_repliesTaken](const HttpOutcome& reply) {
        if (!reply)
            return giveUp(reply.error());
        emit latencyMeasured(std::chrono::milliseconds(roundTrip.elapsed()));
        if (m_supplying && taken == m_repliesTaken)
            take(*reply);
    });
}

void NodeSource::takeWork(const HttpReply& reply) {
    auto work = m_protocol->readWork(reply);
    if (!work)
        return giveUp(work.error());
    ++m_repliesTaken;
    m_parent = work->parent;
    m_height = work->job.point.height;
    const bool solved = isSolved(m_parent);
    m_workExpiry = solved ? m_solved.at(m_parent) : QDeadlineTimer(m_protocol->workLifetime());
    pollLater();
    if (!solved && work->job.id != m_jobId)
        issue(std::move(*work));
}

void NodeSource::issue(NodeWork work) {
    Job& job = work.job;
    job.networkTarget = job.target;
    job.target = std::min(job.target, Target::fromExpectedHashes(m_protocol->leastHashesPerBlock()));
    job.nonces = ownNonces(m_algorithm);
    job.origin = NodeOrigin{work.parent, work.submission};
    m_jobId = job.id;
    emit jobChanged(std::make_shared<const Job>(std::move(job)));
}

bool NodeSource::isSolved(const QString& parent) {
    std::erase_if(m_solved, [](const auto& entry) { return entry.second.hasExpired(); });
    return m_solved.contains(parent);
}

void NodeSource::giveUp(const Failure& failure) {
    stop();
    emit failed(failure);
}

} // namespace headframe
