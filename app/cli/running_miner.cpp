#include "app/cli/running_miner.h"

namespace headframe::cli {
namespace {

MinerAddress addressOf(const Invocation& invocation) {
    const QCommandLineParser& arguments = invocation.arguments;
    if (arguments.values("rig").size() > 1 || arguments.values("pid").size() > 1)
        throw CommandError(kBadUsage, Text::tr("A command reaches one miner, so give --rig and --pid once at most."));
    if (arguments.isSet("rig"))
        require(checkHost(arguments.value("rig")), kBadUsage);
    const std::optional<quint64> processId = invocation.wholeNumber("pid");
    if (processId && (*processId == 0 || *processId > std::numeric_limits<quint32>::max()))
        throw CommandError(kBadUsage,
                           Text::tr("--pid takes the process ID of a miner, as headframe-cli status lists them."));
    return {.host = arguments.value("rig"),
            .processId = static_cast<qint64>(processId.value_or(0)),
            .stateFolder = invocation.paths.stateFolder};
}

/// A miner of this computer answers at once, unless it hangs.
LinkTimes timesFor(const Invocation& invocation) {
    return invocation.arguments.isSet("rig") ? LinkTimes() : LinkTimes{.lost = std::chrono::seconds(15)};
}

} // namespace

QList<Option> runningMinerOptions() {
    return {{"rig", Text::tr("Ask the miner on this other computer, through ssh."), "HOST"},
            {"pid", Text::tr("Where several miners are running: the process ID of the one that is meant."), "N"}};
}

QString commandAgain(const QString& name, const Invocation& invocation) {
    QString command = "headframe-cli " + name;
    for (const QString option : {"rig", "pid", "config"}) {
        if (!invocation.arguments.isSet(option))
            continue;
        const QString value = invocation.arguments.value(option);
        command += QString(value.contains(u' ') ? " --%1 \"%2\"" : " --%1 %2").arg(option, value);
    }
    return command;
}

RunningMiner::RunningMiner(const Invocation& invocation, Watch level)
    : m_miner(addressOf(invocation), level, timesFor(invocation)) {
    const LinkState& link = m_miner.link();
    waitUntil([&] { return m_miner.isCurrent() || (!link.isUp() && link.status != LinkStatus::Connecting); },
              std::chrono::minutes(1));
    if (!m_miner.isCurrent())
        throw CommandError(kFailure, Text::sentences({link.detail, link.status == LinkStatus::SeveralMiners
                                                                       ? Text::tr("Choose one with --pid.")
                                                                       : Text()}));
}

bool RunningMiner::waitUntil(const std::function<bool()>& holds, std::chrono::milliseconds patience) {
    QTimer deadline;
    deadline.setSingleShot(true);
    deadline.start(patience);
    while (!holds() && deadline.isActive())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return holds();
}

} // namespace headframe::cli
