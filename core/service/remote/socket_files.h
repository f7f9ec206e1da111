#pragma once

// What local_sockets.cpp asks of the operating system. Each miner has one file in a folder that only its owner can
// write to: on Linux the socket itself, and on Windows one that holds the name of a pipe.

#include "core/types/utilities/result.h"

#include <memory>

class QLocalServer;
class QLocalSocket;

namespace headframe::socket_files {

/// Empty where the system has no service.
QString serviceFolder();
/// Whether this process is the service, for which that folder was made.
bool ownsServiceFolder();

/// The result must outlive the listening.
Result<std::shared_ptr<void>> listen(QLocalServer& server, const QString& file, bool forGroup);
/// It waits for no miner. The socket's state and error tell the outcome.
void connect(QLocalSocket& socket, const QString& file);

} // namespace headframe::socket_files
