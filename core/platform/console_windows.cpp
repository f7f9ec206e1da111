#include "core/platform/console.h"

#include <cstdlib>

#include <windows.h>

namespace headframe {
namespace {

/// The console is shared with the shell, which expects its own code page back.
UINT shellsCodePage = 0;

void restoreCodePage() {
    SetConsoleOutputCP(shellsCodePage);
}

BOOL WINAPI restoreAndPassOn(DWORD /*event*/) {
    restoreCodePage();
    return FALSE;
}

} // namespace

void useUtf8Console() {
    shellsCodePage = GetConsoleOutputCP();
    if (shellsCodePage == CP_UTF8 || !SetConsoleOutputCP(CP_UTF8))
        return;
    std::atexit(restoreCodePage);
    SetConsoleCtrlHandler(restoreAndPassOn, TRUE);
}

} // namespace headframe
