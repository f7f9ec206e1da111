#pragma once

#include <QByteArrayView>

namespace headframe {

/// With the numbers of their file descriptors.
enum class Stream { Output = 1, Error = 2 };

/// Has the console read what this process prints as UTF-8, until the process ends. Call it once, from `main()`.
void useUtf8Console();

/// Waits for as long as the reader does. What cannot be written at all is dropped.
void writeAndWait(Stream stream, QByteArrayView bytes);
bool streamsGoToOnePlace();

/// Ends the process without its exit handlers. Threads that call drivers are never joined and may still be using what
/// those would destroy, and Qt 6.4's own can read memory that they have freed. Queued output is not waited for.
[[noreturn]] void endProcess(int exitCode);

} // namespace headframe
