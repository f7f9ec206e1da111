#include "core/console/terminal.h"

#include <QByteArray>

#include <sys/ioctl.h>
#include <unistd.h>

namespace headframe {
namespace {

class Tty : public Terminal {
public:
    QSize size() const override {
        if (const pid_t foreground = tcgetpgrp(STDOUT_FILENO); foreground > 0 && foreground != getpgrp())
            return {};
        // A serial line does not know its size.
        winsize window{};
        const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0;
        return known ? QSize(window.ws_col, window.ws_row) : QSize(80, 24);
    }
};

} // namespace

std::unique_ptr<Terminal> openTerminal() {
    const QByteArray kind = qgetenv("TERM");
    return isatty(STDOUT_FILENO) != 0 && !kind.isEmpty() && kind != "dumb" ? std::make_unique<Tty>() : nullptr;
}

} // namespace headframe
