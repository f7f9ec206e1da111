#include "core/engine/profile_runner.h"

#include "core/coins/coin.h"
#include "core/types/utilities/units.h"

#include <QTimer>

namespace headframe {
namespace {

constexpr Seconds kHashrateReportInterval{60};

/// What a block of the profile's own coin must meet, where the job tells.
std::optional<Target> networkTargetOf(const Job& job, const ProfileSettings& profile) {
    const Coin* coin = findCoin(profile.coin);
    return profile.practice || (coin && coin->jobsCarryForeignTarget) ? std::nullopt : job.networkTarget;
}

Text describeVerdict(Verdict verdict, double difficulty, const Text& reason) {
    if (verdict == Verdict::Accepted)
        return Text::tr("Share accepted at difficulty %1").arg(formatWithPrefix(difficulty));
    const bool rejected = verdict == Verdict::Rejected;
    if (reason.isEmpty())
        return rejected ? Text::tr("Share rejected") : Text::tr("Share stale");
    return (rejected ? Text::tr("Share rejected: %1") : Text::tr("Share stale: %1"))
        .arg(reason.mapVerbatim([](const QString& words) { return printable(words); }));
}

} // namespace

Result<AlgorithmPtr> checkProfile(const ProfileSettings& profile, const Registry& registry) {
    auto algorithm = registry.find(profile.algorithm);
    if (!algorithm || profile.practice)
        return algorithm;
    std::optional<Error> firstError;
    for (const PoolSettings& pool : profile.pools) {
        if (!pool.enabled)
            continue;
        const auto usable = checkPool(pool, profile, (*algorithm)->traits());
        if (usable)
            return algorithm;
        firstError = firstError.value_or(usable.error());
    }
    return fail(firstError ? firstError->message
                           : Text::tr("No pool is set up; add one, or choose the practice pool."));
}

ProfileRunner::ProfileRunner(ProfileSettings settings, AlgorithmPtr algorithm, const PracticeOptions& practice,
                             const EngineOptions& options, NonceBook& nonceBook, Hooks hooks)
    : m_settings(std::move(settings)), m_algorithm(std::move(algorithm)), m_nonceBook(nonceBook),
      m_hooks(std::move(hooks)), m_linger(options.poolTimings.linger) {
    ProfileSettings connected = m_settings;
    if (m_settings.practice) {
        m_practice = std::make_unique<PracticePool>(m_algorithm, practice);
        m_practice->setMinersIdle(true);
        const auto address = m_practice->listen();
        if (!address) {
            m_problem = address.error().message;
            return;
        }
        connected.coin.clear();
        connected.pools = {*address};
    }
    m_pools = std::make_unique<ProfilePools>(connected, m_algorithm->traits(), options.stateFolder, nullptr,
                                             options.poolTimings);
    assignRecords(ProfilePools::Predecessors(connected.pools.size()));
    QObject::connect(m_pools.get(), &ProfilePools::jobChanged, m_pools.get(),
                     [this](const JobPtr& job) { onJob(job); });
    QObject::connect(m_pools.get(), &ProfilePools::shareAnswered, m_pools.get(),
                     [this](const Share& share, int /*pool*/, Verdict verdict, const Text& reason) {
                         onAnswer(share, verdict, reason);
                     });
    QObject::connect(m_pools.get(), &ProfilePools::logged, m_pools.get(),
                     [this](const LogEntry& entry) { log(entry); });
    QObject::connect(m_pools.get(), &ProfilePools::statusesChanged, m_pools.get(), [this] { m_hooks.changed(); });
}

ProfileRunner::~ProfileRunner() {
    if (m_pools)
        m_pools->disconnect();
    for (const Share& share : m_unanswered)
        m_hooks.shareAnswered(share, Verdict::Stale, false);
}

bool ProfileRunner::canRun(const ProfileSettings& other) const {
    return other.algorithm == m_settings.algorithm && other.practice == m_settings.practice;
}

void ProfileRunner::update(const ProfileSettings& settings) {
    const ProfileSettings before = std::exchange(m_settings, settings);
    if (!settings.practice && (settings.pools != before.pools || settings.coin != before.coin))
        assignRecords(m_pools->update(settings));
}

void ProfileRunner::leave() {
    m_leavesAt = steadyNow() + m_linger;
    m_order = {};
    if (m_pools)
        assignRecords(m_pools->update({}));
}

void ProfileRunner::assignRecords(const ProfilePools::Predecessors& predecessors) {
    const std::vector<PoolRecordPtr> before = std::exchange(m_records, {});
    const std::vector<PoolStatus> pools = statuses();
    for (size_t i = 0; i < pools.size(); ++i) {
        const std::optional<size_t> old = predecessors.at(i);
        m_records.push_back(old ? before.at(*old) : std::make_shared<PoolRecord>(PoolRecord{pools[i].label}));
    }
}

void ProfileRunner::onJob(const JobPtr& job) {
    if (m_leavesAt)
        return;
    const Instant arrivedAt = steadyNow();
    m_order = {};
    m_askedForFreshWork = false;
    if (const auto minable = job ? m_algorithm->check(job->point) : Result<>(); !minable) {
        QTimer::singleShot(0, m_pools.get(), [this, why = minable.error().message] { m_pools->refuseJob(why); });
    } else if (job) {
        m_order = {job, m_nonceBook.allocatorFor(*job), arrivedAt};
    }
    m_hooks.orderChanged(m_settings.name, m_order);
    if (!m_order.job)
        return;
    const std::vector<PoolStatus> pools = m_pools->statuses();
    const size_t active = std::ranges::find(pools, PoolState::Active, &PoolStatus::state) - pools.begin();
    std::erase_if(m_issued, [](const IssuedJob& each) { return each.job.expired(); });
    m_issued.push_back({job, m_records.at(active < pools.size() ? active : 0)});
    checkSeed(job->point, *m_issued.back().pool);
}

// Coins that share a dialect differ in the length of their epochs. The job is still mined, since pools of the right
// coin have sent wrong seeds too.
void ProfileRunner::checkSeed(const ChainPoint& point, PoolRecord& pool) const {
    // An algorithm that cannot do without the seed, as RandomX cannot, has no way to derive it from the height.
    const bool canTell = point.height && !point.key.isEmpty() && m_algorithm->check({point.height});
    const QByteArray expected = canTell ? m_algorithm->pointAt(*point.height).key : QByteArray();
    pool.seedWarning = {};
    if (expected.isEmpty() || expected == point.key)
        return;
    pool.seedWarning = Text::tr("The job's seed hash does not fit its height (%1) under %2, so this port may be for "
                                "another coin. If shares are rejected, check the pool's coin and port.")
                           .arg(*point.height)
                           .arg(m_algorithm->traits().title);
    if (std::exchange(pool.foreignSeed, point.key) != point.key)
        log({QDateTime::currentDateTime(), LogLevel::Warning, pool.label, pool.seedWarning});
}

ProfileRunner::PoolRecordPtr ProfileRunner::poolOf(const JobPtr& job) const {
    const auto found = std::ranges::find_if(m_issued, [&](const IssuedJob& each) { return each.job.lock() == job; });
    return found == m_issued.end() ? nullptr : found->pool;
}

void ProfileRunner::take(const Share& share, bool correct) {
    if (!correct) {
        ++poolOf(share.job)->counts.hardwareErrors;
        return;
    }
    m_unanswered.push_back(share);
    m_pools->submit(share);
}

void ProfileRunner::onAnswer(const Share& share, Verdict verdict, const Text& reason) {
    if (const auto sent = std::ranges::find(m_unanswered, share.digest, &Share::digest); sent != m_unanswered.end())
        m_unanswered.erase(sent);
    const double hashes = share.job->target.expectedHashes();
    const PoolRecordPtr pool = poolOf(share.job);
    pool->counts.count(verdict, hashes);
    const auto network = networkTargetOf(*share.job, m_settings);
    const bool isBlock = verdict == Verdict::Accepted && network &&
                         network->isMetBy(share.digest.hash, m_algorithm->traits().layout.hashOrder);
    if (isBlock)
        ++m_blocksFound;

    const double difficulty = hashes / m_algorithm->traits().difficultyOne.expectedHashes();
    log({QDateTime::currentDateTime(), verdict == Verdict::Rejected ? LogLevel::Warning : LogLevel::Info, pool->label,
         describeVerdict(verdict, difficulty, reason)});
    m_hooks.shareAnswered(share, verdict, isBlock);
}

void ProfileRunner::observeDevices(std::optional<double> hashrate, bool outOfNonces) {
    if (!m_pools)
        return;
    if (m_practice)
        m_practice->setMinersIdle(!hashrate);
    if (outOfNonces && m_order.job && !std::exchange(m_askedForFreshWork, true))
        m_pools->requestFreshWork();
    if (hashrate && steadyNow() - m_hashrateReportedAt > kHashrateReportInterval) {
        m_hashrateReportedAt = steadyNow();
        m_pools->reportHashrate(*hashrate);
    }
}

std::vector<PoolStatus> ProfileRunner::statuses() const {
    std::vector<PoolStatus> all = m_pools ? m_pools->statuses() : std::vector<PoolStatus>();
    if (m_practice && !all.empty())
        all.front().label = kPracticeLabel;
    return all;
}

void ProfileRunner::log(LogEntry entry) const {
    if (m_practice)
        entry.source = kPracticeLabel;
    m_hooks.log(entry);
}

void ProfileRunner::describe(ProfileSnapshot& snapshot) const {
    const std::vector<PoolStatus> pools = statuses();
    snapshot.problem = m_problem;
    snapshot.blocksFound = m_blocksFound;
    bool allRefuse = true;
    for (size_t i = 0; i < pools.size(); ++i) {
        snapshot.pools.push_back({pools[i], m_records.at(i)->counts});
        if (pools[i].state == PoolState::Active && !m_records[i]->seedWarning.isEmpty())
            snapshot.pools.back().status.detail = m_records[i]->seedWarning;
        allRefuse =
            allRefuse && (pools[i].state == PoolState::Refused || (!m_practice && !m_settings.pools[i].enabled));
    }
    if (const auto refused = std::ranges::find(pools, PoolState::Refused, &PoolStatus::state);
        allRefuse && refused != pools.end())
        snapshot.problem = refused->detail;
    if (!m_order.job)
        return;
    const Job& job = *m_order.job;
    snapshot.height = job.point.height;
    snapshot.difficulty = job.target.expectedHashes() / m_algorithm->traits().difficultyOne.expectedHashes();
    snapshot.hashesPerShare = job.target.expectedHashes();
    if (const auto network = networkTargetOf(job, m_settings))
        snapshot.hashesPerBlock = network->expectedHashes();
}

} // namespace headframe
