#pragma once

#include "core/controls/protocol.h"
#include "core/controls/start_helper.h"

#include <QObject>

#include <deque>

namespace headframe {

/// One run of the power helper, as the miner sees it. Nothing here waits, and no hook is called before the event loop
/// has turned. The helper restores every GPU when this is destroyed, or the process dies.
class HelperLink : public QObject {
public:
    struct Hooks {
        /// The helper is authorised and takes requests. The text says what it could not restore, if anything.
        std::function<void(const Text& remark)> ready;
        std::function<void(const PowerRequest&, const PowerReply&)> answered;
        /// The last call. Use `deleteLater` from it.
        std::function<void(const Error&)> ended;
    };

    HelperLink(const HelperStarter& start, Hooks hooks);
    ~HelperLink() override;
    Q_DISABLE_COPY_MOVE(HelperLink)

    bool isReady() const { return m_isReady; }
    /// Only once it is ready.
    void send(const PowerRequest& request);

private:
    void adopt(const Result<QLocalSocket*>& socket);
    void readLines();
    void end();

    const Hooks m_hooks;
    QLocalSocket* m_socket = nullptr;
    bool m_isReady = false;
    std::deque<PowerRequest> m_unanswered;
    /// The first line that was no reply, which is how pkexec and the helper say why they will not run.
    QString m_complaint;
};

} // namespace headframe
