#include "tests/soak/pretended_algorithm.h"

#include "core/pools/stratum/dialects.h"
#include "tests/engine/simulated.h"
#include "tests/pools/sample_traits.h"

namespace headframe::soak {
namespace {

class CheapReference : public Reference {
public:
    CheapReference(const WorkLayout& layout, quint64 height) : m_layout(layout), m_height(height) {}

    Digest hash(QByteArrayView input, quint64 nonce) const override {
        return test::cheapDigest(m_layout, input, nonce, m_height);
    }

private:
    WorkLayout m_layout;
    quint64 m_height;
};

class Pretended : public test::Simulated {
public:
    explicit Pretended(AlgorithmPtr real) : m_real(std::move(real)), m_ownTraits(m_real->traits()) {
        m_ownTraits.runtime = Runtime::OpenCl;
        hashrate = kPretendedHashrate;
        keepsRecords = false;
    }

    const AlgorithmTraits& traits() const override { return m_ownTraits; }
    ChainPoint pointAt(quint64 height) const override { return m_real->pointAt(height); }

    Result<ReferencePtr> reference(const ChainPoint& point, std::stop_token /*stop*/) const override {
        const bool knowsHeight = stratum::practiceDialect(traits()).jobsHaveHeight;
        return std::make_shared<CheapReference>(traits().layout, knowsHeight ? point.height.value_or(0) : 0);
    }

private:
    AlgorithmPtr m_real;
    AlgorithmTraits m_ownTraits;
};

} // namespace

AlgorithmPtr pretend(AlgorithmPtr real) {
    return std::make_shared<Pretended>(std::move(real));
}

Discovery simulatedDevices(int count) {
    Discovery discovery;
    for (int index = 0; index < count; ++index) {
        discovery.devices.push_back({.id = QString("simulated-%1").arg(index),
                                     .index = index,
                                     .name = "Simulated GPU",
                                     .memoryBytes = 16ULL << 30,
                                     .largestBufferBytes = 16ULL << 30});
    }
    return discovery;
}

} // namespace headframe::soak
