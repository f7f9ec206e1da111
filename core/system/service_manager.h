#pragma once

#include <QByteArray>

#include <chrono>
#include <optional>

// systemd, when it runs the program as a service. Otherwise, and on Windows, there is nobody to tell.

namespace headframe {

/// Sends lines such as `READY=1`, as sd_notify(3) lists them. It never waits.
void notifyServiceManager(const QByteArray& lines);
/// The manager ends a service that has not sent `WATCHDOG=1` for this long.
std::optional<std::chrono::microseconds> watchdogTimeout();
/// Standard output goes to the journal, which stamps the time and reads a level from `<4>` at the start of a line.
bool printsToJournal();

} // namespace headframe
