#include "core/system/windows_api.h"

#include <array>

#include <tlhelp32.h>

namespace headframe::win {

QString systemFolder() {
    std::array<wchar_t, MAX_PATH> path{};
    GetSystemDirectoryW(path.data(), UINT(path.size()));
    return QString::fromWCharArray(path.data());
}

QString programPathOf(DWORD pid) {
    constexpr DWORD longestPath = 32768;
    const Handle process = own(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, pid));
    std::wstring path(longestPath, L'\0');
    DWORD length = longestPath;
    if (!process || !QueryFullProcessImageNameW(process.get(), 0, path.data(), &length))
        return {};
    return QString::fromWCharArray(path.data(), length);
}

QString describeError(DWORD code) {
    const QString text = qt_error_string(int(code)).trimmed();
    return text.endsWith(u'.') ? text.chopped(1) : text;
}

QString pciAddress(quint32 bus, quint32 device, quint32 function) {
    return QString::asprintf("%04x:%02x:%02x.%x", bus >> 8, bus & 0xff, device, function);
}

std::vector<ProcessEntry> listProcesses() {
    std::vector<ProcessEntry> processes;
    const Handle snapshot = own(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    PROCESSENTRY32W entry{.dwSize = sizeof entry};
    for (bool more = snapshot && Process32FirstW(snapshot.get(), &entry); more;
         more = Process32NextW(snapshot.get(), &entry))
        processes.push_back({entry.th32ProcessID, entry.th32ParentProcessID, QString::fromWCharArray(entry.szExeFile)});
    return processes;
}

} // namespace headframe::win
