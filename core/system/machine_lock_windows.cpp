// The lock is an event in the Global namespace, which any user of any session may create. A second event, named after
// the first and the process, tells whose it is: that a name exists can be learned even without the right to open it.

#include "core/system/machine_lock.h"
#include "core/system/windows_api.h"

#include <algorithm>
#include <array>

namespace headframe {
namespace {

QString eventName(const QString& name) {
    return "Global\\" + name;
}

QString markName(const QString& name, DWORD processId) {
    return eventName(name) + u'-' + QString::number(processId);
}

struct Events : MachineLock {
    win::Handle lock;
    win::Handle mark;
};

bool exists(const QString& event) {
    const HANDLE opened = OpenEventW(SYNCHRONIZE, FALSE, win::wide(event));
    const DWORD error = GetLastError();
    return win::own(opened) || error == ERROR_ACCESS_DENIED;
}

/// Empty where this user may not ask.
QString userOf(DWORD processId) {
    const win::Handle process = win::own(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, processId));
    HANDLE opened = nullptr;
    if (!process || !OpenProcessToken(process.get(), TOKEN_QUERY, &opened))
        return {};
    const win::Handle token = win::own(opened);
    struct {
        TOKEN_USER user;
        std::array<BYTE, SECURITY_MAX_SID_SIZE> identifier;
    } owner{};
    std::array<wchar_t, 257> name{};
    std::array<wchar_t, 257> domain{};
    DWORD size = 0;
    DWORD nameSize = name.size();
    DWORD domainSize = domain.size();
    SID_NAME_USE use{};
    if (!GetTokenInformation(token.get(), TokenUser, &owner, sizeof owner, &size) ||
        !LookupAccountSidW(nullptr, owner.user.User.Sid, name.data(), &nameSize, domain.data(), &domainSize, &use))
        return {};
    return QString::fromWCharArray(name.data());
}

} // namespace

std::unique_ptr<MachineLock> MachineLock::tryTake(const QString& name) {
    const QString event = eventName(name);
    auto events = std::make_unique<Events>();
    SetLastError(ERROR_SUCCESS);
    const HANDLE created = CreateEventW(nullptr, TRUE, FALSE, win::wide(event));
    const DWORD error = GetLastError();
    events->lock = win::own(created);
    if (error == ERROR_ALREADY_EXISTS || (error == ERROR_ACCESS_DENIED && exists(event)))
        return nullptr;
    events->mark = win::own(CreateEventW(nullptr, TRUE, FALSE, win::wide(markName(name, GetCurrentProcessId()))));
    return events;
}

LockHolder MachineLock::holderOf(const QString& name) {
    const std::vector<win::ProcessEntry> processes = win::listProcesses();
    const auto holder =
        std::ranges::find_if(processes, [&](const auto& process) { return exists(markName(name, process.pid)); });
    if (holder == processes.end())
        return {};
    const auto parent = std::ranges::find(processes, holder->parentPid, &win::ProcessEntry::pid);
    const bool isSupervised = parent != processes.end() && parent->fileName == holder->fileName;
    return {holder->pid, isSupervised ? parent->pid : holder->pid, holder->fileName, userOf(holder->pid)};
}

bool isProcessRunning(qint64 processId) {
    return std::ranges::count(win::listProcesses(), static_cast<DWORD>(processId), &win::ProcessEntry::pid) > 0;
}

} // namespace headframe
