#pragma once

#include "core/service/settings_store.h"
#include "core/storage/disk_thread.h"

#include <QTimer>

namespace headframe {

/// The settings file. After `open`, it is touched only from a thread of its own.
class SettingsFileStore : public SettingsStore {
    Q_OBJECT

public:
    explicit SettingsFileStore(QString path);
    ~SettingsFileStore() override;

    /// Wallet secrets in the file are left out, and told of as a problem.
    Opened open() override;
    QString file() const override { return m_path; }
    /// Refuses when the file has been changed from outside since it was read, so that a hand edit is not lost.
    /// Wallet secrets are taken out, and `reloaded` then gives the rest.
    /// What only the disk refused is tried again every few seconds, and at destruction.
    void save(const Settings& settings) override;
    void reload() override;

private:
    /// Nothing, when there is no file yet.
    Result<std::optional<Settings>> read(Texts& warnings);
    void saveUnsaved();

    QString m_path;
    /// What the file held when it was last read or written.
    std::optional<Settings> m_onDisk;
    std::optional<Settings> m_unsaved;
    QTimer m_retry;
    DiskThread m_disk;
};

} // namespace headframe
