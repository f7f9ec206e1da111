#include "core/pools/transport/line_socket.h"

#include "core/pools/transport/transfer.h"

namespace headframe {
namespace {

constexpr qsizetype kLargestBacklogBytes = 4 << 20;
/// A flood yields to the event loop after this many reads.
constexpr int kReadsAtOnce = 16;

} // namespace

struct LineSocket::Link {
    explicit Link(const Endpoint& endpoint) : transfer(loop, endpoint, Transfer::Purpose::RawConnection) {}
    ~Link() {
        // Before libcurl closes the socket that they watch.
        if (readable) {
            readable->setEnabled(false);
            writable->setEnabled(false);
        }
    }

    CurlLoop loop;
    Transfer transfer;
    LaterPtr<QSocketNotifier> readable;
    LaterPtr<QSocketNotifier> writable;
};

LineSocket::LineSocket(const Endpoint& endpoint, QObject* parent)
    : QObject(parent), m_link(std::make_unique<Link>(endpoint)) {
    m_link->loop.setParent(this);
    m_link->transfer.start([this](const std::optional<Failure>& failure) {
        // Queued, so that closing never destroys the loop's notifier inside its own event.
        QMetaObject::invokeMethod(
            this,
            [this, failure] {
                if (m_link)
                    failure ? abort(*failure) : onConnected();
            },
            Qt::QueuedConnection);
    });
}

LineSocket::~LineSocket() = default;

void LineSocket::onConnected() {
    curl_socket_t socket = CURL_SOCKET_BAD;
    curl_easy_getinfo(m_link->transfer.handle(), CURLINFO_ACTIVESOCKET, &socket);
    if (socket == CURL_SOCKET_BAD) {
        close();
        emit hungUp();
        return;
    }
    m_link->readable.reset(new QSocketNotifier(static_cast<qintptr>(socket), QSocketNotifier::Read, this));
    m_link->writable.reset(new QSocketNotifier(static_cast<qintptr>(socket), QSocketNotifier::Write, this));
    m_link->writable->setEnabled(false);
    connect(m_link->readable.get(), &QSocketNotifier::activated, this, &LineSocket::read);
    connect(m_link->writable.get(), &QSocketNotifier::activated, this, &LineSocket::write);
    emit connected();
    // TLS may already hold data that the socket will not announce again.
    read();
}

void LineSocket::send(const QByteArray& line) {
    if (!m_link || !m_link->writable)
        return;
    m_outgoing += line + '\n';
    if (m_outgoing.size() > kLargestBacklogBytes)
        abort({Text::tr("The pool has stopped reading what is sent to it. If this goes on, choose another pool.")});
    else if (!m_link->writable->isEnabled())
        write();
}

void LineSocket::close() {
    m_link.reset();
}

void LineSocket::read() {
    std::array<char, 16 * 1024> chunk{};
    for (int reads = 0; m_link; ++reads) {
        if (reads == kReadsAtOnce) {
            QTimer::singleShot(0, this, &LineSocket::read);
            return;
        }
        size_t size = 0;
        const CURLcode code = curl_easy_recv(m_link->transfer.handle(), chunk.data(), chunk.size(), &size);
        if (code == CURLE_AGAIN)
            return;
        const bool ended = code != CURLE_OK || size == 0;
        // A pool's last words before it hangs up often lack their line ending.
        m_incoming.append(ended ? QByteArrayView("\n") : QByteArrayView(chunk.data(), static_cast<qsizetype>(size)));
        while (const auto line = m_link ? m_incoming.takeLine() : std::nullopt)
            emit lineReceived(*line);
        if (m_link && m_incoming.overflowed()) {
            abort(
                {Text::tr(
                     "The pool sent a line of more than %1 KiB. Check that the Pool URL and port are a mining pool's.")
                     .arg(limits::kLineBytes / 1024)});
        } else if (m_link && ended) {
            close();
            emit hungUp();
        }
    }
}

void LineSocket::write() {
    CURLcode code = CURLE_OK;
    while (!m_outgoing.isEmpty() && code == CURLE_OK) {
        size_t sent = 0;
        code = curl_easy_send(m_link->transfer.handle(), m_outgoing.constData(), static_cast<size_t>(m_outgoing.size()),
                              &sent);
        m_outgoing.remove(0, static_cast<qsizetype>(sent));
    }
    m_link->writable->setEnabled(code == CURLE_AGAIN);
    // Reading reports a broken connection, after whatever the other side still had to say.
    if (code != CURLE_OK && code != CURLE_AGAIN)
        QTimer::singleShot(0, this, &LineSocket::read);
}

void LineSocket::abort(const Failure& failure) {
    close();
    emit failed(failure);
}

} // namespace headframe
