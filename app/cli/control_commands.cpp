#include "app/cli/commands.h"
#include "app/cli/mine_output.h"
#include "app/cli/running_miner.h"
#include "app/cli/status_table.h"
#include "core/service/parts/switcher_requests.h"
#include "core/types/utilities/units.h"

#include <QDir>
#include <QRegularExpression>

namespace headframe::cli {
namespace {

/// A command has been taken once it is answered. This is only how long it waits to show the outcome.
constexpr std::chrono::seconds kTimeToShow{20};

Text activityText(const RemoteMiner& miner) {
    const Snapshot& snapshot = miner.snapshot();
    switch (miner.summary().activity) {
    case RigActivity::Stopped:
        return Text::tr("Mining is stopped.");
    case RigActivity::Waiting:
        return Text::tr("Mining is started, and no device hashes yet.");
    case RigActivity::Mining:
        return Text::tr("It is mining.");
    case RigActivity::Measuring:
        return Text::tr("It is measuring hashrates, which earns nothing.");
    case RigActivity::Paused:
        break;
    }
    if (snapshot.ownerPause && snapshot.ownerPause->until)
        return Text::tr("Mining is paused until %1.").arg(snapshot.ownerPause->until->toString("yyyy-MM-dd HH:mm:ss"));
    if (snapshot.ownerPause)
        return Text::tr("Mining is paused until it is started again.");
    const auto paused = std::ranges::find(snapshot.devices, DeviceState::Paused, &DeviceSnapshot::state);
    return Text::sentences(
        {Text::tr("Mining is started, but waits."), paused == snapshot.devices.end() ? Text() : paused->reason});
}

Text heading(const MinerState& state) {
    const std::array forms{Text::tr("The window of Headframe %1 on %2, process %3."),
                           Text::tr("headframe-cli mine %1 on %2, process %3."),
                           Text::tr("The service of Headframe %1 on %2, process %3.")};
    return forms.at(static_cast<size_t>(state.face))
        .arg(state.version, state.hostName, QString::number(state.processId));
}

/// Any part of it may come from another computer.
QString lineOf(const Text& text) {
    return printable(text.translated(), 2000);
}

QStringList details(const RemoteMiner& miner) {
    constexpr QSize room(120, 1000);
    const MinerState& state = miner.state();
    QStringList lines = miner.snapshot().running ? statusTable(miner.snapshot(), room, false) : QStringList();
    Texts sentences;
    for (const ProfileSummary& profile : miner.summary().profiles) {
        const QString name = printable(profile.name, 40);
        if (profile.practice)
            sentences.push_back(Text::tr("The profile \"%1\" is practice, which earns nothing.").arg(name));
        else if (!profile.wallets.empty())
            sentences.push_back(Text::tr("The profile \"%1\" pays %2.").arg(name, Text::join(profile.wallets, ", ")));
    }
    for (const DeviceDecision& device : miner.topic<Decisions>().devices)
        sentences.push_back(device.line());
    if (!state.paths.settingsFile.isEmpty())
        sentences.push_back(Text::tr("The settings in force are those of %1.").arg(state.paths.settingsFile));
    sentences.insert(sentences.end(),
                     {state.settingsRemark, state.settingsProblem, miner.summary().trouble, miner.link().detail});
    std::ranges::transform(sentences, std::back_inserter(lines), lineOf);
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines;
}

int show(const Invocation& invocation, const RemoteMiner& miner, const QStringList& lines) {
    if (invocation.json) {
        QJsonObject status = statusJson(miner.snapshot(), miner);
        status.insert("event", "status");
        printJson(status);
    } else {
        printLine(lines.join(u'\n'));
    }
    return kSuccess;
}

int showStatus(const Invocation& invocation) {
    const RunningMiner running(invocation, Watch::Everything);
    const RemoteMiner& miner = running.miner();
    RunningMiner::waitUntil([&] { return miner.snapshot().devicesKnown || !miner.link().isUp(); }, kTimeToShow);
    return show(invocation, miner,
                QStringList{lineOf(heading(miner.state())), lineOf(activityText(miner))} + details(miner));
}

/// Returns once the miner shows the outcome, so that a `status` which follows agrees.
template <class Request>
int order(const Invocation& invocation, const Request& request,
          const std::function<bool(const Snapshot&)>& hasHappened) {
    RunningMiner running(invocation, invocation.json ? Watch::Everything : Watch::Status);
    const RemoteMiner& miner = running.miner();
    // The answer can come with a snapshot from before, and so can the first message after it. That misleads only if it
    // already looked like the outcome.
    const int toDistrust = miner.snapshot().devicesKnown && !hasHappened(miner.snapshot()) ? 0 : 2;
    running.ask(request);
    int snapshots = 0;
    const QObject counter;
    QObject::connect(&miner, &Miner::snapshotChanged, &counter, [&snapshots] { ++snapshots; });
    const bool isShown = RunningMiner::waitUntil(
        [&] { return (snapshots >= toDistrust && hasHappened(miner.snapshot())) || !miner.link().isUp(); },
        kTimeToShow);
    return show(invocation, miner,
                {lineOf(isShown && miner.link().isUp()
                            ? activityText(miner)
                            : Text::tr("The miner took the command, but has not shown the outcome."))});
}

/// A bare number is refused, since seconds and minutes would be equally likely.
std::chrono::seconds durationOf(const QStringList& words) {
    static const QRegularExpression part(
        R"(\G\s*(\d{1,9}(?:[.,]\d{1,2})?)\s*(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?)(?![a-z]))");
    const std::map<QChar, double> secondsIn{{u's', 1}, {u'm', 60}, {u'h', 3'600}, {u'd', 86'400}};
    const QString text = words.join(u' ').trimmed().toLower();
    double seconds = 0;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        seconds += match.captured(1).replace(u',', u'.').toDouble() * secondsIn.at(match.captured(2).front());
        end = match.capturedEnd();
    }
    if (end != text.size() || seconds < 1 || Seconds(seconds) > request::Pause::longest)
        throw CommandError(kBadUsage, Text::tr("Give the pause's length with its unit, such as 90s, 30m, 2h or 1h30m, "
                                               "from a second to a year."));
    return std::chrono::seconds(qRound64(seconds));
}

int pauseMining(const Invocation& invocation) {
    const QStringList words = invocation.arguments.positionalArguments();
    return order(invocation, request::Pause{words.isEmpty() ? std::nullopt : std::optional(durationOf(words))},
                 [](const Snapshot& shown) { return shown.ownerPause || !shown.running; });
}

} // namespace

Command statusCommand() {
    return {"status", Text::tr("Show what a running miner is doing: the window, mine or the service."),
            runningMinerOptions(), showStatus};
}

Command startCommand() {
    return {"start", Text::tr("Have a running miner mine again, after stop or pause. It launches none."),
            runningMinerOptions(), [](const Invocation& invocation) {
                return order(invocation, request::Start(),
                             [](const Snapshot& shown) { return shown.running && !shown.ownerPause; });
            }};
}

Command stopCommand() {
    return {"stop", Text::tr("Have a running miner stop mining. The program goes on, idle."), runningMinerOptions(),
            [](const Invocation& invocation) {
                return order(invocation, request::Stop(), [](const Snapshot& shown) { return !shown.running; });
            }};
}

Command pauseCommand() {
    return {"pause", Text::tr("Pause a running miner until start, or for a time such as 30m or 2h."),
            runningMinerOptions(), pauseMining, "[DURATION]"};
}

} // namespace headframe::cli
