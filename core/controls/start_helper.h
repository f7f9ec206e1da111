#pragma once

#include "core/types/utilities/result.h"

#include <QStringList>

#include <functional>

class QLocalSocket;
class QObject;

namespace headframe {

using HelperStarted = std::function<void(const Result<QLocalSocket*>&)>;
/// Never waits for the owner's consent. It calls back once, at once or later, unless `parent` has gone by then. The
/// socket belongs to `parent`, and the helper restores and ends when it closes.
using HelperStarter = std::function<void(QObject* parent, const HelperStarted&)>;

/// The installed helper. On Linux through the service's socket where this account may use it, directly for root, and
/// otherwise through polkit. On Windows through UAC.
void startPowerHelper(QObject* parent, const HelperStarted& started);

/// Linux only: runs a command with an empty environment, in a session of its own, on the other end of the socket.
HelperStarter commandStarter(const QStringList& command);

} // namespace headframe
