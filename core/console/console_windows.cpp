#include "core/console/console.h"

#include <cstdlib>

#include <io.h>
#include <windows.h>

namespace headframe {
namespace {

/// The console is shared with the shell, which expects its own code page back.
UINT shellsCodePage = 0;

void restoreCodePage() {
    if (shellsCodePage != 0 && shellsCodePage != CP_UTF8)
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

// Through the C library, which gives lines the endings that Windows expects.
void writeAndWait(Stream stream, QByteArrayView bytes) {
    _write(static_cast<int>(stream), bytes.data(), static_cast<unsigned>(bytes.size()));
}

// Windows does not say whether two pipes are one, so streams of one kind are taken to be.
bool streamsGoToOnePlace() {
    return GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == GetFileType(GetStdHandle(STD_ERROR_HANDLE));
}

void endProcess(int exitCode) {
    restoreCodePage();
    // Every other way calls into each library as it is unloaded.
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(exitCode));
    std::_Exit(exitCode);
}

} // namespace headframe
