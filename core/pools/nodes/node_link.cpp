#include "core/pools/nodes/node_link.h"

#include "core/types/utilities/units.h"

#include <QDir>
#include <QFile>
#include <QTimer>

namespace headframe {
namespace {

constexpr std::chrono::milliseconds kFullQueuePause{50};

/// Bitcoin Core and its forks queue few calls (16, in most), and all wait while a new block is checked. So with many
/// rigs this is ordinary, and soon over.
bool saysQueueIsFull(const HttpReply& reply) {
    return reply.status >= 500 && reply.body.startsWith("Work queue depth exceeded");
}

/// Read for every request, because a node writes a new cookie each time that it starts.
tl::expected<QString, Failure> readCookie(const QString& path) {
    constexpr qint64 longest = 500;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return tl::unexpected(Failure{Text::tr("The cookie file %1 cannot be read. Start the node, which writes it, "
                                               "and check the path and its permissions.")
                                          .arg(printable(path))});
    const QString cookie = QString::fromUtf8(file.read(longest)).trimmed();
    // Whatever is read here is sent to the node, so some other file must not pass for a cookie.
    if (!file.atEnd() || !cookie.contains(u':') || cookie.contains(u'\n'))
        return tl::unexpected(
            Failure{Text::tr("%1 is not a cookie file. Choose the file named .cookie in the node's data folder.")
                        .arg(printable(path)),
                    true});
    return cookie;
}

} // namespace

NodeLink::NodeLink(const Endpoint& endpoint, const QString& cookieFile, HttpLogin login)
    : m_endpoint(endpoint), m_cookieFile(cookieFile.trimmed()), m_login(login), m_client(endpoint) {
    if (m_cookieFile.startsWith("~/"))
        m_cookieFile.replace(0, 1, QDir::homePath());
}

void NodeLink::send(HttpRequest request, const Done& done) {
    request.user = m_endpoint.user;
    request.password = m_endpoint.password;
    request.login = m_login;
    if (!m_cookieFile.isEmpty()) {
        const auto cookie = readCookie(m_cookieFile);
        if (!cookie)
            return later({}, [done, failure = cookie.error()] { done(tl::unexpected(failure)); });
        request.user = cookie->section(u':', 0, 0);
        request.password = cookie->section(u':', 1);
    }
    enqueue(request, QDeadlineTimer(request.timeout), done);
}

void NodeLink::enqueue(const HttpRequest& request, QDeadlineTimer deadline, const Done& done) {
    m_client.send(request, [this, request, deadline, done](const HttpOutcome& reply) {
        if (!reply || !saysQueueIsFull(*reply))
            done(reply);
        else if (deadline.hasExpired())
            done(tl::unexpected(
                Failure{Text::tr("The node's queue of calls stays full. Check what else is calling it.")}));
        else
            later(kFullQueuePause, [this, request, deadline, done] { enqueue(request, deadline, done); });
    });
}

void NodeLink::later(std::chrono::milliseconds wait, const std::function<void()>& call) {
    QTimer::singleShot(wait, &m_client, [call, wanted = std::weak_ptr(m_uncancelled)] {
        if (!wanted.expired())
            call();
    });
}

void NodeLink::cancelAll() {
    m_client.cancelAll();
    m_uncancelled = std::make_shared<bool>();
}

} // namespace headframe
