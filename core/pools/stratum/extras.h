#pragma once

#include "core/pools/stratum/message.h"
#include "core/types/utilities/text.h"

#include <chrono>
#include <map>
#include <set>

namespace headframe::stratum {

/// Requests that mining does not need. None is waited for, and each can be left out.
enum class Extra { VersionRolling, ExtranonceUpdates, HashrateReports, KeepAlives };

/// Says that the next connection goes without it.
Text retryNotice(Extra extra);

/// How the pool has taken the optional requests of one connection.
class Extras {
public:
    using Clock = std::chrono::steady_clock;

    void noteSent(Extra extra, qint64 id);
    /// The request that the reply answers, if it is one of these. An `id` of 0 with an error goes to the first open
    /// one.
    std::optional<Extra> takeReply(qint64 id, const Message& reply);

    bool isEmpty() const { return m_sent.empty(); }
    /// Whether the pool agreed to the last such request, once it has answered.
    std::optional<bool> answerTo(Extra extra) const;
    bool wasSentWithin(Extra extra, Clock::duration time) const;
    /// The one that may have ended the connection: sent within this time, and never agreed to.
    std::optional<Extra> suspect(Clock::duration time) const;
    /// Those that the pool called an unknown method, which it may count towards a ban.
    const std::set<Extra>& unknown() const { return m_unknown; }

private:
    struct Sent {
        qint64 id = 0;
        Clock::time_point at;
        std::optional<bool> agreed;
    };

    std::map<Extra, Sent> m_sent;
    std::set<Extra> m_onceAgreed;
    std::set<Extra> m_unknown;
};

} // namespace headframe::stratum
