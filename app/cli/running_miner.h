#pragma once

#include "app/cli/command.h"
#include "core/service/remote/remote_miner.h"

namespace headframe::cli {

/// `--rig` and `--pid`.
QList<Option> runningMinerOptions();
/// `headframe-cli NAME` with those two and `--config` as they were given, so that a hint acts on the same miner.
QString commandAgain(const QString& name, const Invocation& invocation);

/// The miner that `--rig` and `--pid` name, for a command that waits for it. Whatever fails throws a `CommandError`.
class RunningMiner {
public:
    /// Returns once all that is watched has come.
    explicit RunningMiner(const Invocation& invocation, Watch level = Watch::Summary);

    const RemoteMiner& miner() const { return m_miner; }
    RemoteMiner& miner() { return m_miner; }

    template <class Request>
    typename Request::Reply ask(const Request& request) {
        std::optional<Result<typename Request::Reply>> reply;
        QObject context;
        m_miner.ask(request, &context, [&](const auto& answer) { reply = answer; });
        if (!waitUntil([&] { return reply.has_value(); }, std::chrono::minutes(2)))
            throw CommandError(kFailure, Text::tr("The miner gave no answer in two minutes."));
        return require(std::move(reply).value(), kFailure);
    }

    /// False if the time ran out.
    static bool waitUntil(const std::function<bool()>& holds, std::chrono::milliseconds patience);

private:
    RemoteMiner m_miner;
};

} // namespace headframe::cli
