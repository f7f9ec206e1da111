#include "core/practice/share_judge.h"

namespace headframe::practice {

ShareJudge::ShareJudge(AlgorithmPtr algorithm, QObject* parent) : QObject(parent), m_algorithm(std::move(algorithm)) {
    m_thread.setMaxThreadCount(1);
}

ShareJudge::~ShareJudge() {
    m_stop.request_stop();
    m_thread.clear();
    m_thread.waitForDone();
}

void ShareJudge::judge(const stratum::Claim& claim, const ChainPoint& point, const Target& target,
                       std::function<void(const Result<>&)> done) {
    m_thread.start([this, claim, point, target, done = std::move(done)] {
        QMetaObject::invokeMethod(this, [done, outcome = recompute(claim, point, target)] { done(outcome); });
    });
}

Result<> ShareJudge::recompute(const stratum::Claim& claim, const ChainPoint& point, const Target& target) {
    if (!m_reference || point != m_point) {
        const auto reference = m_algorithm->reference(point, m_stop.get_token());
        if (!reference)
            return tl::unexpected(reference.error());
        m_reference = *reference;
        m_point = point;
    }
    const Digest digest = m_reference->hash(claim.input, claim.nonce);
    // These go to the miner, as the words that pools use.
    if (claim.mix && claim.mix != digest.mix)
        return fail(Text::verbatim("wrong mix"));
    if (claim.hash && claim.hash != digest.hash)
        return fail(Text::verbatim("wrong hash"));
    if (!target.isMetBy(digest.hash, m_algorithm->traits().layout.hashOrder))
        return fail(Text::verbatim("low difficulty share"));
    return {};
}

} // namespace headframe::practice
