#include "app/cli/command_miner.h"
#include "app/cli/commands.h"
#include "app/cli/running_miner.h"
#include "core/alerts/channels/test_alert.h"
#include "core/service/parts/alerter_requests.h"

#include <QJsonArray>
#include <QSysInfo>

namespace headframe::cli {
namespace {

std::vector<Channel> channelsToTest(const Invocation& invocation, const AlertSettings& settings) {
    QStringList named = invocation.arguments.values("channel").join(u',').toLower().split(u',', Qt::SkipEmptyParts);
    const bool takesAll = named.isEmpty();
    std::vector<Channel> channels;
    for (const Channel channel : kAllChannels) {
        if (takesAll ? isSetUp(channel, settings) : named.removeAll(toString(channel)) > 0)
            channels.push_back(channel);
    }
    // The word is not repeated, because it may be a token.
    if (!named.isEmpty())
        throw CommandError(kBadUsage, Text::tr("--channel takes ntfy, telegram, discord, webhook or heartbeat."));
    if (channels.empty())
        throw CommandError(
            kFailure,
            Text::tr("No alert channel is set up. Fill one in on the window's Alerts page, or under "
                     "\"alerts\" in the settings file; --config names another file, and --pid a running miner."));
    return channels;
}

using Results = std::map<Channel, Result<>>;

Results sendFromHere(const Invocation& invocation) {
    const AlertSettings settings = ownerSettings(invocation).alerts;
    const std::vector<Channel> channels = channelsToTest(invocation, settings);
    QEventLoop loop;
    Results results;
    for (const Channel channel : channels) {
        sendTestAlert(channel, settings, QSysInfo::machineHostName(), &loop, [&, channel](const Result<>& sent) {
            results[channel] = sent;
            if (results.size() == channels.size())
                loop.quit();
        });
    }
    loop.exec();
    return results;
}

Results sendFromRunningMiner(const Invocation& invocation) {
    if (invocation.arguments.isSet("config"))
        throw CommandError(kBadUsage, Text::tr("A running miner uses its own settings, so leave out --config."));
    RunningMiner running(invocation);
    Results results;
    for (const Channel channel : channelsToTest(invocation, running.miner().settings().alerts)) {
        try {
            running.ask(request::SendTestAlert{channel});
            results[channel] = {};
        } catch (const CommandError& error) {
            results[channel] = fail(error.message);
        }
    }
    return results;
}

int testAlerts(const Invocation& invocation) {
    const QCommandLineParser& arguments = invocation.arguments;
    if (arguments.positionalArguments().first() != "test")
        throw CommandError(kBadUsage, Text::tr("The only action is test, as in headframe-cli alerts test."));
    const Results results =
        arguments.isSet("rig") || arguments.isSet("pid") ? sendFromRunningMiner(invocation) : sendFromHere(invocation);

    QJsonArray rows;
    int exitCode = kSuccess;
    for (const auto& [channel, sent] : results) {
        QJsonObject row{{"channel", toString(channel)}, {"sent", sent.has_value()}};
        if (!sent) {
            row["error"] = sent.error().message.english();
            printToStderr(Text::tr("%1: The test was not sent. %2").arg(titleOf(channel), sent.error().message));
            exitCode = kFailure;
        } else if (!invocation.json) {
            printLine(Text::tr("%1: The test was sent.").arg(titleOf(channel)));
        }
        rows.append(row);
    }
    if (invocation.json)
        printJson({{"channels", rows}});
    return exitCode;
}

} // namespace

Command alertsCommand() {
    const QList<Option> own{
        {"channel", Text::tr("Only this one: ntfy, telegram, discord, webhook or heartbeat."), "NAME"}, configOption()};
    return {"alerts", Text::tr("With test: send a test to each alert channel, from here or from a running miner."),
            own + runningMinerOptions(), testAlerts, "test"};
}

} // namespace headframe::cli
