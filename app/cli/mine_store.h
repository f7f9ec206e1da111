#pragma once

#include "app/cli/command.h"
#include "core/service/settings_store.h"
#include "core/storage/disk_thread.h"

#include <atomic>

namespace headframe::cli {

/// `Invocation::settingsFile()`, as an absolute path.
QString ownersFileOf(const Invocation& invocation);

/// The settings of `mine`, and where edits to them go: into its settings file, without what its options say; for the
/// service, which cannot write that file, into a copy in its state folder; and with pools from the command line,
/// nowhere. The service's copy is in force until the settings in the file itself are changed.
class MineStore : public SettingsStore {
public:
    struct Hooks {
        Warn warn;
        /// Throws a `CommandError` for settings that the command line's choice of devices does not fit.
        std::function<void(const Settings&)> checkDevices;
        std::function<void()> reload;
    };

    /// Reads the files, unless it is given the settings from before a crash. Throws a `CommandError`.
    MineStore(const Invocation& invocation, Hooks hooks, std::optional<Settings> kept);

    /// Reads the files again and has the miner use them. Throws a `CommandError`, and then nothing has changed.
    void readAgain(const Settings& inForce);
    bool hasSavedSinceReading() const { return m_hasSaved; }

    Opened open() override { return {m_saved}; }
    QString file() const override;
    QString ownersFile() const override { return m_ownersFile; }
    Text remark() const override;
    Result<> check(const Settings& before, const Settings& after) const override;
    void save(const Settings& settings) override;
    void reload() override { m_hooks.reload(); }

private:
    enum class Edits { Unsaved, InOwnersFile, InCopy };

    Settings read(bool isFirst);
    Result<> write(const Settings& settings);

    const Invocation& m_invocation;
    const Hooks m_hooks;
    const bool m_isService;
    const Edits m_edits;
    const QString m_ownersFile;
    const QString m_copyFile;
    /// The owner's settings as they were when the copy was made.
    const QString m_originalFile;
    std::atomic<bool> m_usesCopy = false;
    bool m_hasSaved = false;
    /// What was in force at the last read or write, options included. Only the difference from it is written.
    Settings m_saved;
    DiskThread m_disk;
};

} // namespace headframe::cli
