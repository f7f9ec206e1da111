#include "core/desktop/bus_call.h"
#include "core/desktop/desktop.h"
#include "core/desktop/x11_display.h"

namespace headframe {
namespace {

using namespace std::chrono_literals;

constexpr BusObject mutter{"org.gnome.Mutter.IdleMonitor", "/org/gnome/Mutter/IdleMonitor/Core",
                           "org.gnome.Mutter.IdleMonitor"};
constexpr BusObject screenSaver{"org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                "org.freedesktop.ScreenSaver"};

Result<Seconds> waylandIdleTime() {
    const QDBusConnection bus = QDBusConnection::sessionBus();
    if (const auto milliseconds = mutter.call(bus, "GetIdletime"))
        return std::chrono::milliseconds(milliseconds->toLongLong());
    // Plasma gives no idle time under Wayland, but nobody works behind a locked screen.
    const auto locked = screenSaver.call(bus, "GetActive");
    if (!locked)
        return fail(
            Text::tr("This Wayland desktop does not report its idle time; switch the rule off, or use a schedule."));
    if (!locked->toBool())
        return fail(Text::tr("This Wayland desktop tells only when the screen is locked; lock it to mine."));
    return Seconds::max();
}

class LinuxDesktop : public Desktop {
public:
    // Under Wayland, the X server sees only the input that goes to X programs, and would call a busy owner idle.
    Result<Seconds> idleTime() override { return m_isWayland ? waylandIdleTime() : m_display.idleTime(); }
    Result<QString> fullScreenProgram() override { return m_display.fullScreenProgram(); }

private:
    bool m_isWayland = !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") || qgetenv("XDG_SESSION_TYPE") == "wayland";
    X11Display m_display;
};

} // namespace

std::unique_ptr<Desktop> openDesktop() {
    return std::make_unique<LinuxDesktop>();
}

} // namespace headframe
