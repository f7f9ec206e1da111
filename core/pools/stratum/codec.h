#pragma once

#include "core/pools/failure.h"
#include "core/pools/stratum/message.h"
#include "core/types/work/algorithm_traits.h"
#include "core/types/work/job.h"

namespace headframe::stratum {

inline constexpr auto kUserAgent = "Headframe/" HEADFRAME_VERSION;

struct Login {
    QString user;
    QString password;
    QString worker;

    /// `user.worker`, unless the user already ends in the worker's name or there is none.
    QString fullName() const;
    /// Some pools refuse an empty password, and those that ignore it ask for `x`.
    QString passwordToSend() const { return password.isEmpty() ? "x" : password; }
    /// A pool's text made fit to show, without the password, which pools can repeat in their errors.
    QString quote(QString poolText) const;
};

/// What a pool's message did to the work.
struct Notice {
    /// Null when the message only prepares the next job, or means nothing in this dialect.
    JobPtr job;
    /// The pool no longer takes shares for earlier jobs.
    bool clean = false;
    /// The pool's work is well formed, but needs a hash that Headframe lacks. This ends the connection.
    std::optional<Failure> refusal;
    /// A share target that came without a job.
    std::optional<Target> target;
    /// The job is the last one again, in answer to a request for work.
    bool repeated = false;
};

/// The words of one dialect for one connection: messages in, jobs and requests out, with no clock or socket.
/// Errors are sentences about what the pool sent, and never quote the pool.
class Codec {
public:
    Codec(AlgorithmTraits algorithm, Login login) : m_algorithm(std::move(algorithm)), m_login(std::move(login)) {}
    virtual ~Codec() = default;

    /// An optional request that goes before all others, and what the pool's answer changes.
    virtual std::optional<Request> configure() const { return std::nullopt; }
    virtual Notice configured(const QJsonValue& /*result*/) { return {}; }
    /// Nothing, where logging in is the first step.
    virtual std::optional<Request> subscribe() const;
    virtual Result<> subscribed(const QJsonValue& /*result*/) { return {}; }
    virtual Request authorize() const;
    virtual Result<Notice> authorized(const QJsonValue& /*result*/) { return Notice{}; }
    /// Nothing, where the pool sends jobs unasked.
    virtual std::optional<Request> askForWork() const { return std::nullopt; }
    /// Nothing, where pools estimate the hashrate from shares alone.
    virtual std::optional<Request> reportHashrate(quint64 /*hashesPerSecond*/, const Hash256& /*rig*/) const {
        return std::nullopt;
    }
    /// Nothing, where pools need no sign of life.
    virtual std::optional<Request> keepAlive() const { return std::nullopt; }
    /// Whether this error means that the pool is done with the connection, although it may leave it open. `job` is
    /// that of the share which it answers, or null.
    virtual bool isDismissal(const QString& /*error*/, const Job* /*job*/) const { return false; }

    /// Whether the message goes to `notified`, as opposed to answering a request.
    virtual bool isNotification(const Message& message) const { return !message.method.isEmpty(); }
    virtual Result<Notice> notified(const Message& message) = 0;
    /// For a job from this codec. Nothing, when the pool has since ruled the share out.
    virtual std::optional<Request> submit(const Share& share) const = 0;

protected:
    const AlgorithmTraits& algorithm() const { return m_algorithm; }
    const Login& login() const { return m_login; }
    Result<> readDifficulty(const QJsonArray& params);
    /// The last `mining.set_difficulty`, or 1.
    double difficulty() const { return m_difficulty; }

private:
    AlgorithmTraits m_algorithm;
    Login m_login;
    double m_difficulty = 1;
};

} // namespace headframe::stratum
