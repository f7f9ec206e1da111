#include "tests/fuzz/hostile_pool.h"

#include "core/pools/stratum/session.h"
#include "core/pools/transport/line_buffer.h"
#include "tests/fuzz/fit_to_show.h"
#include "tests/pools/sample_traits.h"

#include <algorithm>

namespace headframe::test {
namespace {

using stratum::Session;

constexpr auto kPassword = "hunter2";

bool isHarmless(const Text& text) {
    return isFitToShow(text) && !text.english().contains(kPassword);
}

bool isFitToMine(const Job& job, const AlgorithmTraits& algorithm) {
    return !job.id.isEmpty() && !job.target.isZero() && job.rollCount > 0 && job.nonces.first < job.nonces.last &&
           job.nonces.last <= algorithm.layout.lastNonce() && job.point.height.value_or(0) <= limits::kHeight &&
           algorithm.layout.acceptsInputBytes(job.input(job.rollCount - 1).size());
}

} // namespace

HostileOutcome playHostilePool(const stratum::Dialect& dialect, QByteArrayView bytes) {
    const AlgorithmTraits algorithm = sampleTraits(dialect.name);
    HostileOutcome outcome;
    const auto require = [&](bool kept, const char* promise) {
        if (!kept && outcome.broken.isEmpty())
            outcome.broken = promise;
    };
    int unanswered = 0;
    int endings = 0;

    Session session({.dialect = dialect, .algorithm = algorithm, .login = {"wallet", kPassword, "rig"}});
    QObject::connect(&session, &Session::lineReady, [&](const QByteArray& line) {
        require(!line.contains('\n') && stratum::parseMessage(line), "it sends one JSON object a line");
    });
    QObject::connect(&session, &Session::jobChanged, [&](const JobPtr& job) {
        require(endings == 0 && isFitToMine(*job, algorithm), "every job can be mined");
        const quint64 roll = job->rollCount - 1;
        ++unanswered;
        session.submit(
            {.job = job, .roll = roll, .nonce = job->nonces.last - ++outcome.jobs, .input = job->input(roll)});
        session.reportHashrate(1e6);
    });
    QObject::connect(&session, &Session::shareAnswered, [&](const Share&, Verdict verdict, const Text& reason) {
        --unanswered;
        outcome.accepted += verdict == Verdict::Accepted ? 1 : 0;
        require(isHarmless(reason), "reasons are fit to show");
    });
    QObject::connect(&session, &Session::logged,
                     [&](LogLevel, const Text& text) { require(isHarmless(text), "the log is fit to show"); });
    QObject::connect(&session, &Session::ended, [&](const stratum::Ending& ending) {
        ++endings;
        require(isHarmless(ending.failure.message), "failures are fit to show");
    });

    session.begin();
    LineBuffer buffer;
    buffer.append(bytes);
    while (const auto line = buffer.takeLine())
        session.receive(*line);
    session.connectionLost();
    require(unanswered == 0, "every share gets one answer");
    require(endings == 1, "it ends once");
    return outcome;
}

} // namespace headframe::test
