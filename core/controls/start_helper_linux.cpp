#include "core/controls/installation.h"
#include "core/controls/start_helper.h"

#include <QFileInfo>
#include <QLocalSocket>

#include <csignal>
#include <thread>

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace headframe {
namespace {

/// That of packaging/systemd/headframe-power.socket.
const QString serviceSocket = "/run/headframe-power.socket";
const QString pkexec = "/usr/bin/pkexec";

/// Gives 0 or the error's number. Not a QProcess, whose end kills the child before that has restored anything.
int spawn(const QStringList& command, int descriptor) {
    QByteArrayList words;
    for (const QString& word : command)
        words << QFile::encodeName(word);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](QByteArray& word) { return word.data(); });
    char* noEnvironment[] = {nullptr};

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_adddup2(&actions, descriptor, standard);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    // What is sent to the miner's whole process group must not reach the helper.
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    pid_t child = 0;
    const int error = posix_spawn(&child, arguments[0], &actions, &attributes, arguments.data(), noEnvironment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error == 0)
        std::thread([child] { TEMP_FAILURE_RETRY(waitpid(child, nullptr, 0)); }).detach();
    return error;
}

} // namespace

HelperStarter commandStarter(const QStringList& command) {
    return [command](QObject* parent, const HelperStarted& started) {
        int ends[2];
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
            return started(fail(Text::tr("Cannot start the power helper: %1.").arg(qt_error_string())));
        auto* socket = new QLocalSocket(parent);
        socket->setSocketDescriptor(ends[0]);
        const int error = spawn(command, ends[1]);
        close(ends[1]);
        if (error != 0)
            return started(fail(Text::tr("Cannot start %1: %2.").arg(command.front(), qt_error_string(error))));
        started(socket);
    };
}

void startPowerHelper(QObject* parent, const HelperStarted& started) {
    if (const Result<> installed = checkPowerHelperInstalled(); !installed)
        return started(tl::unexpected(installed.error()));
    if (geteuid() == 0)
        return commandStarter({powerHelperPath()})(parent, started);
    auto* socket = new QLocalSocket(parent);
    socket->connectToServer(serviceSocket);
    if (socket->state() == QLocalSocket::ConnectedState)
        return started(socket);
    if (!QFileInfo::exists(pkexec))
        return started(fail(Text::tr("The power helper is started through polkit. Install the package pkexec.")));
    // Its own prompt would write into the live table.
    commandStarter({pkexec, "--disable-internal-agent", powerHelperPath()})(parent, started);
}

} // namespace headframe
