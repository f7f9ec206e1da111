#include "tests/service/loopback_sshd.h"

#include <QStandardPaths>
#include <QTcpServer>
#include <QTest>

#include <csignal>

#include <pwd.h>
#include <unistd.h>

namespace headframe::test {
namespace {

QString unpackedOrInstalled(const QString& path) {
    for (const QString& candidate : {HEADFRAME_SSHD_PACKAGE + path, path}) {
        if (QFileInfo::exists(candidate))
            return candidate;
    }
    return {};
}

QString sshdProgram() {
    return unpackedOrInstalled("/usr/sbin/sshd");
}

/// It gives sshd a list of users of the test's own, so that no real home or login script is involved.
QString nssWrapper() {
    return unpackedOrInstalled("/usr/lib/" HEADFRAME_LIBRARY_ARCHITECTURE "/libnss_wrapper.so");
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
}

void killWithDescendants(qint64 process) {
    const QByteArray children = contentsOf(QString("/proc/%1/task/%1/children").arg(process));
    kill(static_cast<pid_t>(process), SIGKILL);
    for (const QByteArray& child : children.split(' ')) {
        if (child.toLongLong() > 0)
            killWithDescendants(child.toLongLong());
    }
}

} // namespace

QString LoopbackSshd::whatIsMissing() {
    if (QStandardPaths::findExecutable("ssh").isEmpty() || sshdProgram().isEmpty() || nssWrapper().isEmpty())
        return "This needs ssh, and sshd with nss_wrapper: build the target sshd.";
    return {};
}

LoopbackSshd::LoopbackSshd(const QString& dataHome) {
    if (QTcpServer probe; probe.listen(QHostAddress::LocalHost))
        m_port = probe.serverPort();
    const QByteArray root = m_files.path().toUtf8();
    const QByteArray port = QByteArray::number(m_port);
    const QByteArray user = getpwuid(getuid())->pw_name;
    const QByteArray group = QByteArray::number(getgid());
    m_files.write(
        {}, {{"known_hosts", "[127.0.0.1]:" + port + ' ' + makeKey("host_key")},
             {"authorized_keys", makeKey("user_key")},
             {"passwd", user + ":x:" + QByteArray::number(getuid()) + ':' + group + "::" + root +
                            ":/bin/sh\nsshd:x:65534:65534::/run/sshd:/usr/sbin/nologin"},
             {"group", "owner:x:" + group + ':'},
             {"sshd_config", "ListenAddress 127.0.0.1:" + port + "\nHostKey " + root +
                                 "/host_key\nAuthorizedKeysFile " + root +
                                 "/authorized_keys\nPidFile none\nStrictModes no\nPasswordAuthentication no\n"
                                 "KbdInteractiveAuthentication no\nSetEnv \"PATH=" +
                                 root + "/bin\" \"XDG_DATA_HOME=" + dataHome.toUtf8() +
                                 "\" \"HEADFRAME_SERVICE_FOLDER=" + root + "/no-service\""},
             {"ssh_config", "HostName 127.0.0.1\nPort " + port + "\nIdentityFile " + root +
                                "/user_key\nUserKnownHostsFile " + root +
                                "/known_hosts\nGlobalKnownHostsFile /dev/null\nIdentitiesOnly yes\nIdentityAgent none\n"
                                "StrictHostKeyChecking no\nLogLevel QUIET\nRequestTTY force\nRemoteCommand false\n"
                                "PermitLocalCommand yes\nLocalCommand touch " +
                                root + "/local-command-ran"},
             {"client/ssh", "#!/bin/sh\nexec '" + QStandardPaths::findExecutable("ssh").toUtf8() + "' -F '" + root +
                                "/ssh_config' \"$@\""},
             {"bin/headframe-cli",
              "#!/bin/sh\nprintf 'A login script says hello.'\nexec '" + qgetenv("HEADFRAME_CLI") + "' \"$@\""}});
    for (const char* script : {"client/ssh", "bin/headframe-cli"})
        QFile::setPermissions(m_files.path(script), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    // As root it insists on this empty folder.
    if (getuid() == 0)
        QDir().mkpath("/run/sshd");

    QProcessEnvironment environment;
    environment.insert("LD_PRELOAD", nssWrapper());
    environment.insert("NSS_WRAPPER_PASSWD", m_files.path("passwd"));
    environment.insert("NSS_WRAPPER_GROUP", m_files.path("group"));
    m_server.setProcessEnvironment(environment);
    start();
    qputenv("PATH", root + "/client:" + m_pathBefore);
}

LoopbackSshd::~LoopbackSshd() {
    stop();
    qputenv("PATH", m_pathBefore);
}

QByteArray LoopbackSshd::makeKey(const QString& name) const {
    QFile::remove(m_files.path(name));
    QProcess::execute("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-C", "", "-f", m_files.path(name)});
    return contentsOf(m_files.path(name + ".pub"));
}

void LoopbackSshd::start() {
    const QString log = m_files.path("sshd.log");
    QFile::remove(log);
    m_server.start(sshdProgram(), {"-D", "-E", log, "-f", m_files.path("sshd_config")});
    const auto listens = [&] { return contentsOf(log).contains("Server listening"); };
    if (!QTest::qWaitFor([&] { return listens() || m_server.state() == QProcess::NotRunning; }, 60'000) || !listens())
        throw std::runtime_error((contentsOf(log) + m_server.readAllStandardError()).toStdString());
}

void LoopbackSshd::stop() {
    if (m_server.state() == QProcess::NotRunning)
        return;
    killWithDescendants(m_server.processId());
    m_server.waitForFinished();
}

void LoopbackSshd::changeHostKey() {
    stop();
    makeKey("host_key");
    start();
}

} // namespace headframe::test
