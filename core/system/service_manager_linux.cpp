#include "core/system/service_manager.h"

#include <algorithm>
#include <cstddef>

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

namespace headframe {

// The protocol is one datagram, and systemd promises to keep it, which spares every system a link to libsystemd.
void notifyServiceManager(const QByteArray& lines) {
    QByteArray path = qgetenv("NOTIFY_SOCKET");
    sockaddr_un address{.sun_family = AF_UNIX};
    if (path.isEmpty() || path.size() >= qsizetype(sizeof address.sun_path))
        return;
    if (path.startsWith('@'))
        path[0] = '\0';
    std::ranges::copy(path, address.sun_path);
    const int sender = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (sender < 0)
        return;
    sendto(sender, lines.constData(), lines.size(), MSG_DONTWAIT | MSG_NOSIGNAL, reinterpret_cast<sockaddr*>(&address),
           socklen_t(offsetof(sockaddr_un, sun_path) + path.size()));
    close(sender);
}

// WATCHDOG_PID is not checked: it names the supervising parent, for which this process speaks.
std::optional<std::chrono::microseconds> watchdogTimeout() {
    const qint64 microseconds = qgetenv("WATCHDOG_USEC").toLongLong();
    return microseconds > 0 ? std::optional(std::chrono::microseconds(microseconds)) : std::nullopt;
}

bool printsToJournal() {
    struct stat output{};
    return fstat(STDOUT_FILENO, &output) == 0 &&
           qgetenv("JOURNAL_STREAM") == QByteArray::number(output.st_dev) + ':' + QByteArray::number(output.st_ino);
}

} // namespace headframe
