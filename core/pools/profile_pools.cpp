#include "core/pools/profile_pools.h"

#include "core/coins/login.h"
#include "core/pools/endpoint.h"
#include "core/pools/failover.h"
#include "core/pools/source_factory.h"
#include "core/pools/stratum/stratum_source.h"

namespace headframe {
namespace {

/// What the owner should know about a login that is an address but could not be checked, or empty.
Text uncheckedRemark(const PoolSettings& pool, const ProfileSettings& profile) {
    const auto endpoint = parseEndpoint(pool);
    if (!pool.enabled || !endpoint || endpoint->isNode)
        return {};
    const auto login = checkLogin(endpoint->user, profile.coinPaidBy(pool));
    return login && login->kind == LoginKind::Unchecked ? login->remark : Text();
}

QString labelOf(const PoolSettings& pool, size_t index) {
    const auto endpoint = parseEndpoint({.url = pool.url});
    return endpoint ? endpoint->label() : QString("Pool %1").arg(index + 1);
}

std::vector<Endpoint> stratumEndpoints(const ProfileSettings& profile) {
    std::vector<Endpoint> listed;
    for (const PoolSettings& pool : profile.pools) {
        if (const auto endpoint = parseEndpoint(pool); endpoint && pool.enabled && !endpoint->isNode)
            listed.push_back(*endpoint);
    }
    return listed;
}

/// Gives each place that has no predecessor yet the first of `before` places that is free and that `fits`.
void assignPredecessors(ProfilePools::Predecessors& places, size_t before,
                        const std::function<bool(size_t place, size_t old)>& fits) {
    for (size_t place = 0; place < places.size(); ++place) {
        for (size_t old = 0; old < before && !places[place]; ++old) {
            if (std::ranges::count(places, std::optional(old)) == 0 && fits(place, old))
                places[place] = old;
        }
    }
}

} // namespace

ProfilePools::ProfilePools(const ProfileSettings& profile, AlgorithmTraits algorithm, QString stateFolder,
                           QObject* parent, const PoolTimings& timings)
    : QObject(parent), m_algorithm(std::move(algorithm)), m_stateFolder(std::move(stateFolder)), m_timings(timings),
      m_failover(new Failover(timings, this)) {
    connect(m_failover, &Failover::jobChanged, this, &ProfilePools::jobChanged);
    connect(m_failover, &Failover::shareAnswered, this, &ProfilePools::shareAnswered);
    connect(m_failover, &Failover::statusesChanged, this, &ProfilePools::statusesChanged);
    connect(m_failover, &Failover::logged, this, &ProfilePools::logged);
    update(profile);
}

ProfilePools::~ProfilePools() = default;

ProfilePools::Predecessors ProfilePools::update(const ProfileSettings& profile) {
    const ProfileSettings before = std::exchange(m_profile, profile);
    Predecessors predecessors(profile.pools.size());
    assignPredecessors(predecessors, before.pools.size(), [&](size_t place, size_t old) {
        const PoolSettings& pool = profile.pools[place];
        // The coin selects a node's protocol, but only checks a pool's login.
        return pool == before.pools[old] &&
               (profile.coin == before.coin ||
                (!isNode(pool) && checkPool(pool, before, m_algorithm) && checkPool(pool, profile, m_algorithm)));
    });

    std::vector<Failover::Entry> entries(profile.pools.size());
    for (size_t place = 0; place < entries.size(); ++place) {
        const PoolSettings& pool = profile.pools[place];
        Failover::Entry& entry = entries[place];
        entry = {.status = {.label = labelOf(pool, place)}, .kept = predecessors[place]};
        if (entry.kept || !pool.enabled)
            continue;
        if (const Text remark = uncheckedRemark(pool, profile); !remark.isEmpty()) {
            const LogEntry warning{QDateTime::currentDateTime(), LogLevel::Warning, entry.status.label, remark};
            QMetaObject::invokeMethod(this, [this, warning] { emit logged(warning); }, Qt::QueuedConnection);
        }
        if (auto source = createSource(pool, profile, m_algorithm, m_stateFolder, m_timings))
            entry.source = std::move(*source);
        else
            entry.status = {.label = entry.status.label, .state = PoolState::Refused, .detail = source.error().message};
    }
    m_failover->setPools(std::move(entries));
    const std::vector<Endpoint> listed = stratumEndpoints(profile);
    for (auto* source : m_failover->findChildren<stratum::StratumSource*>(Qt::FindDirectChildrenOnly))
        source->setListed(listed);
    // Queued, so that the caller can connect to the signals first.
    QMetaObject::invokeMethod(m_failover, &Failover::start, Qt::QueuedConnection);

    assignPredecessors(predecessors, before.pools.size(), [&](size_t place, size_t old) {
        return labelOf(profile.pools[place], place) == labelOf(before.pools[old], old);
    });
    return predecessors;
}

void ProfilePools::submit(const Share& share) {
    m_failover->submit(share);
}

void ProfilePools::reportHashrate(double hashesPerSecond) {
    if (WorkSource* source = m_failover->active())
        source->reportHashrate(hashesPerSecond);
}

void ProfilePools::requestFreshWork() {
    if (WorkSource* source = m_failover->active())
        source->requestFreshWork();
}

void ProfilePools::refuseJob(const Text& reason) {
    m_failover->failActive({reason});
}

std::vector<PoolStatus> ProfilePools::statuses() const {
    return m_failover->statuses();
}

} // namespace headframe
