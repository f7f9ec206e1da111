#pragma once

// Internal to core/desktop on Linux.

#include "core/types/utilities/result.h"
#include "core/types/utilities/timing.h"

#include <QHash>
#include <QLibrary>

struct xcb_connection_t;

namespace headframe {

/// The X server of `DISPLAY`, connected on first use and again after it was lost. It speaks through XCB, loaded at run
/// time: Xlib and libXss end the process when the server goes away, or when a window closes while it is asked about.
class X11Display {
public:
    X11Display() = default;
    ~X11Display();
    Q_DISABLE_COPY_MOVE(X11Display)

    Result<Seconds> idleTime();
    Result<QString> fullScreenProgram();

private:
    Result<> connect();
    void disconnect();
    quint32 atom(const QByteArray& name);
    /// Empty when the window has no such property, or is gone.
    QByteArray property(quint32 window, const QByteArray& name);
    QList<quint32> numbers(quint32 window, const QByteArray& name);

    QLibrary m_xcb{"xcb", 1};
    QLibrary m_screenSaver{"xcb-screensaver", 0};
    xcb_connection_t* m_connection = nullptr;
    Instant m_nextAttempt;
    quint32 m_root = 0;
    QHash<QByteArray, quint32> m_atoms;
};

} // namespace headframe
