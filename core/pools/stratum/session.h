#pragma once

#include "core/pools/failure.h"
#include "core/pools/pool_limits.h"
#include "core/pools/stratum/dialects.h"
#include "core/pools/stratum/extras.h"
#include "core/pools/stratum/live_jobs.h"
#include "core/pools/stratum/retargeting.h"
#include "core/pools/stratum/work_poller.h"
#include "core/types/utilities/log_entry.h"

#include <QTimer>

namespace headframe::stratum {

struct SessionSetup {
    Dialect dialect;
    AlgorithmTraits algorithm;
    Login login;
    PoolTimings timings;
    std::set<Extra> omitted;
    /// Another dialect is left to try, so this one is given up sooner.
    bool hasAlternative = false;
    /// Names this rig in hashrate reports.
    Hash256 rigId{};
};

struct Ending {
    Failure failure;
    /// The optional request that may have caused it.
    std::optional<Extra> suspect;
    /// The pool showed that it speaks this dialect, so trying others is pointless.
    bool dialectConfirmed = false;
    /// Whether the pool knows this way of logging in, if it has shown that. Several dialects can share one.
    std::optional<bool> knowsLogin;
};

/// What the pool asked for in `client.reconnect`. An empty host and a port of 0 mean the present ones.
struct Redirect {
    QString host;
    quint16 port = 0;
    std::chrono::seconds wait{0};
};

/// The conversation on one connection, from greeting to ending: lines in, lines and events out, with no socket.
/// Slots may close it but not delete it.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(SessionSetup setup, QObject* parent = nullptr);

    void begin();
    void receive(const QByteArray& line);
    void connectionLost();
    /// Answers every share still under way as stale, and ignores all that follows.
    void close();

    void submit(const Share& share);
    void reportHashrate(double hashesPerSecond);
    /// False where the dialect has no way to ask.
    bool requestFreshWork();

    bool hasMined() const { return m_phase == Phase::Mining; }
    bool awaitsVerdicts() const { return !m_shares.empty(); }
    const std::set<Extra>& unknownExtras() const { return m_extras.unknown(); }
    /// The pool has taken a share, or kept the connection well beyond the last optional request.
    bool hasProvedItself() const;

signals:
    void lineReady(const QByteArray& line);
    void loggedIn();
    void jobChanged(const headframe::JobPtr& job);
    void shareAnswered(const headframe::Share& share, headframe::Verdict verdict, const headframe::Text& reason);
    void redirected(const headframe::stratum::Redirect& redirect);
    void ended(const headframe::stratum::Ending& ending);
    void latencyMeasured(std::chrono::milliseconds roundTrip);
    void logged(headframe::LogLevel level, const headframe::Text& text);

private:
    using Clock = std::chrono::steady_clock;
    enum class Phase { Subscribing, LoggingIn, AwaitingJob, Mining };

    struct Sent {
        qint64 id = 0;
        Clock::time_point at;
    };
    struct SentShare {
        Share share;
        Clock::time_point at;
    };

    qint64 nextId();
    Sent send(const Request& request);
    bool sendExtra(Extra extra, const std::optional<Request>& request);
    void logIn();
    bool keepAlive();
    void askForSignOfLife();

    bool takeReply(const Message& reply);
    void takeSubscription(const Message& reply);
    void takeLogin(const Message& reply);
    void takeLackOfWork(const Message& reply);
    void takeVerdict(const SentShare& sent, const Message& reply);
    void takeDismissal(const Message& reply, const Job* job = nullptr);
    void takeNotification(const Message& message);
    bool refuseForeignJob(const Message& message);
    bool takeCommand(const Message& message);
    void takeNotice(const Result<Notice>& notice);
    void takeJob(const Notice& notice);
    void publish(const JobPtr& job);
    void takeFault(const Text& fault, bool fatal = false);
    void countUnasked();

    void onDeadline();
    void onSilence();
    void expireShares();
    void end(const Failure& failure, std::optional<Extra> suspect = std::nullopt);
    std::optional<Extra> suspectExtra() const { return m_extras.suspect(2 * m_setup.timings.login); }
    void measureLatency(Clock::time_point sentAt);
    Text refusalText(const Message& reply) const;
    Text noWorkText() const;
    Text wrongPortRemedy() const;
    Text wrongPoolRemedy() const;

    const SessionSetup m_setup;
    const std::unique_ptr<Codec> m_codec;
    const Clock::time_point m_started = Clock::now();
    Phase m_phase = Phase::Subscribing;
    bool m_closed = false;
    bool m_dialectConfirmed = false;
    std::optional<bool> m_knowsLogin;
    bool m_heardAnything = false;
    /// The pool has been asked for a sign of life since it last sent anything.
    bool m_questioned = false;

    qint64 m_lastId = 0;
    /// The subscription or the login, while it awaits its answer.
    std::optional<Sent> m_step;
    Extras m_extras;
    std::map<qint64, SentShare> m_shares;
    Clock::time_point m_lastVerdict;
    bool m_acceptedAny = false;
    int m_rejectedInARow = 0;
    int m_staleInARow = 0;

    /// Notifications that came before the subscription, and the newest job from before the login.
    std::deque<Message> m_early;
    JobPtr m_heldJob;
    LiveJobs m_liveJobs;
    Retargeting m_retargeting;
    Text m_whyNoWork;
    /// What the pool last did wrong, as a phrase, since its last good job.
    Text m_fault;
    int m_faults = 0;
    int m_unasked = 0;
    Clock::time_point m_unaskedSince;

    WorkPoller m_poller{m_setup.timings, this};
    QTimer m_deadline{this};
    QTimer m_silence{this};
    QTimer m_shareExpiry{this};
    QTimer m_keepAlive{this};
};

} // namespace headframe::stratum
