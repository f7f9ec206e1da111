// The lock is a listening socket in the abstract namespace. Whoever connects learns from the kernel whose it is, and
// nothing is ever read or written.

#include "core/system/machine_lock.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <atomic>

#include <pthread.h>
#include <pwd.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace headframe {
namespace {

/// Each descriptor plus one, for the child of a driver that forks and runs no other program.
std::array<std::atomic<int>, 512> heldSockets;

void closeInChild() {
    for (std::atomic<int>& slot : heldSockets) {
        if (const int held = slot.exchange(0); held > 0)
            close(held - 1);
    }
}

void replaceHeld(int before, int after) {
    std::ignore = std::ranges::any_of(heldSockets, [&](std::atomic<int>& slot) {
        int expected = before;
        return slot.compare_exchange_strong(expected, after);
    });
}

class Socket : public MachineLock {
public:
    Socket() : m_descriptor(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)) {
        [[maybe_unused]] static const int registered = pthread_atfork(nullptr, nullptr, closeInChild);
        replaceHeld(0, m_descriptor + 1);
    }
    ~Socket() override {
        replaceHeld(m_descriptor + 1, 0);
        close(m_descriptor);
    }
    Q_DISABLE_COPY_MOVE(Socket)

    int descriptor() const { return m_descriptor; }

    /// `call` is `bind` or `connect`.
    bool attach(decltype(&connect) call, const QString& name) const {
        sockaddr_un address{.sun_family = AF_UNIX};
        const QByteArray path = name.toUtf8().left(sizeof address.sun_path - 1);
        std::ranges::copy(path, &address.sun_path[1]);
        const auto length = static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + 1 + path.size());
        return call(m_descriptor, reinterpret_cast<const sockaddr*>(&address), length) == 0;
    }

    void tend() const override {
        constexpr int mostAtOnce = 256;
        for (int count = 0; count < mostAtOnce; ++count) {
            const int caller = accept4(m_descriptor, nullptr, nullptr, SOCK_CLOEXEC);
            if (caller < 0)
                return;
            close(caller);
        }
    }

private:
    int m_descriptor;
};

QByteArray processFile(qint64 processId, const char* name) {
    QFile file(QString("/proc/%1/%2").arg(processId).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.read(8192) : QByteArray();
}

qint64 parentOf(qint64 processId) {
    // It follows the name, which may itself hold spaces and brackets, and the state.
    const QByteArray line = processFile(processId, "stat");
    return line.mid(line.lastIndexOf(')') + 1).trimmed().split(' ').value(1).toLongLong();
}

/// Of the arguments only the command, since the others can hold a wallet.
QString programOf(qint64 processId) {
    const QStringList arguments = QString::fromUtf8(processFile(processId, "cmdline")).split(QChar::Null);
    QStringList words{QString::fromUtf8(processFile(processId, "comm")).trimmed()};
    if (arguments.value(1).contains(QRegularExpression("^[a-z]{1,16}$")))
        words << arguments[1];
    if (arguments.contains("--service"))
        words << "--service";
    return words.join(u' ');
}

QString userName(uid_t user) {
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> texts{};
    getpwuid_r(user, &entry, texts.data(), texts.size(), &found);
    return found ? QString::fromLocal8Bit(found->pw_name) : QString::number(user);
}

} // namespace

std::unique_ptr<MachineLock> MachineLock::tryTake(const QString& name) {
    auto lock = std::make_unique<Socket>();
    if (!lock->attach(bind, name))
        return errno == EADDRINUSE ? nullptr : std::make_unique<MachineLock>();
    listen(lock->descriptor(), SOMAXCONN);
    return lock;
}

LockHolder MachineLock::holderOf(const QString& name) {
    const Socket caller;
    ucred peer{};
    socklen_t size = sizeof peer;
    if (!caller.attach(connect, name) || getsockopt(caller.descriptor(), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0)
        return {};
    const QString program = programOf(peer.pid);
    const qint64 parent = parentOf(peer.pid);
    return {peer.pid, !program.isEmpty() && programOf(parent) == program ? parent : peer.pid, program,
            userName(peer.uid)};
}

bool isProcessRunning(qint64 processId) {
    // It goes with the memory, before the sockets close.
    return !processFile(processId, "cmdline").isEmpty();
}

} // namespace headframe
