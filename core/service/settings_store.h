#pragma once

#include "core/settings/settings.h"
#include "core/types/utilities/result.h"

#include <QObject>

namespace headframe {

/// Where a miner's settings come from, and where its edits go. This one keeps edits until the program ends.
class SettingsStore : public QObject {
    Q_OBJECT

public:
    struct Opened {
        Settings settings;
        /// Why they are not those of the file, or empty.
        Text problem;
        bool isFirstStart = false;
    };

    explicit SettingsStore(Settings settings = {}) : m_first(std::move(settings)) {}

    /// Called once, and may wait for the disk.
    virtual Opened open() { return {m_first}; }
    /// The file in force, or empty.
    virtual QString file() const { return {}; }
    /// The file that the owner writes, beside which their other files are. It need not be the one in force.
    virtual QString ownersFile() const { return file(); }
    /// What an editor of the settings should know, or empty.
    virtual Text remark() const { return {}; }
    /// Whether an edit from another program may be made.
    virtual Result<> check(const Settings& /*before*/, const Settings& /*after*/) const { return {}; }
    /// Neither of these waits for the disk. `settled` follows each.
    virtual void save(const Settings& /*settings*/) { emit settled({}); }
    virtual void reload() { emit settled({}); }

signals:
    /// `problem` is empty when the file and the miner agree.
    void settled(const Text& problem);
    /// These are to be used from now on.
    void reloaded(const headframe::Settings& settings);

private:
    Settings m_first;
};

} // namespace headframe
