#include "core/system/processor.h"

#include <QSettings>

#include <algorithm>
#include <bit>
#include <map>
#include <vector>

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

/// The cores and caches of this process's processor group, which is where its threads run.
std::vector<SYSTEM_LOGICAL_PROCESSOR_INFORMATION> topology() {
    DWORD bytes = 0;
    GetLogicalProcessorInformation(nullptr, &bytes);
    std::vector<SYSTEM_LOGICAL_PROCESSOR_INFORMATION> parts(bytes / sizeof(SYSTEM_LOGICAL_PROCESSOR_INFORMATION));
    if (!GetLogicalProcessorInformation(parts.data(), &bytes))
        parts.clear();
    return parts;
}

} // namespace

ProcessorFacts gatherProcessorFacts(const QString& /*root*/) {
    const QSettings description(R"(HKEY_LOCAL_MACHINE\HARDWARE\DESCRIPTION\System\CentralProcessor\0)",
                                QSettings::NativeFormat);
    ProcessorFacts facts{.name = description.value("ProcessorNameString", "Processor").toString().simplified(),
                         .memoryBytes = memoryStatus().ullTotalPhys};
    facts.hugePageBytes = mayLockPages() ? facts.memoryBytes : 0;

    std::multimap<int, quint64> cachesByLevel;
    for (const SYSTEM_LOGICAL_PROCESSOR_INFORMATION& part : topology()) {
        if (part.Relationship == RelationProcessorCore) {
            ++facts.cores;
            facts.threads += std::popcount(part.ProcessorMask);
        } else if (part.Relationship == RelationCache && part.Cache.Level > 1) {
            cachesByLevel.emplace(part.Cache.Level, part.Cache.Size);
        }
    }
    for (const auto& [level, bytes] : cachesByLevel)
        facts.cacheBytes += level == cachesByLevel.rbegin()->first || bytes >= kExclusiveCacheBytes ? bytes : 0;
    facts.cores = std::max(facts.cores, 1U);
    facts.threads = std::max(facts.threads, 1U);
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
