#include "tests/soak/device_watch.h"

#include <thread>

namespace headframe::soak {

class DeviceWatch::WatchedLaunch : public Launch {
public:
    WatchedLaunch(DeviceWatch& watch, QString deviceId, std::unique_ptr<Launch> inner)
        : m_watch(watch), m_deviceId(std::move(deviceId)), m_inner(std::move(inner)) {}

    void cancel() override { m_inner->cancel(); }

    std::optional<BatchResult> poll() override {
        auto result = m_inner->poll();
        if (!result || result->candidates.empty())
            return result;
        if (m_watch.strikes(m_deviceId, Fault::ResultIsLost))
            throw DeviceFailure(FaultKind::Driver, Text::verbatim(kInjected + ": the result cannot be read."));
        if (m_watch.strikes(m_deviceId, Fault::Overflows)) {
            result->candidates.clear();
            result->overflowed = true;
            return result;
        }
        for (const Candidate& candidate : result->candidates)
            m_watch.noteFound(candidate);
        if (m_watch.strikes(m_deviceId, Fault::HardwareError)) {
            ++result->candidates.front().nonce;
            m_watch.count([](Counts& counts) { ++counts.corrupted; });
        }
        return result;
    }

private:
    DeviceWatch& m_watch;
    QString m_deviceId;
    std::unique_ptr<Launch> m_inner;
};

class DeviceWatch::WatchedStage : public Stage {
public:
    WatchedStage(DeviceWatch& watch, QString deviceId, StagePtr inner)
        : m_watch(watch), m_deviceId(std::move(deviceId)), m_inner(std::move(inner)) {}

    const StageFacts& facts() const override { return m_inner->facts(); }

    std::unique_ptr<Launch> launch(const Batch& batch) override {
        if (m_watch.strikes(m_deviceId, Fault::Hangs))
            std::this_thread::sleep_for(m_watch.m_hangTime);
        if (m_watch.strikes(m_deviceId, Fault::LaunchFails))
            throw DeviceFailure(FaultKind::Driver, Text::verbatim(kInjected + ": the launch failed."));
        return std::make_unique<WatchedLaunch>(m_watch, m_deviceId, m_inner->launch(batch));
    }

private:
    DeviceWatch& m_watch;
    QString m_deviceId;
    StagePtr m_inner;
};

class DeviceWatch::WatchedSearcher : public Searcher {
public:
    WatchedSearcher(DeviceWatch& watch, QString deviceId, std::unique_ptr<Searcher> inner)
        : m_watch(watch), m_deviceId(std::move(deviceId)), m_inner(std::move(inner)) {
        m_watch.count([](Counts& counts) {
            ++counts.workers;
            ++counts.workersAlive;
        });
    }

    ~WatchedSearcher() override {
        m_inner.reset();
        m_watch.count([](Counts& counts) { --counts.workersAlive; });
    }
    Q_DISABLE_COPY_MOVE(WatchedSearcher)

    QString stageKey(const ChainPoint& point) const override { return m_inner->stageKey(point); }
    QString dagKey(const ChainPoint& point) const override { return m_inner->dagKey(point); }
    std::optional<ChainPoint> nextPoint(const ChainPoint& point) const override { return m_inner->nextPoint(point); }
    std::vector<ChainPoint> sparePoints(const ChainPoint& point) const override { return m_inner->sparePoints(point); }

    StagePtr prepare(const ChainPoint& point, const Tuning& tuning, const PrepareControl& control) override {
        // Only the tuner prepares on the worker's own thread, and what it finds are no shares.
        if (std::this_thread::get_id() == m_workerThread)
            return m_inner->prepare(point, tuning, control);
        if (m_watch.strikes(m_deviceId, Fault::OutOfMemory))
            throw DeviceFailure(FaultKind::OutOfMemory, Text::verbatim(kInjected + ": the memory is taken."));
        StagePtr stage = m_inner->prepare(point, tuning, control);
        if (!stage)
            return nullptr;
        m_watch.count([](Counts& counts) { ++counts.stages; });
        return std::make_shared<WatchedStage>(m_watch, m_deviceId, std::move(stage));
    }

private:
    DeviceWatch& m_watch;
    QString m_deviceId;
    std::unique_ptr<Searcher> m_inner;
    std::thread::id m_workerThread = std::this_thread::get_id();
};

class DeviceWatch::WatchedAlgorithm : public Algorithm {
public:
    WatchedAlgorithm(std::shared_ptr<DeviceWatch> watch, AlgorithmPtr inner)
        : m_watch(std::move(watch)), m_inner(std::move(inner)) {}

    const AlgorithmTraits& traits() const override { return m_inner->traits(); }
    Result<> check(const ChainPoint& point) const override { return m_inner->check(point); }
    ChainPoint pointAt(quint64 height) const override { return m_inner->pointAt(height); }
    quint64 dagBytes(const ChainPoint& point) const override { return m_inner->dagBytes(point); }
    quint64 leastBytes(const ChainPoint& point) const override { return m_inner->leastBytes(point); }

    Result<ReferencePtr> reference(const ChainPoint& point, std::stop_token stop) const override {
        return m_inner->reference(point, std::move(stop));
    }

    std::vector<TuningParameter> tuningSpace(const DeviceFacts& device) const override {
        return m_inner->tuningSpace(device);
    }

    std::unique_ptr<Searcher> createSearcher(const SearcherSetup& setup) const override {
        return std::make_unique<WatchedSearcher>(*m_watch, setup.device.id, m_inner->createSearcher(setup));
    }

private:
    std::shared_ptr<DeviceWatch> m_watch;
    AlgorithmPtr m_inner;
};

AlgorithmPtr DeviceWatch::watch(AlgorithmPtr algorithm) {
    return std::make_shared<WatchedAlgorithm>(shared_from_this(), std::move(algorithm));
}

void DeviceWatch::arm(const QString& deviceId, Fault fault) {
    const std::scoped_lock lock(m_mutex);
    m_armed[deviceId] = fault;
}

void DeviceWatch::disarm() {
    const std::scoped_lock lock(m_mutex);
    m_armed.clear();
}

DeviceWatch::Counts DeviceWatch::counts() const {
    const std::scoped_lock lock(m_mutex);
    return m_counts;
}

bool DeviceWatch::strikes(const QString& deviceId, Fault fault) {
    const std::scoped_lock lock(m_mutex);
    const auto armed = m_armed.find(deviceId);
    if (armed == m_armed.end() || armed->second != fault)
        return false;
    m_armed.erase(armed);
    ++m_counts.faults;
    return true;
}

void DeviceWatch::count(const std::function<void(Counts&)>& change) {
    const std::scoped_lock lock(m_mutex);
    change(m_counts);
}

void DeviceWatch::noteFound(const Candidate& candidate) {
    const Hash& hash = candidate.digest.hash;
    const std::scoped_lock lock(m_mutex);
    ++m_counts.found;
    if (std::exchange(m_recent[qHashBits(hash.data(), hash.size()) % m_recent.size()], hash) == hash)
        ++m_counts.foundAgain;
}

} // namespace headframe::soak
