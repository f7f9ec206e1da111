#include "core/service/remote/link.h"

#include "core/service/remote/local_sockets.h"
#include "core/service/remote/ssh_faults.h"

#include <QLocalSocket>
#include <QProcess>
#include <QStandardPaths>
#include <QThread>

namespace headframe {
namespace {

/// The owner's thread gets no more than this at once, and no more until it has dealt with it and had a rest.
constexpr size_t kMostMessagesAtOnce = 16;
constexpr std::chrono::milliseconds kRestAfterFullBatch{20};
constexpr qsizetype kErrorBytesKept = 8 << 10;

class LinkThread : public QThread {
public:
    LinkThread() {
        setObjectName("links");
        start();
    }
    ~LinkThread() override {
        quit();
        wait();
    }
    Q_DISABLE_COPY_MOVE(LinkThread)
};

std::shared_ptr<QThread> sharedThread() {
    static std::mutex mutex;
    static std::weak_ptr<QThread> known;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<QThread> thread = known.lock();
    if (!thread) {
        thread = std::make_shared<LinkThread>();
        known = thread;
    }
    return thread;
}

} // namespace

class Link::Connection : public QObject {
public:
    using Batch = std::shared_ptr<std::vector<MinerMessage>>;

    Connection(std::function<void(Batch)> deliver, std::function<void(LinkState)> lose)
        : m_deliver(std::move(deliver)), m_lose(std::move(lose)) {}
    ~Connection() override {
        if (m_device != nullptr)
            m_device->disconnect(this);
        if (auto* ssh = qobject_cast<QProcess*>(m_device)) {
            ssh->kill();
            ssh->waitForFinished();
        }
    }
    Q_DISABLE_COPY_MOVE(Connection)

    void open(const MinerAddress& address) {
        address.host.isEmpty() ? openSocket(address) : openSsh(address.host);
        if (m_device != nullptr)
            connect(m_device, &QIODevice::readyRead, this, &Connection::read);
    }

    void write(const ClientMessage& message) {
        if (m_device != nullptr && m_device->isWritable() && !m_fault)
            m_device->write(toLine(message));
    }

    void noteTaken(size_t messages) {
        QTimer::singleShot(messages < kMostMessagesAtOnce ? std::chrono::milliseconds() : kRestAfterFullBatch, this,
                           [this] {
                               m_awaitsOwner = false;
                               read();
                           });
    }

private:
    void openSocket(const MinerAddress& address) {
        auto* socket = new QLocalSocket(this);
        if (const auto connected = connectToMiner(*socket, address); !connected)
            return end(connected.error());
        m_device = socket;
        socket->setReadBufferSize(kLongestLine);
        connect(socket, &QLocalSocket::disconnected, this,
                [this] { end({LinkStatus::NoMiner, Text::tr("The miner has ended.")}); });
        if (const std::optional<QString> from = sshClient())
            write({.from = from});
    }

    void openSsh(const QString& host) {
        const Result<QStringList> arguments = sshArguments(host);
        if (!arguments)
            return end({LinkStatus::BadAddress, arguments.error().message});
        const QString program = QStandardPaths::findExecutable("ssh");
        if (program.isEmpty())
            return end({LinkStatus::Unreachable, Text::tr("This computer has no ssh. Install the OpenSSH client.")});
        auto* ssh = new QProcess(this);
        m_device = ssh;
        // The options do not reach a jump host's ssh, which would open a dialog at every try.
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SSH_ASKPASS_REQUIRE", "never");
        ssh->setProcessEnvironment(environment);
        connect(ssh, &QProcess::readyReadStandardError, this,
                [this, ssh] { m_errors = (m_errors + ssh->readAllStandardError()).right(kErrorBytesKept); });
        connect(ssh, &QProcess::finished, this,
                [this, host](int exitCode) { end(explainSshExit(host, exitCode, QString::fromUtf8(m_errors))); });
        connect(ssh, &QProcess::errorOccurred, this, [this, ssh](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                end({LinkStatus::Unreachable, Text::tr("ssh could not be started: %1").arg(ssh->errorString())});
        });
        ssh->start(program, *arguments);
    }

    /// What came before the end is delivered first.
    void end(const LinkState& fault) {
        m_fault = m_fault.value_or(fault);
        read();
    }

    void read() {
        // A process's output cannot be held back, as a socket's is.
        if (m_device != nullptr && (m_lines.hasOverflowed() || m_device->bytesAvailable() > 2 * kLongestLine))
            return m_lose({LinkStatus::Unreachable, Text::tr("The miner sent more than Headframe takes.")});
        if (m_awaitsOwner)
            return;
        const auto batch = std::make_shared<std::vector<MinerMessage>>();
        size_t lines = 0;
        for (; m_device != nullptr && lines < kMostMessagesAtOnce; ++lines) {
            const std::optional<QByteArray> line = m_lines.next(*m_device);
            if (!line)
                break;
            // What is no message is the greeting of a login script.
            if (std::optional<MinerMessage> message = parseMinerLine(*line))
                batch->push_back(std::move(*message));
        }
        m_awaitsOwner = lines > 0 || m_lines.hasOverflowed();
        if (!batch->empty())
            m_deliver(batch);
        else if (m_awaitsOwner)
            noteTaken(lines);
        else if (m_fault)
            m_lose(*m_fault);
    }

    const std::function<void(Batch)> m_deliver;
    const std::function<void(LinkState)> m_lose;
    QIODevice* m_device = nullptr;
    LineReader m_lines;
    QByteArray m_errors;
    bool m_awaitsOwner = false;
    std::optional<LinkState> m_fault;
};

Link::Link(Handlers handlers) : m_handlers(std::move(handlers)), m_thread(sharedThread()) {}

Link::~Link() {
    close();
}

void Link::open(const MinerAddress& address) {
    close();
    const auto isOpen = [this, closings = m_closings] { return closings == m_closings; };
    const auto deliver = [this, isOpen](const Connection::Batch& batch) {
        for (MinerMessage& message : *batch) {
            if (isOpen())
                m_handlers.take(message);
        }
        if (isOpen())
            QMetaObject::invokeMethod(m_connection, [to = m_connection, size = batch->size()] { to->noteTaken(size); });
    };
    const auto lose = [this, isOpen](const LinkState& fault) {
        if (isOpen())
            m_handlers.lose(fault);
    };
    m_connection = new Connection(m_mailbox.sender().forward(deliver), m_mailbox.sender().forward(lose));
    m_connection->moveToThread(m_thread.get());
    QMetaObject::invokeMethod(m_connection, [to = m_connection, address] { to->open(address); });
}

void Link::close() {
    ++m_closings;
    if (m_connection != nullptr)
        std::exchange(m_connection, nullptr)->deleteLater();
}

void Link::write(ClientMessage message) {
    if (m_connection != nullptr)
        QMetaObject::invokeMethod(m_connection, [to = m_connection, sent = std::move(message)] { to->write(sent); });
}

} // namespace headframe
