#include "core/practice/practice_pool.h"

#include "core/pools/stratum/dialects.h"
#include "core/practice/miner_connection.h"

#include <QNetworkProxy>
#include <QTcpServer>

namespace headframe {
namespace {

constexpr qsizetype kMostConnections = 16;

QList<practice::MinerConnection*> connectionsOf(const QTcpServer* server) {
    return server->findChildren<practice::MinerConnection*>(Qt::FindDirectChildrenOnly);
}

} // namespace

PracticePool::PracticePool(std::shared_ptr<const Algorithm> algorithm, const PracticeOptions& options, QObject* parent)
    : QObject(parent), m_algorithm(std::move(algorithm)), m_options(options), m_server(new QTcpServer(this)),
      m_judge(new practice::ShareJudge(m_algorithm, this)) {
    m_server->setProxy(QNetworkProxy::NoProxy);
    connect(m_server, &QTcpServer::newConnection, this, &PracticePool::accept);
    if (options.blockTime.count() > 0) {
        auto* blocks = new QTimer(this);
        connect(blocks, &QTimer::timeout, this, &PracticePool::growChain);
        blocks->start(options.blockTime);
    }
}

PracticePool::~PracticePool() = default;

Result<PoolSettings> PracticePool::listen() {
    m_point = m_algorithm->pointAt(m_options.height);
    if (const auto checked = m_algorithm->check(m_point); !checked)
        return tl::unexpected(checked.error());
    if (!m_server->isListening() && !m_server->listen(QHostAddress::LocalHost))
        return fail(Text::tr("The practice pool cannot open a port on this computer (%1). Check that loopback "
                             "networking is up and that no firewall blocks it.")
                        .arg(m_server->errorString()));
    return PoolSettings{.url = QString("stratum+tcp://127.0.0.1:%1").arg(m_server->serverPort()),
                        .user = "practice",
                        .dialect = stratum::practiceDialect(m_algorithm->traits()).name};
}

void PracticePool::setMinersIdle(bool idle) {
    if (std::exchange(m_minersIdle, idle) == idle)
        return;
    for (practice::MinerConnection* connection : connectionsOf(m_server))
        connection->setIdle(idle);
}

void PracticePool::accept() {
    while (QTcpSocket* socket = m_server->nextPendingConnection()) {
        if (connectionsOf(m_server).size() >= kMostConnections) {
            socket->deleteLater();
            continue;
        }
        auto* connection = new practice::MinerConnection(socket, m_algorithm->traits(), m_options, *m_judge, m_server);
        connection->startBlock(m_point);
        connection->setIdle(m_minersIdle);
    }
}

void PracticePool::growChain() {
    const ChainPoint next = m_algorithm->pointAt(m_options.height + 1);
    if (!m_server->isListening() || !m_algorithm->check(next))
        return;
    ++m_options.height;
    m_point = next;
    for (practice::MinerConnection* connection : connectionsOf(m_server))
        connection->startBlock(m_point);
}

} // namespace headframe
