#include "core/controls/helper/power_helper.h"

#include <csignal>

#include <poll.h>
#include <sys/signalfd.h>
#include <unistd.h>

namespace headframe {

Result<MinerChannel> openMinerChannel(const QStringList& arguments) {
    if (!arguments.isEmpty())
        return fail(Text::tr("Headframe starts this helper by itself. Its only option is --restore."));
    // No signal that can be caught may end the helper before it has restored.
    sigset_t endings;
    sigemptyset(&endings);
    for (const int signal : {SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM})
        sigaddset(&endings, signal);
    sigprocmask(SIG_BLOCK, &endings, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
    const int ending = signalfd(-1, &endings, SFD_CLOEXEC);
    if (ending < 0)
        return fail(Text::tr("Cannot watch for signals: %1.").arg(qt_error_string()));

    const auto isReady = [ending](int descriptor, short event) {
        pollfd watched[] = {{ending, POLLIN, 0}, {descriptor, event, 0}};
        return TEMP_FAILURE_RETRY(poll(watched, 2, -1)) > 0 && watched[0].revents == 0;
    };
    const auto read = [isReady] {
        QByteArray bytes(kLongestPowerRequest, 0);
        const ssize_t count = isReady(STDIN_FILENO, POLLIN) ? ::read(STDIN_FILENO, bytes.data(), bytes.size()) : 0;
        return bytes.first(std::max<ssize_t>(count, 0));
    };
    const auto write = [isReady](const QByteArray& bytes) {
        for (QByteArrayView rest = bytes; !rest.isEmpty() && isReady(STDOUT_FILENO, POLLOUT);) {
            const ssize_t count = ::write(STDOUT_FILENO, rest.data(), std::min<qsizetype>(rest.size(), PIPE_BUF));
            rest = rest.sliced(count < 0 ? rest.size() : count);
        }
    };
    return MinerChannel{read, write};
}

} // namespace headframe
