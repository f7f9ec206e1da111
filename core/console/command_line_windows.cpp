#include "core/console/command_line.h"
#include "core/system/windows_api.h"

#include <shellapi.h>

namespace headframe {

const QString& originalCommandLine() {
    static const QString line = QString::fromWCharArray(GetCommandLineW());
    return line;
}

// Task Manager and WMI read the block of memory that GetCommandLineW points to.
QStringList takeCommandLine(int /*argc*/, char** /*argv*/, const Censor& censor) {
    const QString& line = originalCommandLine();
    int count = 0;
    wchar_t** split = CommandLineToArgvW(win::wide(line), &count);
    QStringList words;
    for (int i = 0; i < count; ++i)
        words << QString::fromWCharArray(split[i]);
    LocalFree(static_cast<void*>(split));
    // Without their quotation marks, the words are no longer than the line.
    if (const QStringList listed = censor(words); listed != words)
        listed.join(u' ').leftJustified(line.size(), u' ', true).toWCharArray(GetCommandLineW());
    return words;
}

} // namespace headframe
