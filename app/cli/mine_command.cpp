#include "app/cli/command_miner.h"
#include "app/cli/commands.h"
#include "app/cli/driver_watch.h"
#include "app/cli/mine_output.h"
#include "app/cli/mine_settings.h"
#include "app/cli/mine_store.h"
#include "app/cli/mine_totals.h"
#include "app/cli/service_notifier.h"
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
Text whyNothingWasMined(const Snapshot& last) {
    if (std::ranges::any_of(last.devices, [](const DeviceSnapshot& device) { return device.totals.hashes > 0; }))
        return {};
    for (const DeviceSnapshot& device : last.devices) {
        if (device.state == DeviceState::Recovering)
            return device.reason;
    }
    for (const ProfileSnapshot& profile : last.profiles) {
        const auto stateOf = [](const PoolSnapshot& pool) { return pool.status.state; };
        if (!profile.pools.empty() && std::ranges::count(profile.pools, PoolState::Active, stateOf) == 0) {
            const Text& detail = profile.pools.front().status.detail;
            return detail.isEmpty() ? Text::tr("No pool sent a job; check the Pool URL and its port.") : detail;
        }
    }
    return {};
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
        const bool ranOut = m_mining->runUntil([this](const Snapshot& snapshot) { return isOver(snapshot); });
        const bool wasStopped = !isWanted();
        const Text lastProblem = m_mining->snapshot().problem;
        const Text idleBecause = ranOut && !wasStopped ? whyNothingWasMined(m_totals.whole()) : Text();
        m_isEnding = true;
        m_notifier.stop(m_startsAfresh ? Text::tr("Starting afresh, to look for GPUs.") : Text::tr("Stopped."));
        m_mining->stop();
        const Text problem = lastProblem.isEmpty() ? idleBecause : lastProblem;
        // A service that was told to stop has not failed, whatever it was waiting for.
        const bool failed = !problem.isEmpty() && !m_startsAfresh && (ranOut || !m_isService);
        if (failed && !m_hasWorked)
            throw CommandError(kFailure, problem);
        m_output.printSummary(m_totals.whole(), m_mining->miner());
        if (failed)
            printToStderr(problem);
        return failed ? kFailure : (m_startsAfresh ? kStartAfresh : kSuccess);
    }

