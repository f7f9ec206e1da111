#pragma once

#include "core/pools/stratum/codec.h"
#include "core/pools/stratum/pool_side.h"

namespace headframe::stratum {

/// One way of speaking with a pool, from both sides. An algorithm names those that can carry its work.
struct Dialect {
    /// As typed on the command line and stored in settings.
    QString name;
    QString title;
    /// The algorithms that its jobs are for, such as `Ethash/Etchash`.
    QString algorithms;
    /// Whether a message has the shape of this dialect's jobs.
    bool (*isJob)(const Message&) = nullptr;
    std::unique_ptr<Codec> (*createCodec)(const AlgorithmTraits&, const Login&) = nullptr;
    std::unique_ptr<PoolSide> (*createPoolSide)(const AlgorithmTraits&) = nullptr;
    bool jobsHaveHeight = true;
    /// False for those that are used only when the owner forces them or the Pool URL hints at them.
    bool triedUnasked = true;
};

const std::vector<Dialect>& allDialects();
/// Those that the algorithm names, in its order.
std::vector<Dialect> dialectsOf(const AlgorithmTraits& algorithm);

/// The forced one alone, or else all that can carry the algorithm, with the hinted one first.
Result<std::vector<Dialect>> dialectsToTry(const AlgorithmTraits& algorithm, const QString& forced,
                                           const QString& hint);
/// One whose jobs have a height, if there is any, since the next DAG is built ahead by it.
Dialect practiceDialect(const AlgorithmTraits& algorithm);

/// Refuses a job that has the shape of other algorithms' dialects only. Any other message passes.
Result<> checkJobShape(const Message& message, const AlgorithmTraits& algorithm);

} // namespace headframe::stratum
