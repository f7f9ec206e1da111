#pragma once

#include "tests/support/file_tree.h"

#include <QProcess>

namespace headframe::test {

/// A real sshd on loopback, with keys of its own. While it lives, `ssh` on this process's PATH reads a configuration
/// that sends every host name there, and that would accept any host key. Commands at the far end find `HEADFRAME_CLI`
/// on their PATH, and have no XDG_RUNTIME_DIR.
class LoopbackSshd {
public:
    /// What this computer lacks for it, for QSKIP, or empty.
    static QString whatIsMissing();

    /// `dataHome` is the XDG_DATA_HOME of the miner that is to be reached. Throws if sshd does not come up.
    explicit LoopbackSshd(const QString& dataHome);
    ~LoopbackSshd();
    Q_DISABLE_COPY_MOVE(LoopbackSshd)

    static QString host() { return "garage"; }
    quint16 port() const { return m_port; }
    /// Has `known_hosts`, `authorized_keys` and the far end's `bin/headframe-cli`.
    const FileTree& files() const { return m_files; }

    /// Ends the server and its connections.
    void stop();
    void start();
    /// As after the rig was set up anew.
    void changeHostKey();

private:
    QByteArray makeKey(const QString& name) const;

    FileTree m_files;
    const QByteArray m_pathBefore = qgetenv("PATH");
    quint16 m_port = 0;
    QProcess m_server;
};

} // namespace headframe::test
