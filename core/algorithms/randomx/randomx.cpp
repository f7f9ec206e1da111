#include "core/algorithms/randomx/randomx.h"

#include "core/algorithms/randomx/library.h"
#include "core/algorithms/randomx/processor_searcher.h"
#include "core/types/utilities/shared_by_key.h"

namespace headframe {
namespace {

/// Monero's key is the id of a block whose height is a multiple of the first, and at least the second behind.
constexpr quint64 kKeyBlocks = 2048;
constexpr quint64 kKeyLag = 64;
/// The specification's limit.
constexpr qsizetype kLongestKey = 60;

/// Stands in for a block's id, which only a node knows.
QByteArray madeUpKey(quint64 height) {
    const quint64 keyHeight = height <= kKeyLag ? 0 : (height - kKeyLag - 1) / kKeyBlocks * kKeyBlocks;
    return toBytes(sha256d(QByteArray::number(keyHeight)));
}

class Randomx : public Algorithm {
public:
    const AlgorithmTraits& traits() const override { return m_traits; }

    Result<> check(const ChainPoint& point) const override {
        if (point.key.isEmpty() || point.key.size() > kLongestKey)
            return fail(
                Text::tr("RandomX needs a key of 1 to %1 bytes, which on Monero is the seed hash.").arg(kLongestKey));
        return {};
    }

    ChainPoint pointAt(quint64 height) const override {
        ChainPoint point{height, madeUpKey(height), madeUpKey(height + kKeyLag)};
        if (point.nextKey == point.key)
            point.nextKey.clear();
        return point;
    }

    quint64 dagBytes(const ChainPoint& /*point*/) const override { return randomx::kDatasetBytes; }
    quint64 leastBytes(const ChainPoint& /*point*/) const override { return randomx::kCacheBytes; }

    Result<ReferencePtr> reference(const ChainPoint& point, std::stop_token stop) const override try {
        return check(point).and_then([&]() -> Result<ReferencePtr> {
            if (auto cache = m_caches.get(point.key, stop, [&] { return std::make_shared<randomx::Cache>(point.key); }))
                return cache;
            return fail(Text::tr("Stopped before the cache was ready."));
        });
    } catch (const DeviceFailure& failure) {
        return fail(failure.withAdvice());
    }

    std::vector<TuningParameter> tuningSpace(const DeviceFacts& device) const override {
        return randomx::processorParameters(device);
    }

    std::unique_ptr<Searcher> createSearcher(const SearcherSetup& setup) const override {
        return randomx::makeProcessorSearcher(*this, setup);
    }

private:
    const AlgorithmTraits m_traits{.name = "randomx",
                                   .title = "RandomX",
                                   .layout = layouts::kMoneroBlob,
                                   .dialects = {"monero", "monero-nicehash"},
                                   .difficultyOne = Target::easiest(),
                                   .typicalHeight = 3'851'000,
                                   .pace = ChainPace{3'258'099, QDate(2024, 10, 13), 120},
                                   .runtime = Runtime::Native,
                                   .dagKind = DagKind::Dataset};
    mutable SharedByKey<QByteArray, randomx::Cache> m_caches;
};

} // namespace

AlgorithmPtr makeRandomx() {
    return std::make_shared<Randomx>();
}

} // namespace headframe
