#include "core/system/processor.h"

#include "core/system/processor_topology.h"

#include <QSettings>

#include <algorithm>

#include <windows.h>

namespace headframe {
namespace {

MEMORYSTATUSEX memoryStatus() {
    MEMORYSTATUSEX memory{.dwLength = sizeof memory};
    GlobalMemoryStatusEx(&memory);
    return memory;
}

/// Whether this user has "Lock pages in memory". The only way to ask is to switch it on.
bool mayLockPages() {
    HANDLE token = nullptr;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_ADJUST_PRIVILEGES | TOKEN_QUERY, &token))
        return false;
    TOKEN_PRIVILEGES wanted{1, {{{}, SE_PRIVILEGE_ENABLED}}};
    const bool held = LookupPrivilegeValueW(nullptr, L"SeLockMemoryPrivilege", &wanted.Privileges[0].Luid) &&
                      AdjustTokenPrivileges(token, FALSE, &wanted, 0, nullptr, nullptr) &&
                      GetLastError() == ERROR_SUCCESS;
    CloseHandle(token);
    return held;
}

} // namespace

ProcessorFacts gatherProcessorFacts(const QString& /*root*/) {
    const QSettings description(R"(HKEY_LOCAL_MACHINE\HARDWARE\DESCRIPTION\System\CentralProcessor\0)",
                                QSettings::NativeFormat);
    const ProcessorTopology topology = readProcessorTopology();
    ProcessorFacts facts{.name = description.value("ProcessorNameString", "Processor").toString().simplified(),
                         .threads = topology.threads,
                         .cores = topology.cores,
                         .cacheBytes = topology.cacheBytes,
                         .memoryBytes = memoryStatus().ullTotalPhys};
    facts.hugePageBytes = mayLockPages() ? facts.memoryBytes : 0;
    return facts;
}

FreeMemory freeSystemMemory(const QString& /*root*/) {
    const MEMORYSTATUSEX memory = memoryStatus();
    return {std::min(memory.ullAvailPhys, memory.ullAvailPageFile)};
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_IDLE);
}

} // namespace headframe
