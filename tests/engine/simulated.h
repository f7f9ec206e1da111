#pragma once

#include "core/algorithms/searcher.h"

#include <atomic>
#include <mutex>

namespace headframe::test {

/// SHA-256d on a pretended device, whose stage changes with the height. A test steers it and sees what it was asked.
class Simulated : public Algorithm {
public:
    struct Searched {
        QString deviceId;
        Batch batch;
    };
    struct Prepared {
        QString deviceId;
        quint64 height;
        bool urgent;
        /// How many stages the device still held.
        int stagesAlive;
        std::optional<quint64> freeMemoryBytes;
    };

    /// The `variant` parameter: 0 is the default, 1 faster, 2 faster still but blind to half the shares, 3 broken.
    std::vector<TuningParameter> tuningSpace(const DeviceFacts& device) const override;
    const AlgorithmTraits& traits() const override { return m_traits; }
    Result<> check(const ChainPoint& /*point*/) const override { return {}; }
    ChainPoint pointAt(quint64 height) const override { return {height, {}}; }
    quint64 dagBytes(const ChainPoint& /*point*/) const override { return 0; }
    Result<ReferencePtr> reference(const ChainPoint& point, std::stop_token stop = {}) const override;
    std::unique_ptr<Searcher> createSearcher(const SearcherSetup& setup) const override;

    std::vector<Searched> searched() const;
    std::vector<Prepared> prepared() const;

    /// Set these before the first device is made.
    double hashrate = 4000;
    bool keepsRecords = true;
    /// A launch starts no sooner than it is given, so that waits between launches show.
    bool idles = false;
    std::function<void(int variant)> onPrepare = [](int) {};

    std::atomic<bool> hasRoomForTwo = true;
    /// A preparation takes steps, each of a millisecond, for as long as this is set.
    std::atomic<bool> keepsBuilding = false;
    mutable std::atomic<int> buildSteps = 0;
    /// Launches of more nonces than this claim to have overflowed.
    std::atomic<quint32> overflowsAbove = ~0U;
    /// These apply to the device with this index.
    std::atomic<int> makesHardwareErrors = -1;
    /// Every so many of its shares are wrong.
    std::atomic<int> hardwareErrorEvery = 1;
    std::atomic<int> fails = -1;
    std::atomic<int> hangs = -1;

private:
    class Device;
    class DeviceStage;

    AlgorithmTraits m_traits{
        "simulated", "Simulated", layouts::kBitcoinHeader, {"stratum-v1"}, *Target::fromCompact(0x1d00ffff)};
    mutable std::mutex m_mutex;
    mutable std::vector<Searched> m_searched;
    mutable std::vector<Prepared> m_prepared;
};

} // namespace headframe::test
