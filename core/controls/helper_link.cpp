#include "core/controls/helper_link.h"

#include "core/types/utilities/units.h"

#include <QLocalSocket>

namespace headframe {

HelperLink::HelperLink(const HelperStarter& start, Hooks hooks) : m_hooks(std::move(hooks)) {
    const auto begin = [this, start] { start(this, [this](const Result<QLocalSocket*>& socket) { adopt(socket); }); };
    QMetaObject::invokeMethod(this, begin, Qt::QueuedConnection);
}

HelperLink::~HelperLink() {
    if (m_socket)
        m_socket->disconnect(this);
}

void HelperLink::send(const PowerRequest& request) {
    m_unanswered.push_back(request);
    m_socket->write(toLine(request));
}

void HelperLink::adopt(const Result<QLocalSocket*>& socket) {
    if (!socket)
        return m_hooks.ended(socket.error());
    m_socket = *socket;
    connect(m_socket, &QLocalSocket::readyRead, this, &HelperLink::readLines);
    connect(m_socket, &QLocalSocket::disconnected, this, &HelperLink::end);
    readLines();
}

void HelperLink::readLines() {
    while (m_socket->canReadLine()) {
        const QByteArray line = m_socket->readLine();
        const std::optional<PowerReply> reply = parsePowerReply(line);
        if (!reply) {
            if (m_complaint.isEmpty())
                m_complaint = printable(QString::fromUtf8(line).trimmed());
        } else if (!std::exchange(m_isReady, true)) {
            m_hooks.ready(reply->error);
        } else if (!m_unanswered.empty()) {
            const PowerRequest request = m_unanswered.front();
            m_unanswered.pop_front();
            m_hooks.answered(request, *reply);
        }
    }
}

void HelperLink::end() {
    if (m_isReady)
        m_hooks.ended({Text::tr("The power helper ended unexpectedly.")});
    else if (m_complaint.isEmpty())
        m_hooks.ended({Text::tr("The power helper did not start.")});
    else
        m_hooks.ended({Text::tr("The power helper did not start (%1).").arg(m_complaint)});
}

} // namespace headframe
