#include "core/practice/miner_connection.h"

#include "core/pools/stratum/dialects.h"

#include <QPointer>
#include <QRandomGenerator>

#include <algorithm>

namespace headframe::practice {
namespace {

using namespace std::chrono_literals;
using namespace stratum;

constexpr int kOtherError = 20;
constexpr int kStaleError = 21;
constexpr int kDuplicateError = 22;
constexpr int kInvalidError = 23;

/// Like a real pool's, it keeps the connection from falling silent.
constexpr auto kRefreshInterval = 30s;
constexpr size_t kJobsKept = 128;
/// With this many shares waiting, the socket is left unread.
constexpr int kLargestQueue = 1024;

} // namespace

MinerConnection::MinerConnection(QTcpSocket* socket, const AlgorithmTraits& algorithm, const PracticeOptions& options,
                                 ShareJudge& judge, QObject* parent)
    : QObject(parent), m_socket(socket), m_options(options), m_judge(judge),
      m_dialect(practiceDialect(algorithm).createPoolSide(algorithm)) {
    socket->setParent(this);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setReadBufferSize(limits::kLineBytes);
    connect(socket, &QTcpSocket::readyRead, this, &MinerConnection::read);
    connect(socket, &QTcpSocket::disconnected, this, &QObject::deleteLater);
    connect(&m_refresh, &QTimer::timeout, this, &MinerConnection::issueWork);
    connect(&m_review, &QTimer::timeout, this, [this] {
        if (m_vardiff->review(Clock::now()))
            issueWork();
    });
}

void MinerConnection::startBlock(const ChainPoint& point) {
    m_point = point;
    for (Issued& issued : m_issued)
        issued.expires = std::min(issued.expires, Clock::now() + m_options.graceTime);
    if (m_vardiff)
        issueWork();
}

void MinerConnection::setIdle(bool idle) {
    if (std::exchange(m_idle, idle) != idle && m_vardiff)
        pace();
}

void MinerConnection::read() {
    while (m_beingJudged < kLargestQueue && m_socket->state() == QAbstractSocket::ConnectedState) {
        if (const auto line = m_incoming.takeLine()) {
            const auto request = parseMessage(*line);
            request ? answer(*request) : m_socket->abort();
        } else if (m_incoming.overflowed() || m_socket->bytesToWrite() > 16 * limits::kLineBytes) {
            m_socket->abort();
        } else if (m_socket->bytesAvailable() > 0) {
            m_incoming.append(m_socket->readAll());
        } else {
            return;
        }
    }
}

void MinerConnection::answer(const Message& request) {
    const RequestKind kind = m_dialect->kindOf(request.method);
    if (const auto result = m_dialect->greet(request)) {
        send(resultLine(request.id, *result));
    } else if (kind == RequestKind::Login) {
        m_vardiff.emplace(m_options.expectedHashrate, m_options.shareTime, Clock::now());
        pace();
        send(m_dialect->welcome(request.id, newWork()).join('\n'));
    } else if (kind == RequestKind::Share) {
        takeShare(request);
    } else if (kind == RequestKind::Work && m_vardiff) {
        send(m_dialect->announce(m_issued.back().work).last());
    } else if (kind == RequestKind::Optional) {
        send(resultLine(request.id, m_dialect->consent()));
    } else {
        send(errorLine(request.id, kOtherError, "unknown method"));
    }
}

void MinerConnection::takeShare(const Message& request) {
    const auto refuse = [&](int code, const QString& text) { send(m_dialect->refusal(request.id, code, text)); };
    const QString id = m_dialect->workId(request);
    const auto issued = std::ranges::find(m_issued, id, [](const Issued& each) { return each.work.id(); });
    if (issued == m_issued.end() || issued->expires <= Clock::now())
        return refuse(kStaleError, "stale job");
    const auto claim = m_dialect->readClaim(issued->work, request);
    if (!claim)
        return refuse(kOtherError, claim.error().message.english());
    const QByteArray identity = claim->input + QByteArray::number(claim->nonce);
    if (issued->claims.contains(identity))
        return refuse(kDuplicateError, "duplicate share");
    issued->claims.insert(identity);

    ++m_beingJudged;
    m_judge.judge(
        *claim, issued->work.point, m_dialect->target(issued->work),
        [self = QPointer(this), replyTo = request.id](const Result<>& outcome) {
            if (!self)
                return;
            self->send(outcome ? resultLine(replyTo, self->m_dialect->consent())
                               : self->m_dialect->refusal(replyTo, kInvalidError, outcome.error().message.english()));
            --self->m_beingJudged;
            self->read();
        });
    // Counted on arrival, because a flood must be stopped before it has been judged.
    if (m_vardiff->noteShare(issued->work.hashesPerShare, Clock::now()))
        issueWork();
}

PoolWork MinerConnection::newWork() {
    PoolWork work{.point = m_point, .hashesPerShare = m_vardiff->hashesPerShare()};
    std::ranges::generate(work.header, [] { return static_cast<quint8>(QRandomGenerator::global()->generate()); });
    m_issued.push_back({work});
    if (m_issued.size() > kJobsKept)
        m_issued.pop_front();
    m_refresh.start(kRefreshInterval);
    return work;
}

void MinerConnection::issueWork() {
    send(m_dialect->announce(newWork()).join('\n'));
}

void MinerConnection::pace() {
    m_vardiff->restartWindow(Clock::now());
    m_idle ? m_review.stop() : m_review.start(Vardiff::kReviewInterval);
}

void MinerConnection::send(const QByteArray& line) {
    m_socket->write(line + '\n');
}

} // namespace headframe::practice
