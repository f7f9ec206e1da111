#include "core/service/remote/control_client.h"

#include "core/service/remote/local_sockets.h"
#include "core/settings/settings_json.h"
#include "core/types/utilities/outside_text.h"
#include "core/types/utilities/units.h"

#include <QLocalSocket>

namespace headframe {
namespace {

using namespace std::chrono_literals;

constexpr qint64 kMostUnwrittenBytes = 64 << 10;
constexpr int kMostUnanswered = 16;
constexpr int kLinesInATurn = 10;
constexpr auto kReadingTurn = 100ms;
/// The engine makes a snapshot for every share too.
constexpr auto kSnapshotGap = 400ms;
constexpr qsizetype kLongestLogText = 1'000;

} // namespace

ControlClient::ControlClient(LocalMiner& miner, QLocalSocket& socket)
    : QObject(&socket), m_miner(miner), m_socket(socket),
      m_caller{Caller::Origin::ThisComputer, Text::verbatim(printable(peerUser(socket), 100))} {
    for (QTimer* timer : {&m_readingTurn, &m_sender, &m_snapshotGap})
        timer->setSingleShot(true);
    m_readingTurn.callOnTimeout(this, [this] {
        m_linesRead = 0;
        read();
    });
    m_sender.callOnTimeout(this, &ControlClient::sendChanges);
    m_snapshotGap.callOnTimeout(this, &ControlClient::sendChanges);
    m_heartbeat.callOnTimeout(this, [this] {
        if (m_socket.bytesToWrite() == 0)
            write({});
    });
    socket.setReadBufferSize(64 << 10);
    connect(&socket, &QLocalSocket::readyRead, this, &ControlClient::read);
    connect(&socket, &QLocalSocket::bytesWritten, this, [this] {
        sendSoon();
        read();
    });
    follow();
    write({.protocol = kProtocol});
}

void ControlClient::follow() {
    const auto mark = [this](bool Unsent::* what) {
        return [this, what] {
            m_unsent.*what = true;
            sendSoon();
        };
    };
    connect(&m_miner, &Miner::stateChanged, this, mark(&Unsent::state));
    connect(&m_miner, &Miner::settingsChanged, this, mark(&Unsent::settings));
    connect(&m_miner, &Miner::snapshotChanged, this, mark(&Unsent::snapshot));
    connect(&m_miner, &Miner::settingsSaved, this, [this](const Text& problem) {
        m_unsent.settingsSaved = problem;
        sendSoon();
    });
    connect(&m_miner, &Miner::topicChanged, this, [this](const QString& name) {
        m_unsent.topics.insert(name);
        sendSoon();
    });
    connect(&m_miner, &Miner::logged, this, [this] {
        ++m_unsent.logEntries;
        sendSoon();
    });
}

bool ControlClient::isBehind() const {
    return m_socket.bytesToWrite() > kMostUnwrittenBytes;
}

void ControlClient::read() {
    while (m_linesRead < kLinesInATurn && m_unanswered < kMostUnanswered && !isBehind()) {
        const std::optional<QByteArray> line = m_lines.next(m_socket);
        if (!line && !m_lines.hasOverflowed())
            return;
        if (m_linesRead++ == 0)
            m_readingTurn.start(kReadingTurn);
        const std::optional<ClientMessage> message = line ? parseClientLine(*line) : std::nullopt;
        if (!message) {
            m_linesRead = kLinesInATurn;
            m_readingTurn.stop();
            write({.fault = LinkState{LinkStatus::Unreachable,
                                      Text::tr("The miner takes one JSON object a line, of at most %1.")
                                          .arg(formatBytes(kLongestLine))}});
            m_socket.flush();
            return m_socket.abort();
        }
        take(*message);
    }
}

void ControlClient::take(const ClientMessage& message) {
    if (message.from && m_caller.origin != Caller::Origin::OtherComputer) {
        const QString from = printable(*message.from, 60);
        //: Who made a change, as in "anna from 192.0.2.7 paused mining."
        const Text named = Text::tr("%1 from %2").arg(m_caller.name, from);
        //: Who made a change, as in "anna from another computer paused mining."
        const Text unnamed = Text::tr("%1 from another computer").arg(m_caller.name);
        m_caller = {Caller::Origin::OtherComputer, from.isEmpty() ? unnamed : named};
    }
    if (message.watch) {
        m_watch = message.watch;
        m_unsent.whole = true;
        sendChanges();
    }
    if (message.ask) {
        ++m_unanswered;
        m_miner.handle(*message.ask, message.with.value_or(QJsonObject()), m_caller,
                       [self = QPointer(this), id = message.id.value_or(0)](const Result<QJsonValue>& reply) {
                           if (self)
                               self->answer(id, reply);
                       });
    }
}

void ControlClient::answer(qint64 id, const Result<QJsonValue>& reply) {
    --m_unanswered;
    // What the request has changed comes with its answer.
    MinerMessage message = takeChanges();
    message.id = id;
    if (reply)
        message.reply = *reply;
    else
        message.error = reply.error().message;
    write(message);
    // And what the engine makes of it is not held back.
    m_snapshotGap.stop();
    sendSoon();
}

void ControlClient::sendSoon() {
    if (!m_sender.isActive())
        m_sender.start(0);
}

void ControlClient::sendChanges() {
    if (isBehind())
        return;
    const MinerMessage message = takeChanges();
    if (message.state || message.settings || message.settingsSaved || message.summary || message.topics || message.log)
        write(message);
}

MinerMessage ControlClient::takeChanges() {
    if (!m_watch)
        return {};
    const Unsent unsent = std::exchange(m_unsent, {});
    MinerMessage message{.settingsSaved = unsent.settingsSaved};
    if (unsent.whole)
        message.whole = m_watch;
    if (unsent.whole || unsent.state)
        message.state = m_miner.state();
    if (unsent.whole || unsent.settings)
        message.settings = toJson(m_miner.settings());
    if (unsent.whole || (unsent.snapshot && !m_snapshotGap.isActive())) {
        m_snapshotGap.start(kSnapshotGap);
        message.summary = summarize(m_miner);
        if (m_watch != Watch::Summary)
            message.snapshot = m_miner.snapshot();
    } else {
        m_unsent.snapshot = unsent.snapshot;
    }
    if (m_watch != Watch::Everything)
        return message;

    QJsonObject topics = unsent.whole ? m_miner.topics() : QJsonObject();
    for (const QString& name : unsent.topics)
        topics.insert(name, m_miner.topics()[name]);
    if (!topics.isEmpty())
        message.topics = topics;
    const std::deque<LogEntry>& log = m_miner.recentLog();
    if (const size_t count = unsent.whole ? log.size() : std::min(unsent.logEntries, log.size()); count > 0) {
        for (LogEntry& entry : message.log.emplace(log.end() - static_cast<std::ptrdiff_t>(count), log.end()))
            entry.text = oneLine(entry.text, kLongestLogText);
    }
    return message;
}

void ControlClient::write(const MinerMessage& message) {
    if (m_socket.state() == QLocalSocket::ConnectedState)
        m_socket.write(toLine(message));
    m_heartbeat.start(kHeartbeat);
}

} // namespace headframe
