#include "app/cli/commands.h"
#include "app/cli/driver_watch.h"
#include "app/cli/mine_output.h"
#include "app/cli/mine_settings.h"
#include "app/cli/service_notifier.h"
#include "app/cli/session.h"
#include "core/doctor/computer.h"
#include "core/engine/device_plans.h"
#include "core/rules/system_surroundings.h"
#include "core/service/parts/standard_parts.h"
#include "core/service/settings_in_force.h"
#include "core/supervision/supervision.h"

#include <QFileInfo>

namespace headframe::cli {
namespace {

/// EX_TEMPFAIL, which the systemd unit takes as a request to be started again.
constexpr int kStartAfresh = 75;

/// Why a run that has ended did no work, or empty if it did some or merely had too little time.
QString whyNothingWasMined(const Snapshot& last) {
    if (std::ranges::any_of(last.devices, [](const DeviceSnapshot& device) { return device.totals.hashes > 0; }))
        return {};
    for (const DeviceSnapshot& device : last.devices) {
        if (device.state == DeviceState::Recovering)
            return device.reason;
    }
    for (const GroupSnapshot& group : last.groups) {
        const auto stateOf = [](const PoolSnapshot& pool) { return pool.status.state; };
        if (!group.pools.empty() && std::ranges::count(group.pools, PoolState::Active, stateOf) == 0) {
            const QString& detail = group.pools.front().status.detail;
            return detail.isEmpty() ? "No pool sent a job; check its address and port." : detail;
        }
    }
    return {};
}

/// The run as it was, with the answers that came in while it stopped.
Snapshot withLateAnswers(Snapshot last, const Snapshot& stopped) {
    for (DeviceSnapshot& device : last.devices) {
        if (const auto same = std::ranges::find(stopped.devices, device.facts, &DeviceSnapshot::facts);
            same != stopped.devices.end())
            device.shares = same->shares;
    }
    for (GroupSnapshot& group : last.groups) {
        if (const auto same = std::ranges::find(stopped.groups, group.name, &GroupSnapshot::name);
            same != stopped.groups.end())
            group.pools = same->pools;
    }
    return last;
}

class MiningRun {
public:
    explicit MiningRun(const Invocation& invocation)
        : m_invocation(invocation), m_isService(invocation.arguments.isSet("service")),
          m_limit(invocation.seconds("seconds")), m_output(invocation) {
        if (const auto restart = supervision::lastRestart(); restart && m_limit)
            *m_limit -= restart->sinceFirstStart;
    }

    int run() {
        begin();
        const bool ranOut = m_session->runUntil([this](const Snapshot& snapshot) { return isOver(snapshot); });
        const Snapshot last = m_session->snapshot();
        m_notifier.stop(m_startsAfresh ? "Starting afresh, to look for cards." : "Stopped.");
        m_session->stop();
        const QString problem = last.problem.isEmpty() && ranOut ? whyNothingWasMined(last) : last.problem;
        // A service that was told to stop has not failed, whatever it was waiting for.
        const bool failed = !problem.isEmpty() && !m_startsAfresh && (ranOut || !m_isService);
        if (failed && !m_hasWorked)
            throw CommandError(kFailure, problem);
        m_output.printSummary(withLateAnswers(last, m_session->snapshot()));
        if (failed)
            printToStderr(problem);
        return failed ? kFailure : (m_startsAfresh ? kStartAfresh : kSuccess);
    }

private:
    void begin() {
        // After a crash the file's stamp stays unknown, so that --watch misses no change.
        if (const std::optional<SettingsInForce> kept = keptForRestart()) {
            m_inForce = *kept;
        } else {
            m_fileStamp = fileStamp();
            m_inForce.settings = readSettings();
            if (m_isService)
                requireSoundPools(m_inForce.settings, m_invocation.registry);
        }
        const Settings& settings = m_inForce.settings;
        if (m_isService)
            m_driverWatch.emplace(steadyNow());
        EngineOptions options = engineOptions(m_invocation);
        options.openSurroundings = openSystemSurroundings;
        // Always in a child process: a driver that starts in this one before its cards are ready never sees them.
        if (m_isService)
            options.discover = discoverDevices;
        m_session.emplace(
            m_invocation, options, m_isService ? Face::Service : Face::Command,
            std::make_unique<SettingsStore>(settings), LogLevel::Info,
            [this](const LogEntry& entry) { m_output.log(entry); },
            [this](LocalMiner& miner) {
                addStandardParts(miner);
                QObject::connect(&miner, &Miner::snapshotChanged, [this, &miner] {
                    m_output.observe(miner.snapshot());
                    m_notifier.observe(miner.snapshot());
                });
            });
        noteSettingsInForce();
        requireAskedPorts();
        warnOfMissingDevices(settings);
        m_session->miner().command(request::Start());
    }

