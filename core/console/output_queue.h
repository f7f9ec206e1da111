#pragma once

// Standard output and error, written by threads of their own. So a reader that has stopped, such as a pager or a
// terminal after Ctrl+S, holds up nothing else. Streams that go to one place keep their order.

#include "core/console/console.h"

#include <QByteArray>

#include <chrono>

namespace headframe {

/// What a program that is to end gives its reader.
inline constexpr std::chrono::seconds lastOutputWait{2};

/// Returns at once. The first call starts a thread, so none may come before a fork.
void queueOutput(Stream stream, QByteArray bytes);
qsizetype unwrittenBytes(Stream stream);
/// So much waits to be written that lines which can be spared should be left out.
bool isBacklogged(Stream stream);
/// Whether all was written in that time.
bool awaitOutput(std::chrono::milliseconds patience);

/// Qt's own warnings go this way too, since they can come on any thread.
void queueQtMessages();

} // namespace headframe
