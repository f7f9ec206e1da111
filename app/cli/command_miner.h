#pragma once

#include "app/cli/device_choice.h"
#include "core/engine/engine.h"
#include "core/service/local_miner.h"

#include <QEventLoop>

namespace headframe::cli {

Option configOption();
/// The options of every command that runs the engine.
QList<Option> commandMinerOptions();
EngineOptions engineOptions(const Invocation& invocation);

/// The saved settings, or those of `--config`, or the defaults if none have been saved.
Settings ownerSettings(const Invocation& invocation, const Warn& warn = printToStderr);
/// The owner's device settings, heat limits above all, with `profile` for every device.
Settings withOnlyProfile(Settings settings, const ProfileSettings& profile);

/// A miner of this process, driven step by step from a command. SIGINT and SIGTERM end the step that is under way.
class CommandMiner {
public:
    /// Returns once the devices are known and `settings`, with `--device` and `--set`, are applied.
    /// Log entries from `quietestLevel` up go to `print`, and so does the progress of long steps. Nothing is saved,
    /// and no endpoint is opened.
    CommandMiner(const Invocation& invocation, EngineOptions options, Settings settings, LogLevel quietestLevel,
                 const std::function<void(const LogEntry&)>& print);
    /// The same for a miner with its own settings and parts. `prepare` has it before it shows anything.
    CommandMiner(const Invocation& invocation, EngineOptions options, Face face, std::unique_ptr<SettingsStore> store,
                 LogLevel quietestLevel, const std::function<void(const LogEntry&)>& print,
                 const std::function<void(LocalMiner&)>& prepare);

    LocalMiner& miner() { return m_miner; }
    const Snapshot& snapshot() const { return m_miner.snapshot(); }

    /// Throws if `--device` or `--set` cannot be applied to them.
    void check(Settings settings) const { applyOptions(settings); }
    /// Runs until `done` holds for a snapshot. False if the owner interrupted it. Except in the service, it throws if
    /// mining begins on a GPU that another Headframe has.
    bool runUntil(const std::function<bool(const Snapshot&)>& done);
    /// Stops mining and waits for the last shares' answers.
    void stop();

private:
    void showProgress();
    void refuseBusyGpus();
    void applyOptions(Settings& settings) const;
    void applyKernelParameters(Settings& settings) const;

    /// Before the engine, so that bad usage is refused before any driver is asked.
    const std::optional<DeviceChoice> m_choice;
    const QStringList m_kernelParameters;
    Engine m_engine;
    LocalMiner m_miner;
    std::function<void(const LogEntry&)> m_print;
    QStringList m_progressShown;
    /// How often the engine has been given settings.
    int m_settingsSent = 0;
    bool m_hasBegun = false;
    QEventLoop m_loop;
};

/// Whether a `CommandMiner` has caught SIGINT or SIGTERM.
bool wasInterrupted();

/// Such as `14:02:11  GPU 0: Built the DAG`.
Text toLine(const LogEntry& entry);
void logToStderr(const LogEntry& entry);

} // namespace headframe::cli
