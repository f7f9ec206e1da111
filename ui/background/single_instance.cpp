#include "ui/background/single_instance.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocalSocket>
#include <QStandardPaths>

namespace headframe {

SingleInstance::SingleInstance(const QString& stateFolder) : m_lock(stateFolder + "/window.lock") {
    QDir().mkpath(stateFolder);
    // A socket's path must be short, which the folder's need not be.
    const QByteArray digest = QCryptographicHash::hash(stateFolder.toUtf8(), QCryptographicHash::Sha256);
    m_socketName = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/headframe-" +
                   QString::fromLatin1(digest.toHex().left(12));
    // For a lock that names no process, because its writer was killed. The system keeps a live one from being removed.
    m_lock.setStaleLockTime(std::chrono::seconds(1));
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        delete m_server.nextPendingConnection();
        emit startedAgain();
    });
}

bool SingleInstance::claim() {
    constexpr int attempts = 25;
    constexpr int attemptMilliseconds = 200;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        QLocalSocket first;
        first.connectToServer(m_socketName);
        if (first.waitForConnected(attemptMilliseconds))
            break;
        // A folder that cannot be written is reported elsewhere, and is no reason to refuse to open. A dead window's
        // lock cannot be removed from it.
        if (m_lock.tryLock(attempt == 0 ? 0 : attemptMilliseconds) || m_lock.error() != QLockFile::LockFailedError ||
            !QFileInfo(QFileInfo(m_lock.fileName()).path()).isWritable()) {
            QLocalServer::removeServer(m_socketName);
            m_server.listen(m_socketName);
            return true;
        }
    }
    return false;
}

} // namespace headframe
