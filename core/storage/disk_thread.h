#pragma once

#include "core/types/utilities/result.h"

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace headframe {

/// Touches the disk in the order asked, so that a slow one stalls nobody. Destruction waits for what was asked.
class DiskThread : public QObject {
    Q_OBJECT

public:
    DiskThread();
    ~DiskThread() override;

    void run(std::function<void()> job) { m_thread.start(std::move(job)); }
    /// A failure is reported by `writeFailed`.
    void write(std::function<Result<>()> job);
    void wait() { m_thread.waitForDone(); }

signals:
    void writeFailed(const Text& message);

private:
    QThreadPool m_thread;
};

} // namespace headframe
