#include "core/supervision/crash_ledger.h"
#include "core/supervision/end_requests.h"
#include "core/supervision/supervision.h"
#include "core/system/windows_api.h"

#include <csignal>
#include <thread>

namespace headframe {
namespace {

/// packaging/windows/installer.nsi finds the programs of one folder by this class, with that folder as the title.
constexpr auto windowClass = L"HeadframeEndRequests";

void askToEnd() {
    // Windows forgets a signal's handler as it calls it, so a second signal would end the process on the spot.
    static std::atomic<bool> asked = false;
    supervision::noteQuit();
    if (!asked.exchange(true))
        std::raise(SIGTERM);
}

/// For the requests after whose answer Windows ends the process.
void askToEndAndWait() {
    askToEnd();
    std::this_thread::sleep_for(supervision::timeToQuit);
}

BOOL WINAPI onConsoleEvent(DWORD event) {
    // The C library makes SIGINT of this one.
    if (event == CTRL_C_EVENT)
        return FALSE;
    askToEndAndWait();
    return TRUE;
}

LRESULT CALLBACK onMessage(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_CLOSE)
        askToEnd();
    else if (message == WM_ENDSESSION && first)
        askToEndAndWait();
    return DefWindowProcW(window, message, first, second);
}

/// The window is never shown. Only top-level windows hear of the session's end.
void listen() {
    const QString folder = win::programPathOf(GetCurrentProcessId()).section(u'\\', 0, -2);
    const WNDCLASSW kind{
        .lpfnWndProc = onMessage, .hInstance = GetModuleHandleW(nullptr), .lpszClassName = windowClass};
    RegisterClassW(&kind);
    if (!CreateWindowExW(0, windowClass, win::wide(folder), WS_POPUP, 0, 0, 0, 0, nullptr, nullptr, kind.hInstance,
                         nullptr))
        return;
    for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;)
        DispatchMessageW(&message);
}

} // namespace

void passOnEndRequests() {
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
    std::thread(listen).detach();
}

} // namespace headframe
