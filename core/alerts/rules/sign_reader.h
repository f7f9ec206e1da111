#pragma once

#include "core/alerts/alert.h"
#include "core/alerts/rules/hashrate_watch.h"
#include "core/alerts/rules/rejection_watch.h"
#include "core/status/share_luck.h"
#include "core/types/utilities/log_entry.h"

namespace headframe {

/// What one snapshot says about one possible trouble. One that it says nothing about, as during a pause, has none.
struct Sign {
    AlertCause cause = AlertCause::GpuFailed;
    /// Tells it from others of its cause.
    QString key;
    /// The device, profile or pool, as the owner knows it.
    QString subject;
    bool isPresent = false;
    /// How long it must last to be worth telling.
    Seconds patience{};
    /// What exactly is wrong. It may quote a pool.
    Text detail;
};

/// Reads the signs of trouble, and of health, from snapshots.
class SignReader {
public:
    /// Names by id.
    using Gpus = std::map<QString, QString>;

    /// `driverPatience` is how long it is normal to have no GPU.
    explicit SignReader(Seconds driverPatience) : m_driverPatience(driverPatience) {}

    std::vector<Sign> read(const Snapshot& snapshot, const Settings& settings, Seconds elapsed);
    /// A pool's reason for a rejection is only in the log.
    void noteLogEntry(const LogEntry& entry);
    /// A driver has ended the last process, and no device is blamed for it.
    void noteCrash(const Text& cause) { m_crash = cause; }

    /// Of the devices that are below theirs.
    std::map<QString, HashrateWatch::Usual> missedHashrates() const;
    void expectHashrates(const std::map<QString, HashrateWatch::Usual>& usual);

    /// Those that are meant to mine. One that has fallen off its bus is often missed only after a restart.
    const Gpus& expectedGpus() const { return m_expected; }
    void expectGpus(const Gpus& gpus) { m_expected = gpus; }
    void forgetGpu(const QString& id) { m_expected.erase(id); }
    const QStringList& missingGpus() const { return m_missing; }

private:
    void readDevice(const DeviceSnapshot& device, const Snapshot& snapshot);
    void readPools(const ProfileSnapshot& profile);
    void readRejections(const ProfileSnapshot& profile);
    void readLuck(const ProfileSnapshot& profile);
    void readRig(const Snapshot& snapshot);

    Seconds m_driverPatience;
    std::vector<Sign> m_signs;
    std::map<QString, HashrateWatch> m_hashrates;
    std::map<QString, RejectionWatch> m_rejections;
    std::map<QString, ShareLuck> m_luck;
    /// By the log's source.
    std::map<QString, Text> m_lastWarnings;
    Gpus m_expected;
    QStringList m_missing;
    std::optional<Text> m_crash;
};

} // namespace headframe
