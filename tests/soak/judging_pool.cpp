#include "tests/soak/judging_pool.h"

#include "core/pools/stratum/dialects.h"
#include "core/pools/transport/line_buffer.h"

#include <QNetworkProxy>
#include <QPointer>
#include <QTcpSocket>

#include <ranges>

namespace headframe::soak {
namespace {

using namespace stratum;

/// More than a miner keeps for one connection.
constexpr size_t kJobsKept = 200;
constexpr size_t kEpochsVisited = 2;
constexpr quint64 kLongestEpoch = 600'000;
constexpr quint64 kFewBlocks = 2;
constexpr size_t kRejectOneIn = 50;
constexpr int kOtherError = 20;
constexpr int kStaleError = 21;

bool shareEpoch(const Algorithm& algorithm, quint64 height, quint64 otherHeight) {
    const ChainPoint one = algorithm.pointAt(height);
    const ChainPoint other = algorithm.pointAt(otherHeight);
    return one.key == other.key && algorithm.dagBytes(one) == algorithm.dagBytes(other);
}

std::vector<quint64> epochStartsOf(const Algorithm& algorithm) {
    std::vector<quint64> starts;
    for (quint64 height = algorithm.traits().typicalHeight; starts.size() < kEpochsVisited; height = starts.back()) {
        const auto later = std::views::iota(height, height + kLongestEpoch);
        const auto same = [&](quint64 each) { return shareEpoch(algorithm, height, each); };
        starts.push_back(height + (std::ranges::partition_point(later, same) - later.begin()));
    }
    return starts;
}

} // namespace

class JudgingPool::Connection : public QObject {
public:
    Connection(QTcpSocket* connected, size_t portIndex, JudgingPool& pool)
        : QObject(&pool), socket(connected), port(portIndex), m_pool(pool) {
        socket->setParent(this);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QTcpSocket::disconnected, this, &QObject::deleteLater);
        connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
    }

    bool send(const QByteArray& line) const {
        return m_pool.m_moods.at(port) != Mood::Mute && socket->state() == QAbstractSocket::ConnectedState &&
               socket->write(line + '\n') > 0;
    }

    QTcpSocket* const socket;
    const size_t port;
    bool loggedIn = false;
    /// For each ping under way, the count that its reply raises.
    std::deque<quint64*> pings;

private:
    void read() {
        m_incoming.append(socket->readAll());
        while (const auto line = m_incoming.takeLine()) {
            if (const auto request = parseMessage(*line))
                m_pool.answer(*this, *request);
            else
                m_pool.m_tally.offences << "The miner sent " + request.error().message.english();
        }
    }

    JudgingPool& m_pool;
    LineBuffer m_incoming;
};

JudgingPool::JudgingPool(AlgorithmPtr algorithm, double hashesPerShare, bool fewHeights, PoolTally& tally, Dice& dice)
    : m_algorithm(std::move(algorithm)), m_fewHeights(fewHeights), m_tally(tally), m_dice(dice),
      m_dialect(practiceDialect(m_algorithm->traits()).createPoolSide(m_algorithm->traits())),
      m_epochStarts(epochStartsOf(*m_algorithm)), m_height(m_epochStarts.front() - kFewBlocks), m_firstOfFew(m_height),
      m_hashesPerShare(hashesPerShare) {
    for (size_t port = 0; port < kPorts; ++port) {
        m_servers.at(port).setProxy(QNetworkProxy::NoProxy);
        if (!m_servers.at(port).listen(QHostAddress::LocalHost))
            qFatal("No port on loopback: %s", qPrintable(m_servers.at(port).errorString()));
        connect(&m_servers.at(port), &QTcpServer::newConnection, this, [this, port] { accept(port); });
    }
    forget();
}

JudgingPool::~JudgingPool() {
    qDeleteAll(connections());
}

std::vector<PoolSettings> JudgingPool::addresses() const {
    std::vector<PoolSettings> all;
    all.reserve(kPorts);
    for (const QTcpServer& server : m_servers) {
        all.push_back({.url = QString("stratum+tcp://127.0.0.1:%1").arg(server.serverPort()),
                       .user = "soak",
                       .dialect = practiceDialect(m_algorithm->traits()).name});
    }
    return all;
}

void JudgingPool::issueJob(bool clean) {
    for (Issued& issued : m_issued)
        issued.withdrawn = issued.withdrawn || clean;
    PoolWork work{.point = m_algorithm->pointAt(m_height), .hashesPerShare = m_hashesPerShare};
    std::ranges::generate(work.header, [this] { return static_cast<quint8>(m_dice.below(256)); });
    m_issued.push_back({work});
    if (m_issued.size() > kJobsKept)
        m_issued.pop_front();
    for (Connection* connection : connections())
        announce(*connection, clean);
    m_tally.jobs += std::ranges::any_of(connections(), &Connection::loggedIn) ? 1 : 0;
}

void JudgingPool::repeatJob() {
    for (Connection* connection : connections())
        announce(*connection, m_dice.oneIn(2));
}

void JudgingPool::growChain() {
    moveTo(m_fewHeights && m_height + 1 >= m_firstOfFew + 2 * kFewBlocks ? m_firstOfFew : m_height + 1);
}

