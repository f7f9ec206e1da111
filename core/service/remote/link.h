#pragma once

#include "core/service/remote/protocol.h"
#include "core/types/utilities/mailbox.h"

class QThread;

namespace headframe {

/// The connection of a `RemoteMiner`: a local socket or an `ssh` process. Connecting, reading and parsing are done on a
/// thread that all links share. The handlers are called on the owner's, and never for a connection that was closed.
class Link {
public:
    struct Handlers {
        std::function<void(MinerMessage&)> take;
        std::function<void(const LinkState&)> lose;
    };

    explicit Link(Handlers handlers);
    ~Link();
    Q_DISABLE_COPY_MOVE(Link)

    void open(const MinerAddress& address);
    void close();
    void write(ClientMessage message);

private:
    class Connection;

    const Handlers m_handlers;
    const std::shared_ptr<QThread> m_thread;
    /// Lives on that thread, and is deleted there.
    Connection* m_connection = nullptr;
    int m_closings = 0;
    Mailbox m_mailbox;
};

} // namespace headframe
