#include "core/system/gpu_claim.h"

#include "core/types/utilities/shared_by_key.h"
#include "core/types/utilities/units.h"

#include <QCryptographicHash>

namespace headframe {
namespace {

constexpr Seconds kRetryInterval{1};
/// How long the GPU is left to a miner that starts again after its driver crashed.
constexpr Seconds kRestartTime{30};

/// In one order for everyone, so that of two who try at once, one succeeds. All versions must agree on these names.
QStringList lockNames(const DeviceFacts& device) {
    // Tests that run side by side pose the same GPUs, so each has a scope of its own.
    const QByteArray scope = qgetenv("HEADFRAME_GPU_SCOPE");
    QStringList names;
    for (const QString& key : device.hardwareKeys.isEmpty() ? QStringList(device.id) : device.hardwareKeys) {
        const QByteArray digest = QCryptographicHash::hash(scope + ' ' + key.toUtf8(), QCryptographicHash::Sha256);
        names << "headframe-gpu-" + QString::fromLatin1(digest.first(16).toHex());
    }
    names.sort();
    return names;
}

std::shared_ptr<const MachineLock> lockForProcess(const QString& name) {
    static SharedByKey<QString, MachineLock> locks;
    return locks.get(name, {}, [&] { return MachineLock::tryTake(name); });
}

} // namespace

bool GpuClaim::take(const DeviceFacts& device, Instant now) {
    if (device.type == DeviceType::Cpu)
        return true;
    if (now < m_nextTry)
        return !m_holder;
    m_nextTry = now + kRetryInterval;
    if (isHolderRestarting(now))
        return false;

    decltype(m_locks) locks;
    for (const QString& name : lockNames(device)) {
        std::shared_ptr<const MachineLock> lock = lockForProcess(name);
        const LockHolder holder = lock ? LockHolder() : MachineLock::holderOf(name);
        // It may have let go just now.
        if (!lock && holder.processId == 0)
            lock = lockForProcess(name);
        if (!lock) {
            m_locks.clear();
            m_holder = holder;
            m_holderSeenAt = now;
            return false;
        }
        lock->tend();
        locks.push_back(lock);
    }
    m_locks = std::move(locks);
    m_holder.reset();
    return true;
}

bool GpuClaim::isHolderRestarting(Instant now) const {
    return m_holder && now - m_holderSeenAt < kRestartTime && !isProcessRunning(m_holder->processId) &&
           m_holder->startedAs != m_holder->processId && isProcessRunning(m_holder->startedAs);
}

void GpuClaim::release() {
    *this = {};
}

Text GpuClaim::otherUser() const {
    if (!m_holder)
        return {};
    const Text program =
        m_holder->program.isEmpty() ? Text::tr("another Headframe") : Text::verbatim(printable(m_holder->program, 60));
    const QString process = QString::number(m_holder->startedAs);
    const QString user = printable(m_holder->user, 60);
    if (m_holder->startedAs <= 0)
        return user.isEmpty() ? program : Text::tr("%1 (user %2)").arg(program, user);
    return user.isEmpty() ? Text::tr("%1 (process %2)").arg(program, process)
                          : Text::tr("%1 (process %2, user %3)").arg(program, process, user);
}

} // namespace headframe
