// Property names are those of freedesktop.org's Extended Window Manager Hints.

#include "core/desktop/x11_display.h"

#include "core/desktop/desktop.h"

#include <QCoreApplication>

#include <xcb/screensaver.h>

/// A function of a library that is loaded, with the type that its header declares.
#define HEADFRAME_XCB(library, function) reinterpret_cast<decltype(&::function)>((library).resolve(#function))

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// A server that refuses makes XCB print a line each time.
constexpr Seconds retryInterval = 1min;

template <class T>
auto owned(T* reply) {
    return std::unique_ptr<T, void (*)(void*)>(reply, std::free);
}

} // namespace

X11Display::~X11Display() {
    disconnect();
}

void X11Display::disconnect() {
    if (m_connection)
        HEADFRAME_XCB(m_xcb, xcb_disconnect)(std::exchange(m_connection, nullptr));
    m_atoms.clear();
}

Result<> X11Display::connect() {
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        return fail(Text::tr("There is no X display here; start Headframe from the desktop, or switch the rule off."));
    if (!m_xcb.load())
        return fail(Text::tr("The X library is missing; install libxcb1."));
    const auto hasError = HEADFRAME_XCB(m_xcb, xcb_connection_has_error);
    if (m_connection && !hasError(m_connection)) {
        // Some events come unasked, and would pile up.
        while (owned(HEADFRAME_XCB(m_xcb, xcb_poll_for_queued_event)(m_connection))) {
        }
        return {};
    }
    disconnect();
    if (steadyNow() >= m_nextAttempt) {
        m_nextAttempt = steadyNow() + retryInterval;
        int screen = 0;
        m_connection = HEADFRAME_XCB(m_xcb, xcb_connect)(nullptr, &screen);
        if (!hasError(m_connection)) {
            auto roots =
                HEADFRAME_XCB(m_xcb, xcb_setup_roots_iterator)(HEADFRAME_XCB(m_xcb, xcb_get_setup)(m_connection));
            while (screen-- > 0)
                HEADFRAME_XCB(m_xcb, xcb_screen_next)(&roots);
            m_root = roots.data->root;
            return {};
        }
    }
    return fail(Text::tr("The X display does not answer; start Headframe from the desktop, or switch the rule off."));
}

Result<Seconds> X11Display::idleTime() {
    if (const Result<> connected = connect(); !connected)
        return tl::unexpected(connected.error());
    if (!m_screenSaver.load())
        return fail(Text::tr("The library that reads the idle time is missing; install libxcb-screensaver0."));
    // Asking an extension that is absent would close the connection.
    const auto* extension =
        HEADFRAME_XCB(m_xcb, xcb_get_extension_data)(m_connection, HEADFRAME_XCB(m_screenSaver, xcb_screensaver_id));
    if (extension && extension->present) {
        const auto request = HEADFRAME_XCB(m_screenSaver, xcb_screensaver_query_info)(m_connection, m_root);
        if (const auto info =
                owned(HEADFRAME_XCB(m_screenSaver, xcb_screensaver_query_info_reply)(m_connection, request, nullptr)))
            return std::chrono::milliseconds(info->ms_since_user_input);
    }
    return fail(Text::tr("The X display does not report its idle time; switch the rule off, or use a schedule."));
}

Result<QString> X11Display::fullScreenProgram() {
    return connect().map([this] {
        const quint32 window = numbers(m_root, "_NET_ACTIVE_WINDOW").value(0);
        if (window == XCB_NONE || !numbers(window, "_NET_WM_STATE").contains(atom("_NET_WM_STATE_FULLSCREEN")) ||
            numbers(window, "_NET_WM_PID").value(0) == QCoreApplication::applicationPid())
            return QString();
        // The class and not the title, which can be private and would end up in the log.
        const QString name = QString::fromUtf8(property(window, "WM_CLASS").split('\0').value(1));
        return name.isEmpty() ? QString(kUnnamedProgram) : name;
    });
}

quint32 X11Display::atom(const QByteArray& name) {
    if (!m_atoms.contains(name)) {
        const auto request = HEADFRAME_XCB(m_xcb, xcb_intern_atom)(m_connection, false, name.size(), name.constData());
        const auto reply = owned(HEADFRAME_XCB(m_xcb, xcb_intern_atom_reply)(m_connection, request, nullptr));
        m_atoms[name] = reply ? reply->atom : 0;
    }
    return m_atoms[name];
}

QByteArray X11Display::property(quint32 window, const QByteArray& name) {
    constexpr quint32 mostWords = 64;
    const auto request =
        HEADFRAME_XCB(m_xcb, xcb_get_property)(m_connection, false, window, atom(name), XCB_ATOM_ANY, 0, mostWords);
    const auto reply = owned(HEADFRAME_XCB(m_xcb, xcb_get_property_reply)(m_connection, request, nullptr));
    if (!reply)
        return {};
    return {static_cast<const char*>(HEADFRAME_XCB(m_xcb, xcb_get_property_value)(reply.get())),
            HEADFRAME_XCB(m_xcb, xcb_get_property_value_length)(reply.get())};
}

QList<quint32> X11Display::numbers(quint32 window, const QByteArray& name) {
    const QByteArray bytes = property(window, name);
    QList<quint32> values(bytes.size() / qsizetype(sizeof(quint32)));
    std::copy_n(bytes.constData(), values.size() * sizeof(quint32), reinterpret_cast<char*>(values.data()));
    return values;
}

} // namespace headframe
