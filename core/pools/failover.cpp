#include "core/pools/failover.h"

#include <algorithm>

namespace headframe {

namespace {

using Clock = std::chrono::steady_clock;

constexpr int kNotListed = -1;
constexpr std::chrono::minutes kLongestProbation{15};

std::chrono::milliseconds doubled(std::chrono::milliseconds first, int times, std::chrono::milliseconds longest) {
    return std::min(first * (1 << std::clamp(times, 0, 20)), longest);
}

Text noWorkYet() {
    return Text::tr("Connected, but the pool has sent no work.");
}

} // namespace

struct Failover::Pool {
    int index = kNotListed;
    PoolStatus status;
    bool started = false;
    JobPtr job;
    /// Every job of its own that someone still holds, to route shares by.
    std::vector<std::weak_ptr<const Job>> issued;
    /// The last failure, until a job comes.
    std::optional<Failure> failure;
    /// Failures since it last took a share or served for a while. They lengthen the back-off.
    int failures = 0;
    bool tookAShare = false;
    /// How often it has failed again soon after mining returned to it. They lengthen the probation.
    int relapses = 0;
    /// What earlier connections have served of the present probation.
    std::chrono::milliseconds probationServed{0};
    Clock::time_point healthySince;
    Clock::time_point activeSince;
    int unanswered = 0;
    /// A fault in its settings is logged once.
    bool announced = false;

    // Each of these is a state while it runs.
    QTimer backOff;
    QTimer patience;
    QTimer probation;
    QTimer linger;
    QTimer firstJob;

    std::unique_ptr<WorkSource> source;

    void stop() {
        started = false;
        job = nullptr;
        status.awaitsWork = false;
        for (QTimer* timer : {&patience, &probation, &linger, &firstJob})
            timer->stop();
        source->stop();
    }

