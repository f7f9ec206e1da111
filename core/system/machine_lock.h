#pragma once

#include <QString>

#include <memory>

namespace headframe {

/// As far as the system tells: what is unknown is empty or 0.
struct LockHolder {
    qint64 processId = 0;
    /// The supervising parent, which is the process that its owner started. Without one, `processId` again.
    qint64 startedAs = 0;
    /// Such as `headframe-cli mine`.
    QString program;
    QString user;
};

/// A name that one process of this computer has at a time, whoever runs it. The system keeps it, not a file, so it
/// needs no folder that users and sandboxes share, and it is free the moment that its process ends. No child gets it.
class MachineLock {
public:
    /// Null while another process has the name. Where a sandbox forbids locks, it gives one that holds nothing.
    static std::unique_ptr<MachineLock> tryTake(const QString& name);
    static LockHolder holderOf(const QString& name);

    MachineLock() = default;
    virtual ~MachineLock() = default;
    Q_DISABLE_COPY_MOVE(MachineLock)

    /// Call this now and then, or `holderOf` fails after some thousand calls.
    virtual void tend() const {}
};

/// False too for one that is ending, or has not yet been waited for.
bool isProcessRunning(qint64 processId);

} // namespace headframe