private:
    void begin() {
        const std::optional<SettingsInForce> kept = keptForRestart();
        // After a crash the file's stamp stays unknown, so that --watch misses no change.
        if (!kept)
            m_fileStamp = fileStamp();
        auto store = std::make_unique<MineStore>(
            m_invocation,
            MineStore::Hooks{[this](const Text& text) { log(LogLevel::Warning, text); },
                             [this](const Settings& settings) { m_mining->check(settings); }, [this] { reload(); }},
            kept ? std::optional(kept->settings) : std::nullopt);
        m_store = store.get();
        if (m_isService)
            m_driverWatch.emplace(steadyNow());
        EngineOptions options = engineOptions(m_invocation);
        options.openSurroundings = openSystemSurroundings;
        // Always in a child process: a driver that starts in this one before its GPUs are ready never sees them.
        if (m_isService)
            options.discover = discoverDevices;
        m_mining.emplace(
            m_invocation, options, m_isService ? Face::Service : Face::Command, std::move(store), LogLevel::Info,
            [this](const LogEntry& entry) { m_output.log(entry); }, [this](LocalMiner& miner) { prepare(miner); });
        LocalMiner& miner = m_mining->miner();
        noteReload(kept && kept->reloadRefused);
        requireAskedPorts();
        warnOfMissingDevices(miner.settings());
        if (m_isService)
            tellOfSettingsFile();
        m_begunAt = steadyNow();
        // A restart after a crash ends no stop or pause.
        miner.wish() ? miner.endInterruption() : miner.command(request::Start());
        miner.holdOutsideRequests(false);
    }

    void prepare(LocalMiner& miner) {
        // An early start would come before --device is applied, and an early stop would be undone.
        miner.holdOutsideRequests(true);
        addStandardParts(miner);
        QObject::connect(&miner, &LocalMiner::mined, [this, &miner](const Snapshot&, const Snapshot& now) {
            m_totals.follow(now, miner.wish() && miner.wish()->started);
        });
        QObject::connect(&miner, &Miner::snapshotChanged, [this, &miner] {
            if (!m_isEnding)
                m_output.observe(miner);
            m_notifier.observe(miner.snapshot(), miner.wish() && !miner.wish()->started);
        });
        QObject::connect(&miner, &Miner::settingsSaved, [this](const Text& problem) {
            problem.isEmpty() ? tellOfSettingsFile() : log(LogLevel::Error, problem);
        });
    }

    void tellOfSettingsFile() {
        const QString file = m_store->file();
        const Text text =
            Text::sentences({file.isEmpty() ? Text() : Text::tr("The settings in force are those of %1.").arg(file),
                             m_store->remark()});
        if (std::exchange(m_toldOfSettings, text) != text)
            log(LogLevel::Info, text);
    }

    OwnerWish wish() { return m_mining->miner().wish().value_or(OwnerWish()); }
    bool isWanted() { return wish().started; }

    /// Whoever typed a port wants to know at once. One from the file is tried again, and mining goes on.
    void requireAskedPorts() {
        if (m_isService || m_hasWorked ||
            !m_mining->runUntil([this](const auto&) { return m_mining->miner().monitor().state().has_value(); }))
            return;
        const auto& [http, cgminer] = *m_mining->miner().monitor().state();
        for (const auto& [option, problem] : {std::pair{"http", http.problem}, {"cgminer", cgminer.problem}}) {
            if (m_invocation.arguments.isSet(option) && !problem.isEmpty())
                throw CommandError(kFailure, problem);
        }
    }

    bool isOver(const Snapshot& snapshot) {
        if (supervision::takeReloadRequest())
            reload();
        else if (m_invocation.arguments.isSet("watch") && fileStamp() != m_fileStamp)
            reload(m_store->hasSavedSinceReading());
        m_hasWorked = m_hasWorked || snapshot.hashrate();
        if (m_isService && snapshot.running)
            keepTrying(snapshot);
        // What never worked needs the owner. What did may recover, and an unattended rig must keep trying.
        return m_startsAfresh || (!m_isService && !m_hasWorked && !snapshot.problem.isEmpty()) || isTimeUp(snapshot);
    }

    /// Time in which it was stopped counts too.
    bool isTimeUp(const Snapshot& snapshot) {
        m_wasInterrupted = m_wasInterrupted || !isWanted() || snapshot.starts > 1;
        return m_limit && (m_wasInterrupted ? steadyNow() - m_begunAt : snapshot.runningFor) >= *m_limit &&
               (m_wasInterrupted || snapshot.running);
    }

    void keepTrying(const Snapshot& snapshot) {
        if (std::exchange(m_loggedProblem, snapshot.problem) != snapshot.problem && !snapshot.problem.isEmpty())
            log(LogLevel::Warning,
                Text::sentences({snapshot.problem, Text::tr("The service waits, and keeps trying.")}));
        const DriverWatch::Step step = m_driverWatch->next(snapshot, steadyNow());
        if (step == DriverWatch::Step::LookAgain)
            m_mining->miner().command(request::Rescan());
        // A new start would read the refused file and fail, or end the owner's stop or pause.
        m_startsAfresh = step == DriverWatch::Step::StartAfresh && !m_reloadRefused && isWanted() && !wish().isPaused();
        if (m_startsAfresh)
            log(LogLevel::Info,
                Text::tr("A GPU's driver may have come up since the start; starting afresh to reach it."));
    }

    /// `quietly`: unless something changes, because it was most likely this miner that wrote the file.
    void reload(bool quietly = false) {
        m_notifier.beginReload();
        m_fileStamp = fileStamp();
        try {
            const Settings before = m_mining->miner().settings();
            m_store->readAgain(before);
            noteReload(false);
            if (!quietly || m_mining->miner().settings() != before) {
                log(LogLevel::Info, Text::tr("The settings were reloaded."));
                warnOfMissingDevices(m_mining->miner().settings());
            }
            emit m_store->settled({});
        } catch (const CommandError& error) {
            noteReload(true);
            emit m_store->settled(
                Text::sentences({Text::tr("The settings were not reloaded, and the old ones hold."), error.message}));
        }
        m_notifier.endReload();
    }

    void noteReload(bool refused) {
        m_reloadRefused = refused;
        m_mining->miner().noteReload(refused);
        m_notifier.noteReload(refused);
    }

    std::pair<QDateTime, qint64> fileStamp() const {
        const QFileInfo file(ownersFileOf(m_invocation));
        return {file.lastModified(), file.size()};
    }

    void warnOfMissingDevices(const Settings& settings) {
        if (const auto computer = m_mining->snapshot().computer) {
            for (const Text& remark : remarksOnMissingDevices(settings, computer->devices()))
                log(LogLevel::Warning, remark);
        }
        for (const DeviceSnapshot& device : m_mining->snapshot().devices) {
            if (device.facts.integrated && !device.enabled && !device.profile.isEmpty())
                log(LogLevel::Info, nameIntegrated(device.facts));
        }
    }

    /// Through the miner once there is one, so that whoever watches it from elsewhere sees it too.
    void log(LogLevel level, const Text& text) {
        m_mining ? m_mining->miner().log(level, text) : m_output.log({QDateTime::currentDateTime(), level, {}, text});
    }

    const Invocation& m_invocation;
    const bool m_isService;
    std::optional<Seconds> m_limit;
    bool m_hasWorked = supervision::lastRestart().has_value();
    bool m_startsAfresh = false;
    Text m_loggedProblem;
    Text m_toldOfSettings;
    bool m_reloadRefused = false;
    Instant m_begunAt;
    /// It has been stopped, by its owner or for a measurement.
    bool m_wasInterrupted = false;
    bool m_isEnding = false;
    /// The miner owns it.
    MineStore* m_store = nullptr;
    MineTotals m_totals;
    std::pair<QDateTime, qint64> m_fileStamp;
    MineOutput m_output;
    ServiceNotifier m_notifier;
    std::optional<DriverWatch> m_driverWatch;
    std::optional<CommandMiner> m_mining;
};

} // namespace

Command mineCommand() {
    const QList<Option> own{
        {"seconds", Text::tr("Stop after this long."), "N"},
        {"plain", Text::tr("Print plain lines in a terminal too, in place of the live table.")},
        {"watch", Text::tr("Reload the settings file whenever it changes.")},
        {"service", Text::tr("Run unattended: wait for drivers and pools, and exit with 75 to be started afresh.")}};
    return {"mine",
            Text::tr("Mine on a pool, a node, the practice pool, or as the saved settings say."),
            miningOptions() + own + commandMinerOptions(),
            [](const Invocation& invocation) { return MiningRun(invocation).run(); },
            {},
            true};
}

} // namespace headframe::cli
