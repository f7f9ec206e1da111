#pragma once

#include <QFile>

namespace headframe::test {

/// Now and at its peak. Empty figures where the system has no such file.
inline QString residentMemory() {
    QFile status("/proc/self/status");
    const QString text = QString::fromLatin1(status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray());
    const auto figure = [&](const char* name) { return text.section(name, 1).section(u'\n', 0, 0).simplified(); };
    return figure("VmRSS:") + " resident, " + figure("VmHWM:") + " at most";
}

} // namespace headframe::test
