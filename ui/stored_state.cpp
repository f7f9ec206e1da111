#include "ui/stored_state.h"

#include "core/history/history_files.h"
#include "core/settings/settings_file.h"

#include <QFileInfo>

namespace headframe {

StoredState::StoredState(Paths paths) : m_paths(std::move(paths)) {
    m_thread.setMaxThreadCount(1);
    m_retry.setInterval(std::chrono::seconds(5));
    m_retry.callOnTimeout(this, [this] { m_thread.start([this] { saveUnsaved(); }); });
    connect(this, &StoredState::settingsProblemChanged, this,
            [this](const QString& problem) { problem.isEmpty() ? m_retry.stop() : m_retry.start(); });
}

StoredState::~StoredState() {
    m_thread.waitForDone();
    const QSignalBlocker nobodyListens(this);
    saveUnsaved();
}

Result<std::optional<Settings>> StoredState::readSettings() {
    m_onDisk.reset();
    if (!QFileInfo::exists(m_paths.settingsFile))
        return std::nullopt;
    return loadSettings(m_paths.settingsFile).map([this](const Settings& settings) { return m_onDisk = settings; });
}

Result<History> StoredState::readHistory() const {
    return loadHistory(historyFile());
}

void StoredState::saveSettings(const Settings& settings) {
    m_thread.start([this, settings] {
        m_unsaved = settings;
        saveUnsaved();
    });
}

void StoredState::saveUnsaved() {
    const std::optional<Settings> settings = std::exchange(m_unsaved, std::nullopt);
    if (!settings)
        return;
    const Result<Settings> current = loadSettings(m_paths.settingsFile);
    if (current && *current != m_onDisk) {
        emit settingsProblemChanged(tr("The settings file was changed outside this window, so your last change is in "
                                       "use but not saved. Load the file, then make the change again."));
        return;
    }
    const Result<> saved = headframe::saveSettings(*settings, m_paths.settingsFile);
    // Loading trims text, so the file is the one to ask. One that does not load is left to the owner's editor.
    if (saved)
        readSettings();
    else if (current || QFileInfo(m_paths.settingsFile).size() == 0)
        m_unsaved = settings;
    emit settingsProblemChanged(saved ? QString() : saved.error().message);
}

void StoredState::reloadSettings() {
    m_thread.start([this] {
        const auto settings = readSettings();
        emit settingsProblemChanged(settings ? QString() : settings.error().message);
        if (settings && *settings) {
            m_unsaved.reset();
            emit settingsReloaded(**settings);
        }
    });
}

void StoredState::saveHistory(const History& history) {
    write([history, path = historyFile()] { return headframe::saveHistory(history, path); });
}

void StoredState::write(std::function<Result<>()> write) {
    m_thread.start([this, job = std::move(write)] {
        if (const Result<> written = job(); !written)
            emit writeFailed(written.error().message);
    });
}

QString StoredState::historyFile() const {
    return m_paths.stateFolder + "/history.dat";
}

} // namespace headframe
