#pragma once

#include "core/types/utilities/text.h"

#include <QCommandLineOption>

namespace headframe {

/// What `headframe` takes besides --help and --version. Its manual page and shell completion are written from these.
struct WindowOptions {
    QCommandLineOption config{"config", Text::tr("Use this settings file.").translated(), "FILE"};
    QCommandLineOption inTray{"in-tray",
                              Text::tr("Open with only the tray icon showing, if there is a tray.").translated()};
    QCommandLineOption trace{"trace-opencl",
                             Text::tr("Log and synchronise every launch, for bug reports.").translated()};

    QList<QCommandLineOption> all() const { return {config, inTray, trace}; }
};

} // namespace headframe
