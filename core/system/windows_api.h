#pragma once

// Internal to the Windows files: small pieces of its API that several of them need.

#include <QString>

#include <memory>

#include <windows.h>

namespace headframe::win {

struct CloseOnExit {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseOnExit>;

/// Null where the call failed, whichever of the two values for that it uses.
inline Handle own(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline const wchar_t* wide(const QString& text) {
    return reinterpret_cast<const wchar_t*>(text.utf16());
}

/// System32, which only administrators can write to.
QString systemFolder();
/// With backslashes. Empty where this user may not ask.
QString programPathOf(DWORD pid);
/// Windows' own sentence for an error code.
QString describeError(DWORD code);
/// As OpenCL's devices are given theirs, such as `0000:01:00.0`. Windows keeps the domain in the bus number.
QString pciAddress(quint32 bus, quint32 device, quint32 function);

struct ProcessEntry {
    DWORD pid;
    DWORD parentPid;
    QString fileName;
};
std::vector<ProcessEntry> listProcesses();

} // namespace headframe::win