    bool awaitsShares() const { return linger.isActive() || unanswered > 0; }
    bool hasIssued(const JobPtr& some) const {
        return some && std::ranges::any_of(issued, [&](const auto& each) { return each.lock() == some; });
    }
};

Failover::Failover(const PoolTimings& timings, QObject* parent) : QObject(parent), m_timings(timings) {}

Failover::~Failover() {
    for (const WorkSource* source : findChildren<WorkSource*>(Qt::FindDirectChildrenOnly))
        source->disconnect(this);
}

void Failover::setPools(std::vector<Entry> entries) {
    auto before = std::exchange(m_pools, {});
    for (Entry& entry : entries) {
        m_pools.push_back(entry.kept ? std::move(before.at(*entry.kept)) : adopt(std::move(entry)));
        m_pools.back()->index = static_cast<int>(m_pools.size()) - 1;
    }
    for (auto& pool : before) {
        if (!pool || !pool->source)
            continue;
        pool->index = kNotListed;
        if (pool.get() == m_active) {
            pool->linger.start(m_timings.linger);
            m_active = nullptr;
        }
        m_removed.push_back(std::move(pool));
    }
}

std::unique_ptr<Failover::Pool> Failover::adopt(Entry entry) {
    auto adopted = std::make_unique<Pool>();
    Pool& pool = *adopted;
    pool.status = entry.status;
    pool.source = std::move(entry.source);
    if (!pool.source)
        return adopted;
    connect(&pool.firstJob, &QTimer::timeout, this, [this, &pool] {
        pool.status.awaitsWork = true;
        log(pool, pool.failure ? LogLevel::Detail : LogLevel::Info, noWorkYet());
    });
    for (QTimer* timer : {&pool.backOff, &pool.patience, &pool.probation, &pool.linger, &pool.firstJob}) {
        timer->setParent(this);
        timer->setSingleShot(true);
        connect(timer, &QTimer::timeout, this, &Failover::reconsider);
    }
    WorkSource* from = pool.source.get();
    from->setParent(this);
    connect(from, &WorkSource::jobChanged, this, [this, &pool](const JobPtr& job) { onJob(pool, job); });
    connect(from, &WorkSource::loggedIn, this, [this, &pool] {
        if (pool.started && !pool.job)
            pool.firstJob.start(m_timings.patience);
    });
    connect(from, &WorkSource::failed, this, [this, &pool](const Failure& failure) { onFailed(pool, failure); });
    connect(from, &WorkSource::shareAnswered, this,
            [this, &pool](const Share& share, Verdict verdict, const Text& reason) {
                pool.tookAShare = pool.tookAShare || verdict == Verdict::Accepted;
                --pool.unanswered;
                emit shareAnswered(share, pool.index, verdict, reason);
                if (&pool != m_active && !pool.awaitsShares())
                    reconsider();
            });
    connect(from, &WorkSource::described, this, [this, &pool](const QString& dialect, const Text& remark) {
        pool.status.dialect = dialect;
        pool.status.detail = remark;
        reconsider();
    });
    connect(from, &WorkSource::latencyMeasured, this, [this, &pool](std::chrono::milliseconds roundTrip) {
        pool.status.latency = roundTrip;
        reconsider();
    });
    connect(from, &WorkSource::logged, this,
            [this, &pool](LogLevel level, const Text& text) { log(pool, level, text); });
    return adopted;
}

void Failover::start() {
    for (const auto& pool : m_pools) {
        if (!std::exchange(pool->announced, true) && pool->status.state == PoolState::Refused)
            log(*pool, LogLevel::Error, pool->status.detail);
    }
    reconsider();
}

void Failover::submit(const Share& share) {
    for (const auto* pools : {&m_pools, &m_removed}) {
        for (const auto& pool : *pools) {
            if (pool->hasIssued(share.job)) {
                ++pool->unanswered;
                pool->source->submit(share);
                return;
            }
        }
    }
    emit shareAnswered(share, kNotListed, Verdict::Stale, Text::tr("its pool is no longer in the list"));
}

WorkSource* Failover::active() const {
    return m_active ? m_active->source.get() : nullptr;
}

void Failover::failActive(const Failure& failure) {
    if (m_active)
        onFailed(*m_active, failure);
}

std::vector<PoolStatus> Failover::statuses() const {
    std::vector<PoolStatus> all;
    all.reserve(m_pools.size());
    for (const auto& pool : m_pools)
        all.push_back(statusOf(*pool));
    return all;
}

void Failover::onJob(Pool& pool, const JobPtr& job) {
    if (!pool.started)
        return;
    if (job) {
        std::erase_if(pool.issued, [](const auto& issued) { return issued.expired(); });
        pool.issued.push_back(job);
        pool.failure.reset();
        pool.firstJob.stop();
        pool.status.awaitsWork = false;
        if (!pool.job && pool.failures > 0) {
            const auto left = doubled(m_timings.probation, pool.relapses, kLongestProbation) - pool.probationServed;
            pool.healthySince = Clock::now();
            pool.probation.start(std::max(left, m_timings.probation));
        }
    } else if (pool.job) {
        interruptProbation(pool);
        pool.patience.start(m_timings.patience);
    }
    pool.job = job;
    reconsider();
}

void Failover::onFailed(Pool& pool, const Failure& failure) {
    if (!pool.started)
        return;
    interruptProbation(pool);
    if (&pool == m_active) {
        const auto served = Clock::now() - pool.activeSince;
        pool.relapses = served >= kLongestProbation || pool.failures == 0 ? 0 : pool.relapses + 1;
        if (std::exchange(pool.tookAShare, false) || served >= m_timings.probation)
            pool.failures = 0;
    }
    pool.backOff.start(failure.needsOwner ? m_timings.refusedRetry
                                          : doubled(m_timings.firstRetry, pool.failures, m_timings.longestRetry));
    ++pool.failures;
    // A pool that is down for a day says so once.
    const bool repeated = pool.failure && pool.failure->message == failure.message;
    pool.failure = failure;
    pool.status.latency.reset();
    pool.stop();
    log(pool, repeated ? LogLevel::Detail : (failure.needsOwner ? LogLevel::Error : LogLevel::Warning),
        failure.message);
    reconsider();
}

// Pools close connections that bring no shares, some sooner than a long probation ends. So a connection that has
// outlasted the shortest probation counts towards it.
void Failover::interruptProbation(Pool& pool) const {
    if (!pool.probation.isActive())
        return;
    pool.probation.stop();
    const auto lasted = std::chrono::round<std::chrono::milliseconds>(Clock::now() - pool.healthySince);
    pool.probationServed = lasted >= m_timings.probation ? pool.probationServed + lasted : std::chrono::milliseconds(0);
}

// Sources and listeners may call back at once, so a change made meanwhile means another round.
void Failover::reconsider() {
    m_changedMeanwhile = true;
    if (std::exchange(m_reconsidering, true))
        return;
    while (std::exchange(m_changedMeanwhile, false)) {
        chooseActive();
        startAndStop();
        if (!m_changedMeanwhile)
            publish();
    }
    m_reconsidering = false;
}

void Failover::chooseActive() {
    const bool working = m_active && m_active->job;
    const auto chosen = std::ranges::find_if(m_pools, [&](const auto& pool) {
        return pool->job && (!working || pool.get() == m_active || !pool->probation.isActive());
    });
    Pool* next = chosen == m_pools.end() ? nullptr : chosen->get();
    if (next == m_active)
        return;
    if (working)
        m_active->linger.start(m_timings.linger);
    m_active = next;
    if (next) {
        next->activeSince = Clock::now();
        next->probationServed = {};
        log(*next, LogLevel::Info,
            next->status.dialect.isEmpty() ? Text::tr("Connected.")
                                           : Text::tr("Connected over %1.").arg(next->status.dialect));
        const auto isPreferred = [](const auto& pool) {
            return pool->source || pool->status.state == PoolState::Refused;
        };
        if (std::any_of(m_pools.begin(), chosen, isPreferred))
            log(*next, LogLevel::Info, Text::tr("Mining goes on at this backup pool until an earlier one works."));
    }
}

void Failover::startAndStop() {
    bool needed = true;
    for (const auto& pool : m_pools) {
        if (!pool->source)
            continue;
        if (needed && !pool->started && !pool->backOff.isActive()) {
            pool->started = true;
            // One that has failed before does not hold up the next.
            if (!pool->failure)
                pool->patience.start(m_timings.patience);
            pool->source->start();
        } else if (!needed && m_active && pool->started && !pool->awaitsShares()) {
            pool->stop();
        }
        if (pool.get() == m_active || (!m_active && pool->patience.isActive()))
            needed = false;
    }
    const auto isDone = [](const auto& pool) { return !pool->awaitsShares(); };
    // Later, because this can run inside a signal of the pool's source.
    if (std::ranges::any_of(m_removed, isDone))
        QTimer::singleShot(0, this, [this, isDone] { std::erase_if(m_removed, isDone); });
}

void Failover::publish() {
    if (const JobPtr job = m_active ? m_active->job : nullptr; job != m_publishedJob) {
        m_publishedJob = job;
        emit jobChanged(job);
    }
    if (auto now = statuses(); now != m_publishedStatuses) {
        m_publishedStatuses = std::move(now);
        emit statusesChanged();
    }
}

PoolStatus Failover::statusOf(const Pool& pool) const {
    PoolStatus status = pool.status;
    if (!pool.source)
        return status;
    const bool isBackup = m_active && pool.index > m_active->index;
    if (&pool == m_active) {
        status.state = PoolState::Active;
    } else if (pool.failure && (!isBackup || pool.failure->needsOwner)) {
        status.state = pool.failure->needsOwner ? PoolState::Refused : PoolState::Retrying;
        status.detail = pool.failure->message;
    } else if (pool.started && !isBackup) {
        status.state = PoolState::Connecting;
        if (pool.job)
            status.detail = Text::tr("Back again. Mining returns here once it has stayed healthy.");
        else if (status.awaitsWork)
            status.detail = noWorkYet();
    }
    return status;
}

void Failover::log(const Pool& pool, LogLevel level, const Text& text) {
    emit logged({QDateTime::currentDateTime(), level, pool.status.label, text});
}

} // namespace headframe
