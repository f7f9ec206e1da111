#pragma once

#include "core/settings/paths.h"
#include "core/settings/settings.h"
#include "core/status/history.h"
#include "core/types/utilities/result.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace headframe {

/// The window's files. They are read once before the window opens; after that the disk is touched only from a thread
/// of this object's own, in the order asked. Destruction waits for what was asked.
class StoredState : public QObject {
    Q_OBJECT

public:
    explicit StoredState(Paths paths);
    ~StoredState() override;

    const Paths& paths() const { return m_paths; }
    /// Nothing, when there is no file yet. Wallet secrets in it are left out, and told of as a problem.
    Result<std::optional<Settings>> readSettings();
    Result<History> readHistory() const;

    /// Refuses when the file has been changed from outside since it was read, so that a hand edit is not lost.
    /// Wallet secrets are taken out, and `settingsReloaded` then gives the rest.
    /// What only the disk refused is tried again every few seconds, and at destruction.
    void saveSettings(const Settings& settings);
    void reloadSettings();
    void saveHistory(const History& history);
    /// Runs `write` on the disk's thread. A failure is reported by `writeFailed`.
    void write(std::function<Result<>()> write);

signals:
    /// Empty when the file and the window agree again.
    void settingsProblemChanged(const QString& problem);
    void settingsReloaded(const headframe::Settings& settings);
    void writeFailed(const QString& message);

private:
    QString historyFile() const;
    void saveUnsaved();

    Paths m_paths;
    /// What the file held when it was last read or written.
    std::optional<Settings> m_onDisk;
    std::optional<Settings> m_unsaved;
    QTimer m_retry;
    QThreadPool m_thread;
};

} // namespace headframe
