#pragma once

#include "core/pools/stratum/session.h"
#include "tests/pools/fixtures.h"

namespace headframe::test {

/// A stratum session that has begun, with the test as its pool and no socket between them.
struct Conversation {
    Conversation(const QString& algorithm, const QString& dialect, const stratum::Login& login = {"wallet"},
                 const PoolTimings& timings = patientTimings());
    /// With a sample algorithm.
    explicit Conversation(const stratum::Dialect& dialect, const stratum::Login& login = {"wallet"},
                          const PoolTimings& timings = patientTimings());

    /// In these, `$1` to `$9` stand for 64 of that digit, and single quotes for double ones.
    void hear(const QString& line);
    void notify(const QString& method, const QString& params);
    /// Answers the last request with this method. `members` is the reply without its id.
    void answer(const QString& method, const QString& members = "'result':true");
    /// Answers the subscription with `greeting`, and the login with yes.
    void logIn(const QString& greeting);

    /// Plays the pool's lines of a public transcript up to its first verdict, and gives the miner's parameters by
    /// method.
    QMap<QString, QJsonValue> replay(const QJsonObject& transcript);

    /// The last request with this method, or an empty object.
    QJsonObject last(const QString& method) const;
    QString failure() const { return ending ? ending->failure.message.english() : QString(); }

    std::vector<QJsonObject> sent;
    JobPtr job;
    std::vector<Answer> answers;
    std::optional<stratum::Ending> ending;
    QString log;
    stratum::Session session;

private:
    explicit Conversation(stratum::SessionSetup setup);
};

const stratum::Dialect& dialectNamed(const QString& name);

/// The text with `$1` to `$9` written out.
QString withHashes(QString text);

} // namespace headframe::test
