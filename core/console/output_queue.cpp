#include "core/console/output_queue.h"

#include <QString>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace headframe {
namespace {

constexpr qsizetype mostBacklog = 1 << 20;

class Queue {
public:
    void add(Stream stream, QByteArray bytes) {
        const std::scoped_lock lock(m_mutex);
        m_unwritten += bytes.size();
        m_waiting.emplace_back(stream, std::move(bytes));
        m_changed.notify_all();
        if (!std::exchange(m_hasWriter, true))
            std::thread([this] { writeForEver(); }).detach();
    }

    qsizetype unwritten() {
        const std::scoped_lock lock(m_mutex);
        return m_unwritten;
    }

    bool awaitEmpty(std::chrono::steady_clock::time_point deadline) {
        std::unique_lock lock(m_mutex);
        return m_changed.wait_until(lock, deadline, [this] { return m_waiting.empty(); });
    }

private:
    [[noreturn]] void writeForEver() {
        std::unique_lock lock(m_mutex);
        while (true) {
            m_changed.wait(lock, [this] { return !m_waiting.empty(); });
            const auto [stream, bytes] = m_waiting.front();
            lock.unlock();
            writeAndWait(stream, bytes);
            lock.lock();
            m_waiting.pop_front();
            m_unwritten -= bytes.size();
            m_changed.notify_all();
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::pair<Stream, QByteArray>> m_waiting;
    qsizetype m_unwritten = 0;
    bool m_hasWriter = false;
};

/// Never destroyed, since a writer may be stuck.
Queue& queueOf(Stream stream) {
    static auto* const output = new Queue;
    static auto* const errors = streamsGoToOnePlace() ? output : new Queue;
    return stream == Stream::Output ? *output : *errors;
}

} // namespace

void queueOutput(Stream stream, QByteArray bytes) {
    queueOf(stream).add(stream, std::move(bytes));
}

qsizetype unwrittenBytes(Stream stream) {
    return queueOf(stream).unwritten();
}

bool isBacklogged(Stream stream) {
    return unwrittenBytes(stream) > mostBacklog;
}

bool awaitOutput(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    return queueOf(Stream::Output).awaitEmpty(deadline) && queueOf(Stream::Error).awaitEmpty(deadline);
}

void queueQtMessages() {
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
        if (!isBacklogged(Stream::Error))
            queueOutput(Stream::Error, qFormatLogMessage(type, context, text).toUtf8() + '\n');
        if (type == QtFatalMsg)
            awaitOutput(lastOutputWait);
    });
}

} // namespace headframe
