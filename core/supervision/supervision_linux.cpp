#include "core/supervision/child_process.h"
#include "core/supervision/crash_ledger.h"
#include "core/supervision/supervision.h"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <new>

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace headframe {
namespace supervision {
namespace {

constexpr int crashSignals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};
constexpr int quitSignals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
/// It crosses to the child in the ledger, because LLVM, inside some drivers, takes the signal for itself.
constexpr int reloadSignal = SIGUSR2;
/// The shell's convention for a program that a signal ended.
constexpr int signalExitBase = 128;

pid_t supervisingParent = 0;

void onCrash(int signal) {
    blameThisThread();
    raise(signal);
}

void prepareChild(sigset_t mask) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != supervisingParent)
        _exit(1);
    struct sigaction action{};
    action.sa_handler = onCrash;
    action.sa_flags = SA_RESETHAND;
    for (const int signal : crashSignals)
        sigaction(signal, &action, nullptr);
    // Whoever signals by the program's name reaches the child too.
    sigaddset(&mask, reloadSignal);
    sigprocmask(SIG_SETMASK, &mask, nullptr);
}

/// A signal that the program was started to ignore, as under nohup, is no request to quit.
sigset_t watchedSignals() {
    sigset_t watched;
    sigemptyset(&watched);
    for (const int signal : {SIGCHLD, SIGALRM, SIGUSR1, reloadSignal})
        sigaddset(&watched, signal);
    for (const int signal : quitSignals) {
        struct sigaction action{};
        sigaction(signal, nullptr, &action);
        if (signal != SIGHUP || action.sa_handler != SIG_IGN)
            sigaddset(&watched, signal);
    }
    return watched;
}

/// Gives the signal that ended the child as a negative number, or else its exit code.
int waitForChild(pid_t child, const sigset_t& watched, CrashLedger& ledger) {
    bool countingDown = false;
    while (true) {
        siginfo_t info{};
        const int signal = sigwaitinfo(&watched, &info);
        if (signal == SIGCHLD) {
            if (int status = 0; waitpid(child, &status, WNOHANG) == child)
                return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
        } else if (signal == SIGALRM && countingDown) {
            // Not waited for: a process that is stuck in a kernel driver may never be reaped.
            kill(child, SIGKILL);
            return -SIGKILL;
        } else if (signal == reloadSignal) {
            ledger.reloadWanted = true;
        } else if (std::ranges::count(quitSignals, signal) > 0) {
            ledger.quitting = true;
            // The terminal sends its keys' signals to the child as well.
            if (info.si_code != SI_KERNEL || signal == SIGHUP)
                kill(child, signal);
        }
        if (ledger.quitting && !std::exchange(countingDown, true))
            alarm(timeToQuit.count());
    }
}

} // namespace

int run(const std::function<int()>& program) {
    void* memory = mmap(nullptr, sizeof(CrashLedger), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return program();
    CrashLedger& ledger = *new (memory) CrashLedger;

    std::signal(SIGCHLD, SIG_DFL);
    const sigset_t watched = watchedSignals();
    sigset_t originalMask;
    sigprocmask(SIG_BLOCK, &watched, &originalMask);
    supervisingParent = getpid();
    while (true) {
        const pid_t child = fork();
        if (child < 0) {
            sayLastWords(Text::tr("Headframe cannot start a process: %1.").arg(qt_error_string()));
            return 1;
        }
        if (child == 0) {
            prepareChild(originalMask);
            return runAsChild(ledger, program);
        }
        const int outcome = waitForChild(child, watched, ledger);
        if (outcome >= 0)
            return outcome;
        // Drivers often crash or hang as they are unloaded, when the program has done all it had to.
        if (ledger.exitCode >= 0)
            return ledger.exitCode;
        if (std::ranges::count(crashSignals, -outcome) == 0 || !ledger.restartAfter(strsignal(-outcome)))
            return signalExitBase - outcome;
    }
}

void tellParentOfQuit() {
    kill(supervisingParent, SIGUSR1);
}

} // namespace supervision

void becomeDisposableChild() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
}

} // namespace headframe
