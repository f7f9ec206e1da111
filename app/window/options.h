#pragma once

#include <QCommandLineOption>

namespace headframe {

/// What `headframe` takes besides --help and --version. Its manual page and shell completion are written from these.
struct WindowOptions {
    QCommandLineOption config{"config", "Use this settings file.", "FILE"};
    QCommandLineOption inTray{"in-tray", "Open with only the tray icon showing, if there is a tray."};
    QCommandLineOption trace{"trace-opencl", "Log and synchronise every launch, for bug reports."};

    QList<QCommandLineOption> all() const { return {config, inTray, trace}; }
};

} // namespace headframe