    /// Whoever typed a port wants to know at once. One from the file is tried again, and mining goes on.
    void requireAskedPorts() {
        if (m_isService || m_hasWorked ||
            !m_session->runUntil([this](const auto&) { return m_session->miner().monitor().state().has_value(); }))
            return;
        const auto& [http, cgminer] = *m_session->miner().monitor().state();
        for (const auto& [option, problem] : {std::pair{"http", http.problem}, {"cgminer", cgminer.problem}}) {
            if (m_invocation.arguments.isSet(option) && !problem.isEmpty())
                throw CommandError(kFailure, problem);
        }
    }

    bool isOver(const Snapshot& snapshot) {
        if (supervision::takeReloadRequest() || (m_invocation.arguments.isSet("watch") && fileStamp() != m_fileStamp))
            reload();
        m_hasWorked = m_hasWorked || snapshot.hashrate();
        if (m_isService && snapshot.running)
            keepTrying(snapshot);
        // What never worked needs the owner. What did may mend, and an unattended rig must keep trying.
        return m_startsAfresh || (!m_isService && !m_hasWorked && !snapshot.problem.isEmpty()) ||
               (m_limit && snapshot.running && snapshot.runningFor >= *m_limit);
    }

    void keepTrying(const Snapshot& snapshot) {
        if (std::exchange(m_loggedProblem, snapshot.problem) != snapshot.problem && !snapshot.problem.isEmpty())
            log(LogLevel::Warning, snapshot.problem + " The service waits, and keeps trying.");
        const DriverWatch::Step step = m_driverWatch->next(snapshot, steadyNow());
        if (step == DriverWatch::Step::LookAgain)
            m_session->miner().command(request::Rescan());
        // A new start would read the refused file, and fail.
        m_startsAfresh = step == DriverWatch::Step::StartAfresh && !m_inForce.reloadRefused;
        if (m_startsAfresh)
            log(LogLevel::Info, "A card's driver may have come up since the start; starting afresh to reach it.");
    }

    void reload() {
        m_notifier.beginReload();
        m_fileStamp = fileStamp();
        try {
            const Settings settings = readSettings();
            requireSoundPools(settings, m_invocation.registry);
            m_session->check(settings);
            m_session->miner().edit([&](Settings& inForce) { inForce = settings; });
            m_inForce = {settings};
            noteSettingsInForce();
            log(LogLevel::Info, "The settings were reloaded.");
            warnOfMissingDevices(settings);
        } catch (const CommandError& error) {
            m_inForce.reloadRefused = true;
            noteSettingsInForce();
            log(LogLevel::Error, "The settings were not reloaded, and the old ones hold. " + error.message);
        }
        m_notifier.endReload();
    }

    Settings readSettings() {
        return settingsToMine(m_invocation, [this](const QString& text) { log(LogLevel::Warning, text); });
    }

    void noteSettingsInForce() {
        m_session->miner().noteReload(m_inForce.reloadRefused);
        m_notifier.noteReload(m_inForce.reloadRefused);
    }

    std::pair<QDateTime, qint64> fileStamp() const {
        const QCommandLineParser& arguments = m_invocation.arguments;
        const QFileInfo file(arguments.isSet("config") ? arguments.value("config") : m_invocation.paths.settingsFile);
        return {file.lastModified(), file.size()};
    }

    void warnOfMissingDevices(const Settings& settings) {
        if (const auto computer = m_session->snapshot().computer) {
            for (const QString& remark : remarksOnMissingDevices(settings, computer->devices()))
                log(LogLevel::Warning, remark);
        }
        for (const DeviceSnapshot& device : m_session->snapshot().devices) {
            if (device.facts.integrated && !device.enabled && !device.group.isEmpty())
                log(LogLevel::Info, nameIntegrated(device.facts));
        }
    }

    void log(LogLevel level, const QString& text) { m_output.log({QDateTime::currentDateTime(), level, {}, text}); }

    const Invocation& m_invocation;
    const bool m_isService;
    std::optional<Seconds> m_limit;
    bool m_hasWorked = supervision::lastRestart().has_value();
    bool m_startsAfresh = false;
    QString m_loggedProblem;
    SettingsInForce m_inForce;
    std::pair<QDateTime, qint64> m_fileStamp;
    MineOutput m_output;
    ServiceNotifier m_notifier;
    std::optional<DriverWatch> m_driverWatch;
    std::optional<Session> m_session;
};

} // namespace

Command mineCommand() {
    const QList<QCommandLineOption> own{
        {"seconds", "Stop after this long.", "N"},
        {"plain", "Print plain lines in a terminal too, in place of the live table."},
        {"watch", "Reload the settings file whenever it changes."},
        {"service", "Run unattended: wait for drivers and pools, and exit with 75 to be started afresh."}};
    return {"mine",
            "Mine on a pool, a node, the practice pool, or as the saved settings say.",
            miningOptions() + own + sessionOptions(),
            [](const Invocation& invocation) { return MiningRun(invocation).run(); },
            {},
            true};
}

} // namespace headframe::cli
