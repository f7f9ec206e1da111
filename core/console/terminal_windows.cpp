#include "core/console/terminal.h"

#include "core/console/output_queue.h"

#include <windows.h>

namespace headframe {
namespace {

class Console : public Terminal {
public:
    Console(HANDLE output, DWORD originalMode) : m_output(output), m_originalMode(originalMode) {}
    ~Console() override {
        // What is still queued needs the mode.
        if (awaitOutput(lastOutputWait))
            SetConsoleMode(m_output, m_originalMode);
    }
    Q_DISABLE_COPY_MOVE(Console)

    QSize size() const override {
        // The question would wait behind a write that the owner holds up by selecting text.
        if (unwrittenBytes(Stream::Output) > 0)
            return m_size;
        CONSOLE_SCREEN_BUFFER_INFO screen{};
        const SMALL_RECT& window = screen.srWindow;
        m_size = GetConsoleScreenBufferInfo(m_output, &screen)
                     ? QSize(window.Right - window.Left + 1, window.Bottom - window.Top + 1)
                     : QSize();
        return m_size;
    }

private:
    HANDLE m_output;
    DWORD m_originalMode;
    mutable QSize m_size;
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
