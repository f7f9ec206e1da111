#include "core/service/remote/local_sockets.h"
#include "core/service/remote/socket_files.h"
#include "core/storage/whole_file.h"
#include "core/system/windows_api.h"

#include <QFile>
#include <QLocalServer>
#include <QLocalSocket>
#include <QUuid>

#include <array>

namespace headframe {

namespace socket_files {

QString serviceFolder() {
    return {};
}

bool ownsServiceFolder() {
    return false;
}

Result<std::shared_ptr<void>> listen(QLocalServer& server, const QString& file, bool /*forGroup*/) {
    // All users share the names of pipes, so this one cannot be guessed and taken first.
    const QString pipe = "headframe-" + QUuid::createUuid().toString(QUuid::Id128);
    server.setSocketOptions(QLocalServer::UserAccessOption);
    if (!server.listen(pipe))
        return fail(Text::verbatim(server.errorString()));
    if (const Result<> written = writeWholeFile(file, {pipe.toUtf8()}, Readers::OwnerOnly); !written) {
        server.close();
        return tl::unexpected(written.error());
    }
    return std::shared_ptr<void>(nullptr, [file](void*) { QFile::remove(file); });
}

void connect(QLocalSocket& socket, const QString& file) {
    QFile named(file);
    socket.connectToServer(named.open(QIODevice::ReadOnly) ? QString::fromLatin1(named.read(100)) : QString());
}

} // namespace socket_files

QString peerUser(const QLocalSocket& /*socket*/) {
    // Only this user can open the pipe.
    std::array<wchar_t, 257> name{};
    DWORD size = name.size();
    return GetUserNameW(name.data(), &size) ? QString::fromWCharArray(name.data()) : QString();
}

} // namespace headframe
