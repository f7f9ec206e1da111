#include "tests/engine/simulated.h"

#include "core/algorithms/sha256d/sha256d.h"

#include <thread>

namespace headframe::test {
namespace {

using namespace std::chrono_literals;

/// Takes as long as the pretended speed says, however loaded the computer is.
class TimedLaunch : public Launch {
public:
    explicit TimedLaunch(BatchResult result) : m_result(std::move(result)) {}
    std::optional<BatchResult> poll() override {
        return steadyNow() >= m_result.finished ? std::optional(m_result) : std::nullopt;
    }

private:
    BatchResult m_result;
};

} // namespace

class Simulated::DeviceStage : public Stage {
public:
    DeviceStage(const Simulated& owner, DeviceFacts device, StageFacts facts, std::shared_ptr<int> token)
        : m_owner(owner), m_device(std::move(device)), m_facts(std::move(facts)), m_token(std::move(token)) {}

    const StageFacts& facts() const override { return m_facts; }

    std::unique_ptr<Launch> launch(const Batch& batch) override {
        while (m_owner.hangs == m_device.index)
            std::this_thread::sleep_for(10ms);
        if (m_owner.fails == m_device.index)
            throw DeviceFailure(FaultKind::Driver, Text::verbatim("The pretended driver failed."));
        const int variant = m_facts.tuning.at("variant");
        BatchResult result{.overflowed = batch.count > m_owner.overflowsAbove, .timed = true};
        for (quint32 offset = 0; offset < batch.count && !result.overflowed; ++offset) {
            const quint64 nonce = batch.firstNonce + offset;
            Digest digest = m_facts.reference->hash(batch.inputs.front(), nonce);
            if (!batch.target.isMetBy(digest.hash, m_owner.traits().layout.hashOrder) ||
                (variant == 2 && nonce % 2 == 0))
                continue;
            digest.hash[0] ^=
                m_owner.makesHardwareErrors == m_device.index && ++m_found % m_owner.hardwareErrorEvery == 0 ? 1 : 0;
            result.candidates.push_back({batch.inputs.front(), nonce, digest});
        }
        // The device's own clock has no gaps, so that its speed does not depend on the host's load.
        result.started = m_busyUntil =
            m_busyUntil == Instant() || m_owner.idles ? std::max(m_busyUntil, steadyNow()) : m_busyUntil;
        result.finished = m_busyUntil += Seconds(batch.count / (m_owner.hashrate * (1 + variant)));
        if (!result.overflowed && m_owner.keepsRecords) {
            const std::scoped_lock lock(m_owner.m_mutex);
            m_owner.m_searched.push_back({m_device.id, batch});
        }
        return std::make_unique<TimedLaunch>(result);
    }

private:
    const Simulated& m_owner;
    DeviceFacts m_device;
    StageFacts m_facts;
    std::shared_ptr<int> m_token;
    Instant m_busyUntil;
    int m_found = 0;
};

class Simulated::Device : public Searcher {
public:
    Device(const Simulated& owner, DeviceFacts device) : m_owner(owner), m_device(std::move(device)) {}

    QString stageKey(const ChainPoint& point) const override { return QString::number(point.height.value_or(0)); }
    std::optional<ChainPoint> nextPoint(const ChainPoint& point) const override {
        return point.height ? std::optional(m_owner.pointAt(*point.height + 1)) : std::nullopt;
    }

    StagePtr prepare(const ChainPoint& point, const Tuning& chosen, const PrepareControl& control) override {
        const Tuning tuning = withDefaults(chosen, m_owner.tuningSpace(m_device));
        m_owner.onPrepare(tuning.at("variant"));
        if (tuning.at("variant") == 3)
            throw DeviceFailure(FaultKind::Build, Text::verbatim("The pretended kernel did not build."));
        const bool urgent = control.isUrgent();
        if (m_owner.keepsRecords) {
            const std::scoped_lock lock(m_owner.m_mutex);
            m_owner.m_prepared.push_back({m_device.id, point.height.value_or(0), urgent,
                                          static_cast<int>(m_token.use_count()) - 1, control.freeMemoryBytes()});
        }
        for (; m_owner.keepsBuilding && !control.stop.stop_requested(); ++m_owner.buildSteps) {
            control.progress({Text::verbatim("Building"), {}});
            std::this_thread::sleep_for(1ms);
        }
        if (!urgent && !m_owner.hasRoomForTwo)
            return nullptr;
        return std::make_shared<DeviceStage>(m_owner, m_device,
                                             StageFacts{*m_owner.reference(point), tuning, 1, 8, 8, 4096}, m_token);
    }

private:
    const Simulated& m_owner;
    DeviceFacts m_device;
    /// Each stage holds a copy.
    std::shared_ptr<int> m_token = std::make_shared<int>();
};

std::vector<TuningParameter> Simulated::tuningSpace(const DeviceFacts& /*device*/) const {
    return {{"variant", Text::verbatim("Which pretended kernel"), {0, 3, 2, 1}}};
}

Result<ReferencePtr> Simulated::reference(const ChainPoint& point, std::stop_token stop) const {
    return makeSha256d()->reference(point, std::move(stop));
}

std::unique_ptr<Searcher> Simulated::createSearcher(const SearcherSetup& setup) const {
    return std::make_unique<Device>(*this, setup.device);
}

std::vector<Simulated::Searched> Simulated::searched() const {
    const std::scoped_lock lock(m_mutex);
    return m_searched;
}

std::vector<Simulated::Prepared> Simulated::prepared() const {
    const std::scoped_lock lock(m_mutex);
    return m_prepared;
}

} // namespace headframe::test
