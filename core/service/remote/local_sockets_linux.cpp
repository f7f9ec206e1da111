#include "core/service/remote/local_sockets.h"
#include "core/service/remote/socket_files.h"

#include <QDir>
#include <QLocalServer>
#include <QLocalSocket>

#include <fcntl.h>
#include <pwd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

namespace headframe {
namespace {

/// A socket's path holds 107 bytes and a folder's may be longer, so the folder is named by its descriptor.
class OpenFolder {
public:
    explicit OpenFolder(const QString& file)
        : m_descriptor(open(QFile::encodeName(QFileInfo(file).path()).constData(), O_PATH | O_DIRECTORY | O_CLOEXEC)) {}
    ~OpenFolder() { close(m_descriptor); }
    Q_DISABLE_COPY_MOVE(OpenFolder)

    QString shortPath(const QString& name) const { return QString("/proc/self/fd/%1/%2").arg(m_descriptor).arg(name); }

private:
    int m_descriptor;
};

} // namespace

namespace socket_files {

QString serviceFolder() {
    return qEnvironmentVariable("HEADFRAME_SERVICE_FOLDER", "/run/headframe");
}

bool ownsServiceFolder() {
    const QFileInfo folder(serviceFolder());
    return folder.isDir() && folder.ownerId() == geteuid();
}

Result<std::shared_ptr<void>> listen(QLocalServer& server, const QString& file, bool forGroup) {
    const auto folder = std::make_shared<OpenFolder>(file);
    const QByteArray path = folder->shortPath(QFileInfo(file).fileName()).toUtf8();
    // It gets its name only once it listens, or a miner that starts just then would remove it as dead.
    const QByteArray early = path + ".new";
    sockaddr_un address{.sun_family = AF_UNIX};
    qstrncpy(static_cast<char*>(address.sun_path), early.constData(), sizeof address.sun_path);
    unlink(early.constData());
    const int descriptor = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (bind(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        chmod(early.constData(), forGroup ? 0660 : 0600) != 0 || ::listen(descriptor, SOMAXCONN) != 0 ||
        rename(early.constData(), path.constData()) != 0 || !server.listen(descriptor)) {
        const QString cause = qt_error_string();
        close(descriptor);
        unlink(early.constData());
        return fail(Text::tr("The socket %1 cannot be opened: %2.").arg(file, cause));
    }
    return std::shared_ptr<void>(nullptr, [folder, path](void*) { unlink(path.constData()); });
}

void connect(QLocalSocket& socket, const QString& file) {
    socket.connectToServer(OpenFolder(file).shortPath(QFileInfo(file).fileName()));
}

} // namespace socket_files

QString peerUser(const QLocalSocket& socket) {
    ucred peer{};
    socklen_t size = sizeof peer;
    if (getsockopt(static_cast<int>(socket.socketDescriptor()), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0)
        return {};
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> texts{};
    getpwuid_r(peer.uid, &entry, texts.data(), texts.size(), &found);
    return found != nullptr ? QString::fromLocal8Bit(entry.pw_name) : QString("UID %1").arg(peer.uid);
}

} // namespace headframe
