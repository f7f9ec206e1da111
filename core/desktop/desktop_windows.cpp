#include "core/desktop/desktop.h"
#include "core/desktop/program_names.h"
#include "core/system/windows_api.h"

#include <QStringList>

namespace headframe {
namespace {

/// A service, a scheduled task or an SSH login has a desktop of its own, which nobody ever touches.
bool isOnOwnersDesktop() {
    USEROBJECTFLAGS station{};
    return GetUserObjectInformationW(GetProcessWindowStation(), UOI_FLAGS, &station, sizeof station, nullptr) &&
           (station.dwFlags & WSF_VISIBLE) != 0;
}

auto cannotSeeDesktop() {
    return fail(Text::tr(
        "Headframe runs apart from the desktop, as a service or by remote login; switch the rule off, or start "
        "it from the desktop."));
}

bool coversItsScreen(HWND window) {
    // A maximised window overhangs the screen when the taskbar hides itself, but keeps its title bar.
    if (IsZoomed(window) && (GetWindowLongPtrW(window, GWL_STYLE) & WS_CAPTION) == WS_CAPTION)
        return false;
    MONITORINFO screen{.cbSize = sizeof screen};
    RECT area{};
    RECT covered{};
    return GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONULL), &screen) && GetWindowRect(window, &area) &&
           IntersectRect(&covered, &area, &screen.rcMonitor) && EqualRect(&covered, &screen.rcMonitor);
}

/// The desktop, the lock screen and screen savers fill the screen too, just when nobody needs the GPU.
bool isPartOfWindows(const QString& program) {
    static const QStringList shell{"explorer", "lockapp", "logonui", "shellexperiencehost", "startmenuexperiencehost"};
    const QString name = comparable(program);
    return shell.contains(name) || name.endsWith(".scr");
}

class WindowsDesktop : public Desktop {
public:
    Result<Seconds> idleTime() override {
        LASTINPUTINFO input{.cbSize = sizeof input};
        if (!isOnOwnersDesktop() || !GetLastInputInfo(&input))
            return cannotSeeDesktop();
        // Both counts wrap after 49 days. Input that a program sends can carry a time slightly ahead.
        const DWORD elapsed = GetTickCount() - input.dwTime;
        constexpr DWORD slightlyAhead = MAXDWORD - 60'000;
        return std::chrono::milliseconds(elapsed > slightlyAhead ? 0 : elapsed);
    }

    Result<QString> fullScreenProgram() override {
        if (!isOnOwnersDesktop())
            return cannotSeeDesktop();
        HWND window = GetForegroundWindow();
        DWORD pid = 0;
        if (!window || !GetWindowThreadProcessId(window, &pid) || pid == GetCurrentProcessId() ||
            !coversItsScreen(window))
            return QString();
        // Games with cheat protection refuse to be opened, but every process is on the list.
        if (std::exchange(m_window, window) != window) {
            const std::vector<win::ProcessEntry> processes = win::listProcesses();
            const auto owner = std::ranges::find(processes, pid, &win::ProcessEntry::pid);
            m_program = owner == processes.end() || isPartOfWindows(owner->fileName) ? QString() : owner->fileName;
        }
        return m_program;
    }

private:
    HWND m_window = nullptr;
    QString m_program;
};

} // namespace

std::unique_ptr<Desktop> openDesktop() {
    return std::make_unique<WindowsDesktop>();
}

} // namespace headframe
