#include "core/service/parts/connection_tester.h"

#include "core/pools/profile_pools.h"
#include "core/service/parts/preset_keeper_requests.h"
#include "core/service/settings_changes.h"
#include "core/types/utilities/units.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTemporaryDir>
#include <QThread>
#include <QTimer>

namespace headframe {
namespace {

using namespace std::chrono_literals;

constexpr auto kPatience = 25s;
/// A region that is this much later with its job than another is not the nearest.
constexpr auto kLead = 2s;

/// One server, until its first job or failure.
class Attempt {
public:
    Attempt(const ProfileSettings& profile, const AlgorithmTraits& algorithm, const QString& stateFolder,
            const std::function<void()>& onOutcome)
        : m_url(profile.pools.front().url), m_pools(profile, algorithm, stateFolder) {
        m_sinceStart.start();
        const auto look = [=, this] {
            if (!m_outcome && decide(algorithm))
                onOutcome();
        };
        QObject::connect(&m_pools, &ProfilePools::jobChanged, &m_pools, [this, look](const JobPtr& job) {
            m_job = job;
            QTimer::singleShot(0, &m_pools, look);
        });
        QObject::connect(&m_pools, &ProfilePools::statusesChanged, &m_pools, look, Qt::QueuedConnection);
        QTimer::singleShot(0, &m_pools, look);
    }

    const QString& url() const { return m_url; }
    bool isOver() const { return m_outcome.has_value(); }
    bool worked() const { return m_outcome && m_outcome->has_value(); }
    std::chrono::milliseconds latency() const { return m_latency; }
    Result<Text> outcome() const {
        return m_outcome.value_or(
            fail(Text::tr("No job came within %1 s. Check the Pool URL and its port.").arg(kPatience.count())));
    }

private:
    bool decide(const AlgorithmTraits& algorithm) {
        const PoolStatus status = m_pools.statuses().front();
        if (m_job) {
            m_latency = status.latency.value_or(kPatience);
            const Text difficulty =
                formatWithPrefix(m_job->target.expectedHashes() / algorithm.difficultyOne.expectedHashes());
            const QString after = QString::number(m_sinceStart.elapsed());
            const Text job =
                m_job->point.height
                    ? Text::tr("First job after %1 ms: block %2, difficulty %3.")
                          .arg(after, formatNumber(static_cast<double>(*m_job->point.height), 0), difficulty)
                    : Text::tr("First job after %1 ms: difficulty %2.").arg(after, difficulty);
            m_outcome = Text::sentences({Text::tr("Connected to %1 (%2).").arg(status.label, status.dialect),
                                         status.latency ? Text::tr("Latency %1 ms.").arg(m_latency.count()) : Text(),
                                         job, status.detail});
        } else if (status.state == PoolState::Retrying || status.state == PoolState::Refused) {
            m_outcome = fail(status.detail);
            // Or it would be tried again while the other regions are awaited.
            m_pools.update({});
        }
        return isOver();
    }

    QString m_url;
    QElapsedTimer m_sinceStart;
    JobPtr m_job;
    std::optional<Result<Text>> m_outcome;
    std::chrono::milliseconds m_latency{};
    ProfilePools m_pools;
};

/// Tries all of the profile's pools at once. If none works, the fault is that of the first.
Result<TestedConnection> tryPools(const ProfileSettings& profile, const AlgorithmTraits& algorithm) {
    QEventLoop loop;
    // Blocks that wait to be submitted belong to the engine, so the test has a folder of its own.
    const QTemporaryDir stateFolder;
    std::deque<Attempt> attempts;
    const auto onOutcome = [&] {
        if (std::ranges::all_of(attempts, &Attempt::isOver))
            loop.quit();
        else if (std::ranges::any_of(attempts, &Attempt::worked))
            QTimer::singleShot(kLead, &loop, &QEventLoop::quit);
    };
    for (const PoolSettings& pool : profile.pools) {
        ProfileSettings alone = profile;
        alone.pools = {pool};
        attempts.emplace_back(alone, algorithm, stateFolder.path(), onOutcome);
    }
    QTimer::singleShot(kPatience, &loop, &QEventLoop::quit);
    loop.exec();

    std::vector<const Attempt*> working;
    for (const Attempt& attempt : attempts) {
        if (attempt.worked())
            working.push_back(&attempt);
    }
    if (working.empty())
        return tl::unexpected(attempts.front().outcome().error());
    std::ranges::sort(working, {}, &Attempt::latency);
    TestedConnection tested{.text = *working.front()->outcome()};
    std::ranges::transform(working, std::back_inserter(tested.urls), &Attempt::url);
    return tested;
}

/// The service's group may not read all that the service can, so a test sends no file that an edit could not.
Result<> checkTest(const Miner& miner, const ProfileSettings& profile) {
    if (miner.state().face != Face::Service)
        return {};
    return checkNoNewFiles(miner.settings(), {.profiles = {profile}});
}

} // namespace

ConnectionTester::ConnectionTester(LocalMiner& miner) : m_miner(miner) {
    miner.serve<request::TestConnection>(
        [this](const auto& test, const Caller&, const Answer<TestedConnection>& answer) { start(test, answer); });
}

ConnectionTester::~ConnectionTester() {
    cancel();
    for (QThread* thread : findChildren<QThread*>())
        thread->wait();
}

void ConnectionTester::start(const request::TestConnection& test, const Answer<TestedConnection>& answer) {
    cancel();
    const Result<AlgorithmPtr> algorithm = m_miner.registry().find(test.algorithm);
    if (!algorithm)
        return answer(tl::unexpected(algorithm.error()));
    ProfileSettings profile{.algorithm = test.algorithm, .coin = test.coin, .practice = false, .pools = {test.pool}};
    profile.pools.front().enabled = true;
    if (test.findsNearest)
        std::ranges::copy(presetsOf(m_miner).otherRegions(test.coin, profile.pools.front()),
                          std::back_inserter(profile.pools));
    if (const Result<> allowed = checkTest(m_miner, profile); !allowed)
        return answer(tl::unexpected(allowed.error()));

    const auto outcome = std::make_shared<Result<TestedConnection>>();
    QThread* thread = QThread::create([outcome, profile, traits = (*algorithm)->traits()] {
        const Result<TestedConnection> tested = tryPools(profile, traits);
        *outcome = QThread::currentThread()->isInterruptionRequested()
                       ? fail(Text::tr("Another test has taken this one's place."))
                       : tested;
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, this, [thread, outcome, answer] {
        thread->deleteLater();
        answer(*outcome);
    });
    thread->start();
}

void ConnectionTester::cancel() {
    for (QThread* thread : findChildren<QThread*>()) {
        thread->requestInterruption();
        thread->quit();
    }
}

} // namespace headframe