void JudgingPool::leap() {
    const quint64 epochStart = m_dice.among(m_epochStarts);
    m_firstOfFew = epochStart - kFewBlocks;
    moveTo(epochStart - 1 - m_dice.below(m_fewHeights || m_dice.oneIn(2) ? kFewBlocks : 2000));
}

void JudgingPool::beginEpoch() {
    moveTo(m_firstOfFew = m_epochStarts.front());
}

void JudgingPool::moveTo(quint64 height) {
    ++m_tally.blocks;
    m_tally.epochChanges += shareEpoch(*m_algorithm, m_height, height) ? 0 : 1;
    m_height = height;
    issueJob(true);
}

void JudgingPool::setMood(size_t port, Mood mood) {
    m_moods.at(port) = mood;
    for (Connection* connection : connections()) {
        if (connection->port == port && (mood == Mood::HangsUp || mood == Mood::RefusesLogins))
            connection->socket->disconnectFromHost();
    }
}

void JudgingPool::dropConnections() {
    for (Connection* connection : connections()) {
        connection->socket->abort();
        connection->deleteLater();
    }
}

void JudgingPool::askToReconnect() {
    for (const Connection* connection : connections())
        connection->send(requestLine(QJsonValue::Null, {"client.reconnect"}));
}

bool JudgingPool::isIdle() const {
    return m_beingJudged == 0 && connections().isEmpty();
}

void JudgingPool::forget() {
    m_judge.emplace(m_algorithm, nullptr);
    // The last job stays, with its shares, for the miner to be given again after its next Start.
    if (m_issued.empty())
        issueJob(true);
    m_issued.erase(m_issued.begin(), m_issued.end() - 1);
}

void JudgingPool::accept(size_t port) {
    while (QTcpSocket* socket = m_servers.at(port).nextPendingConnection()) {
        auto* connection = new Connection(socket, port, *this);
        if (m_moods.at(port) == Mood::HangsUp)
            connection->deleteLater();
    }
}

void JudgingPool::answer(Connection& connection, const Message& request) {
    const RequestKind kind = m_dialect->kindOf(request.method);
    if (request.method.isEmpty() && !connection.pings.empty()) {
        ++*connection.pings.front();
        connection.pings.pop_front();
    } else if (const auto result = m_dialect->greet(request)) {
        connection.send(resultLine(request.id, *result));
    } else if (kind == RequestKind::Login) {
        connection.loggedIn = m_moods.at(connection.port) != Mood::RefusesLogins;
        connection.send(connection.loggedIn ? m_dialect->welcome(request.id, m_issued.back().work).join('\n')
                                            : errorLine(request.id, kOtherError, "no such user"));
        m_tally.logins += connection.loggedIn ? 1 : 0;
    } else if (kind == RequestKind::Share) {
        takeShare(connection, request);
    } else if (kind == RequestKind::Work) {
        announce(connection, false);
    } else {
        connection.send(resultLine(request.id, m_dialect->consent()));
    }
}

void JudgingPool::takeShare(Connection& connection, const Message& request) {
    ++m_tally.received;
    m_tally.receivedByBackups += connection.port > 0 ? 1 : 0;
    const auto offend = [this](const QString& what) { m_tally.offences << algorithm() + ": " + what; };
    const auto issued =
        std::ranges::find(m_issued, m_dialect->workId(request), [](auto& each) { return each.work.id(); });
    if (issued == m_issued.end())
        return offend("a share names a job that is unknown");
    const auto claim = m_dialect->readClaim(issued->work, request);
    if (!claim)
        return offend(claim.error().message.english());
    const QByteArray identity = claim->input + QByteArray::number(claim->nonce);
    if (issued->claims.contains(identity))
        return offend("a share was sent twice");
    issued->claims.insert(identity);

    ++m_beingJudged;
    m_judge->judge(*claim, issued->work.point, m_dialect->target(issued->work),
                   [this, offend, from = QPointer(&connection), id = request.id,
                    withdrawn = issued->withdrawn](const Result<>& outcome) {
                       --m_beingJudged;
                       outcome ? giveVerdict(from, id, withdrawn) : offend(outcome.error().message.english());
                   });
}

void JudgingPool::giveVerdict(Connection* connection, const QJsonValue& id, bool withdrawn) {
    const auto give = [&](const QByteArray& line, quint64& given, quint64& read) {
        ++given;
        if (connection != nullptr && connection->send(line + '\n' + requestLine("read", {"mining.ping"})))
            connection->pings.push_back(&read);
    };
    if (withdrawn)
        give(m_dialect->refusal(id, kStaleError, "stale job"), m_tally.stale, m_tally.staleAndRead);
    else if (m_tally.received % kRejectOneIn == 0)
        give(m_dialect->refusal(id, kOtherError, "turned down on purpose"), m_tally.rejected, m_tally.rejectedAndRead);
    else
        give(resultLine(id, m_dialect->consent()), m_tally.accepted, m_tally.acceptedAndRead);
}

void JudgingPool::announce(Connection& connection, bool clean) const {
    PoolWork work = m_issued.back().work;
    work.clean = clean;
    if (connection.loggedIn)
        connection.send(m_dialect->announce(work).join('\n'));
}

QList<JudgingPool::Connection*> JudgingPool::connections() const {
    QList<Connection*> all;
    for (QObject* child : children())
        all << dynamic_cast<Connection*>(child);
    return all;
}

} // namespace headframe::soak
