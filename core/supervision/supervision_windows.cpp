#include "core/console/command_line.h"
#include "core/supervision/child_process.h"
#include "core/supervision/crash_ledger.h"
#include "core/supervision/end_requests.h"
#include "core/supervision/supervision.h"
#include "core/system/windows_api.h"

#include <csignal>
#include <new>
#include <string>
#include <thread>

namespace headframe {
namespace supervision {
namespace {

/// Carries the inherited handle of the ledger to the child.
constexpr const char* ledgerVariable = "HEADFRAME_LEDGER";
/// STATUS_FAIL_FAST_EXCEPTION, in place of the 3 that `abort()` exits with, which a program may also mean.
constexpr DWORD aborted = 0xC0000602;

/// The console's handler has no other way to reach it.
CrashLedger* parentsLedger = nullptr;

void* mapLedger(HANDLE mapping) {
    return MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, sizeof(CrashLedger));
}

/// The codes of exceptions have their top bit set. So have the -1 with which scripts end a process, and Ctrl+C's.
bool isCrash(DWORD status) {
    return status >= 0x80000000 && status != MAXDWORD && status != STATUS_CONTROL_C_EXIT;
}

QString causeOf(DWORD status) {
    switch (status) {
    case STATUS_ACCESS_VIOLATION:
        return "Access violation";
    case aborted:
        return "Aborted";
    default:
        return QString::asprintf("Exception 0x%08lX", status);
    }
}

/// Ends at once: the usual way would call into each driver as it is unloaded.
void crashWith(DWORD status) {
    blameThisThread();
    TerminateProcess(GetCurrentProcess(), status);
}

LONG WINAPI onException(EXCEPTION_POINTERS* exception) {
    crashWith(exception->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

void endQuietlyOnCrash() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    SetUnhandledExceptionFilter(onException);
    // Or abort() would wait for a click on its message box before it raises the signal.
    _set_error_mode(_OUT_TO_STDERR);
    std::signal(SIGABRT, [](int) { crashWith(aborted); });
}

/// The console tells the child as well. After some events, Windows ends the parent as soon as this returns.
BOOL WINAPI leaveToChild(DWORD event) {
    parentsLedger->quitting = true;
    if (event != CTRL_C_EVENT)
        std::this_thread::sleep_for(timeToQuit);
    return TRUE;
}

win::Handle startChild(HANDLE job) {
    const QString program = win::programPathOf(GetCurrentProcessId());
    std::wstring commandLine = originalCommandLine().toStdWString();
    // The child is shown as the parent was to be, such as minimised.
    STARTUPINFOW own{};
    GetStartupInfoW(&own);
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES | (own.dwFlags & STARTF_USESHOWWINDOW),
                         .wShowWindow = own.wShowWindow,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(win::wide(program), commandLine.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                        nullptr, &startup, &child))
        return nullptr;
    AssignProcessToJobObject(job, child.hProcess);
    // For the child's window, or for that of a copy that is already open.
    AllowSetForegroundWindow(ASFW_ANY);
    ResumeThread(win::own(child.hThread).get());
    return win::own(child.hProcess);
}

DWORD waitForChild(HANDLE child, const CrashLedger& ledger) {
    const auto endsWithin = [child](std::chrono::milliseconds time) {
        return WaitForSingleObject(child, DWORD(time.count())) != WAIT_TIMEOUT;
    };
    while (!endsWithin(std::chrono::seconds(1)) && !ledger.quitting) {
    }
    DWORD status = 1;
    if (endsWithin(timeToQuit))
        GetExitCodeProcess(child, &status);
    return status;
}

} // namespace

int run(const std::function<int()>& program) {
    if (qEnvironmentVariableIsSet(ledgerVariable)) {
        void* memory = mapLedger(LongToHandle(qEnvironmentVariableIntValue(ledgerVariable)));
        qunsetenv(ledgerVariable);
        if (!memory)
            return program();
        endQuietlyOnCrash();
        return runAsChild(*static_cast<CrashLedger*>(memory), [&] {
            passOnEndRequests();
            return program();
        });
    }

    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    HANDLE mapping =
        CreateFileMappingW(INVALID_HANDLE_VALUE, &inherited, PAGE_READWRITE, 0, sizeof(CrashLedger), nullptr);
    void* memory = mapLedger(mapping);
    if (!memory)
        return program();
    CrashLedger& ledger = *(parentsLedger = new (memory) CrashLedger);
    qputenv(ledgerVariable, QByteArray::number(HandleToLong(mapping)));

    // The job ends the child when the parent ends, but not the programs that the child opens, such as a browser.
    const win::Handle job = win::own(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    SetConsoleCtrlHandler(leaveToChild, TRUE);
    // At logout the parent is ended last, so that the child can save first.
    constexpr DWORD lastOfApplications = 0x100;
    SetProcessShutdownParameters(lastOfApplications, SHUTDOWN_NORETRY);

    while (const win::Handle child = startChild(job.get())) {
        const DWORD status = waitForChild(child.get(), ledger);
        if (ledger.exitCode >= 0)
            return ledger.exitCode;
        if (!isCrash(status) || !ledger.restartAfter(causeOf(status)))
            return int(status);
    }
    sayLastWords(Text::tr("Headframe cannot start a process: %1.").arg(win::describeError(GetLastError())));
    return 1;
}

// The parent looks at the ledger every second.
void tellParentOfQuit() {}

} // namespace supervision

void becomeDisposableChild() {
    supervision::endQuietlyOnCrash();
    const std::vector<win::ProcessEntry> processes = win::listProcesses();
    const auto self = std::ranges::find(processes, GetCurrentProcessId(), &win::ProcessEntry::pid);
    if (HANDLE parent = self == processes.end() ? nullptr : OpenProcess(SYNCHRONIZE, FALSE, self->parentPid)) {
        std::thread([parent] {
            WaitForSingleObject(parent, INFINITE);
            TerminateProcess(GetCurrentProcess(), 1);
        }).detach();
    }
}

} // namespace headframe
