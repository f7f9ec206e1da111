#pragma once

#include "core/storage/disk_thread.h"
#include "core/types/utilities/mailbox.h"

namespace headframe {

/// Whether Headframe opens at login. It reads and writes the system's entry on the disk's thread.
class LoginItem : public QObject {
    Q_OBJECT

public:
    LoginItem(DiskThread& disk, QStringList command);

    bool isOn() const { return m_on; }
    /// Why the last change failed, or empty.
    const QString& problem() const { return m_problem; }
    void setOn(bool on);
    /// The desktop's own settings can change the entry too.
    void reload();

signals:
    void changed();

private:
    void readAfter(const std::function<Result<>()>& change);

    DiskThread& m_disk;
    QStringList m_command;
    bool m_on = false;
    QString m_problem;
    int m_requests = 0;
    Mailbox m_mailbox;
};

} // namespace headframe
