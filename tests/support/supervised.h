#pragma once

#include <QFile>
#include <QTest>

#include <csignal>

namespace headframe::test {

/// The program under a supervising parent, or 0.
inline qint64 childOf(qint64 parent) {
    QFile children(QString("/proc/%1/task/%1/children").arg(parent));
    return children.open(QIODevice::ReadOnly) ? children.readAll().trimmed().toLongLong() : 0;
}

/// The signal is repeated, since LLVM inside a driver swallows the first. It goes to the main thread, because a crash
/// on any other may be blamed on a device.
inline bool crashChildOf(qint64 parent) {
    const qint64 child = childOf(parent);
    const auto pid = static_cast<pid_t>(child);
    return child > 0 &&
           QTest::qWaitFor([&] { return childOf(parent) != child || tgkill(pid, pid, SIGSEGV) != 0; }, 60'000);
}

} // namespace headframe::test
