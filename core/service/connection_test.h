#pragma once

#include "core/settings/settings.h"
#include "core/types/utilities/result.h"
#include "core/types/work/algorithm_traits.h"

#include <QObject>
#include <QPointer>

class QThread;

namespace headframe {

/// Logs in to one pool on a thread of its own, waits for its first job and hangs up. Nothing is mined.
class ConnectionTest : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~ConnectionTest() override;

    /// Ends any earlier test. One `finished` follows, unless it is cancelled.
    void start(const PoolSettings& pool, GroupSettings group, const AlgorithmTraits& algorithm);
    void cancel();

signals:
    void finished(bool worked, const QString& text);

private:
    /// Runs on the test's thread, until there is an outcome or the thread is told to quit.
    static Result<QString> awaitFirstJob(const GroupSettings& group, const AlgorithmTraits& algorithm);

    QPointer<QThread> m_thread;
};

} // namespace headframe
