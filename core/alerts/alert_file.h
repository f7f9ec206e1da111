#pragma once

#include "core/alerts/alert_sender.h"
#include "core/alerts/rules/alert_rules.h"
#include "core/storage/disk_thread.h"

#include <QJsonObject>
#include <QLockFile>

namespace headframe {

/// Carries what was told, and what is yet to be sent, to the next start of the program. It holds no secret.
/// Miners that run side by side have a file each.
class AlertFile {
public:
    struct Contents {
        AlertRules::Memory rules;
        AlertSender::Unsent unsent;
    };

    explicit AlertFile(QString folder) : m_folder(std::move(folder)) {}

    /// Blocks. Of a file that is a day old, or was written for other recipients, only the GPUs are taken.
    Contents load(const AlertSettings& settings);
    /// Writes in the background, and only a change.
    void save(const Contents& contents, const AlertSettings& settings);
    const DiskThread& disk() const { return m_disk; }

private:
    /// Empty if none is free.
    QString claimPath();

    QString m_folder;
    QString m_path;
    std::optional<QLockFile> m_lock;
    QJsonObject m_saved;
    QDateTime m_savedAt;
    DiskThread m_disk;
};

void describe(AlertFile::Contents& contents, auto& field) {
    field("rules", contents.rules);
    field("unsent", contents.unsent);
}

} // namespace headframe
