#include "core/pools/stratum/extras.h"

namespace headframe::stratum {

Text retryNotice(Extra extra) {
    switch (extra) {
    case Extra::VersionRolling:
        return Text::tr("Connecting again without version rolling.");
    case Extra::ExtranonceUpdates:
        return Text::tr("Connecting again without extranonce updates.");
    case Extra::HashrateReports:
        return Text::tr("Connecting again without hashrate reports.");
    case Extra::KeepAlives:
        return Text::tr("Connecting again without keep-alive messages.");
    }
    return {};
}

void Extras::noteSent(Extra extra, qint64 id) {
    m_sent[extra] = {id, Clock::now()};
}

std::optional<Extra> Extras::takeReply(qint64 id, const Message& reply) {
    for (auto& [extra, sent] : m_sent) {
        if (sent.agreed || (sent.id != id && (id != 0 || !reply.error)))
            continue;
        sent.agreed = reply.agrees();
        if (reply.agrees())
            m_onceAgreed.insert(extra);
        else if (sent.id == id && reply.saysUnknownMethod())
            m_unknown.insert(extra);
        return extra;
    }
    return std::nullopt;
}

std::optional<bool> Extras::answerTo(Extra extra) const {
    const auto last = m_sent.find(extra);
    return last == m_sent.end() ? std::nullopt : last->second.agreed;
}

bool Extras::wasSentWithin(Extra extra, Clock::duration time) const {
    const auto last = m_sent.find(extra);
    return last != m_sent.end() && Clock::now() - last->second.at < time;
}

std::optional<Extra> Extras::suspect(Clock::duration time) const {
    std::optional<Extra> latest;
    for (const auto& [extra, sent] : m_sent) {
        if (!m_onceAgreed.contains(extra) && wasSentWithin(extra, time))
            latest = extra;
    }
    return latest;
}

} // namespace headframe::stratum
