#include "core/platform/terminal.h"

#include <QByteArray>

#include <windows.h>

namespace headframe {
namespace {

class Console : public Terminal {
public:
    Console(HANDLE output, DWORD originalMode) : m_output(output), m_originalMode(originalMode) {}
    ~Console() override { SetConsoleMode(m_output, m_originalMode); }
    Q_DISABLE_COPY_MOVE(Console)

    QSize size() const override {
        CONSOLE_SCREEN_BUFFER_INFO screen{};
        if (!GetConsoleScreenBufferInfo(m_output, &screen))
            return {};
        return {screen.srWindow.Right - screen.srWindow.Left + 1, screen.srWindow.Bottom - screen.srWindow.Top + 1};
    }

private:
    HANDLE m_output;
    DWORD m_originalMode;
};

} // namespace

std::unique_ptr<Terminal> openTerminal() {
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    // Consoles before Windows 10 refuse the mode.
    if (qgetenv("TERM") == "dumb" || !GetConsoleMode(output, &mode) ||
        !SetConsoleMode(output, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING))
        return nullptr;
    return std::make_unique<Console>(output, mode);
}

} // namespace headframe
