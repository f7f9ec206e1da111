#include "core/service/connection_test.h"

#include "core/pools/pool_group.h"
#include "core/types/utilities/units.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTemporaryDir>
#include <QThread>
#include <QTimer>

namespace headframe {

ConnectionTest::~ConnectionTest() {
    cancel();
    for (QThread* thread : findChildren<QThread*>())
        thread->wait();
}

void ConnectionTest::start(const PoolSettings& pool, GroupSettings group, const AlgorithmTraits& algorithm) {
    cancel();
    group.pools = {pool};
    group.pools.front().enabled = true;
    group.practice = false;
    const auto outcome = std::make_shared<Result<QString>>();
    QThread* thread = QThread::create([=] { *outcome = awaitFirstJob(group, algorithm); });
    thread->setParent(this);
    connect(thread, &QThread::finished, this, [this, thread, outcome] {
        thread->deleteLater();
        if (m_thread == thread)
            emit finished(outcome->has_value(), *outcome ? **outcome : outcome->error().message);
    });
    m_thread = thread;
    thread->start();
}

void ConnectionTest::cancel() {
    if (m_thread)
        m_thread->quit();
    m_thread.clear();
}

Result<QString> ConnectionTest::awaitFirstJob(const GroupSettings& group, const AlgorithmTraits& algorithm) {
    constexpr std::chrono::seconds patience{30};
    Result<QString> outcome =
        fail(tr("No job came within %1 s. Check the Pool URL and its port.").arg(patience.count()));
    QEventLoop loop;
    QElapsedTimer sinceStart;
    sinceStart.start();
    // Blocks that wait to be submitted belong to the engine, so the test has a folder of its own.
    const QTemporaryDir stateFolder;
    PoolGroup pools(group, algorithm, stateFolder.path());

    JobPtr job;
    const auto look = [&] {
        const PoolStatus status = pools.statuses().front();
        if (job) {
            QStringList parts{tr("Connected to %1 (%2).").arg(status.label, status.dialect)};
            if (status.latency)
                parts.append(tr("Latency %1 ms.").arg(status.latency->count()));
            parts.append(tr("First job after %1 ms:").arg(sinceStart.elapsed()));
            if (job->point.height)
                parts.append(tr("block %L1,").arg(*job->point.height));
            const double difficulty = job->target.expectedHashes() / algorithm.difficultyOne.expectedHashes();
            parts.append({tr("difficulty %1.").arg(formatAmount(difficulty)), status.detail});
            outcome = parts.join(u' ').trimmed();
            loop.quit();
        } else if (status.state == PoolState::Retrying || status.state == PoolState::Refused) {
            outcome = fail(status.detail);
            loop.quit();
        }
    };
    connect(&pools, &PoolGroup::jobChanged, &loop, [&](const JobPtr& first) {
        job = first;
        QTimer::singleShot(0, &loop, look);
    });
    connect(&pools, &PoolGroup::statusesChanged, &loop, look, Qt::QueuedConnection);
    QTimer::singleShot(0, &loop, look);
    QTimer::singleShot(patience, &loop, &QEventLoop::quit);
    loop.exec();
    return outcome;
}

} // namespace headframe
