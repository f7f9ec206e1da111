#pragma once

#include <QObject>

#include <memory>
#include <mutex>

namespace headframe {

/// Lets a thread that may outlive its owner, such as one stuck in a driver, run calls on the owner's thread.
/// Calls that arrive once the owner is gone are dropped. Declare it as a member, so that it goes with the owner.
class Mailbox {
    struct Shared {
        std::mutex mutex;
        QObject* receiver = nullptr;
    };

public:
    class Sender {
    public:
        void post(std::function<void()> call) const {
            const std::scoped_lock lock(m_shared->mutex);
            if (m_shared->receiver != nullptr)
                QMetaObject::invokeMethod(m_shared->receiver, std::move(call), Qt::QueuedConnection);
        }

        /// A function for any thread that has `call` made with its arguments.
        template <class Call>
        auto forward(const Call& call) const {
            return [*this, call](const auto&... arguments) { post([=] { call(arguments...); }); };
        }

    private:
        friend Mailbox;
        explicit Sender(std::shared_ptr<Shared> shared) : m_shared(std::move(shared)) {}
        std::shared_ptr<Shared> m_shared;
    };

    Mailbox() { m_shared->receiver = &m_receiver; }
    ~Mailbox() {
        const std::scoped_lock lock(m_shared->mutex);
        m_shared->receiver = nullptr;
    }
    Q_DISABLE_COPY_MOVE(Mailbox)

    Sender sender() const { return Sender(m_shared); }

private:
    QObject m_receiver;
    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
};

} // namespace headframe
