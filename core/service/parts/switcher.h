#pragma once

#include "core/earnings/switching/outlook.h"
#include "core/earnings/switching/switch_memory.h"
#include "core/service/local_miner.h"
#include "core/storage/disk_thread.h"

namespace headframe {

class BookKeeper;

/// Moves each device to the saved profile that pays best, and pauses it at a loss, as far as the owner has asked for
/// either. The saved settings stay as they are.
class Switcher : public QObject {
public:
    /// `books` is told what electricity costs at each moment.
    Switcher(
        LocalMiner& miner, BookKeeper& books,
        std::function<QDateTime()> clock = [] { return QDateTime::currentDateTime(); });

private:
    /// A device that is to mine on a real pool.
    struct Device {
        QString label;
        SwitchMemory memory;
        /// What is shown, and the gist of what was last logged.
        Decision decision;
        QDateTime decidedAt;
        QString logged;
        /// Since when its profile has had no pool, or it has been unable to do the work.
        QDateTime idleSince;
        /// Set from a switch until it hashes again.
        QDateTime rebuildingSince;
    };
    struct Orders {
        /// By device, where that is not the owner's choice.
        std::map<QString, QString> profiles;
        std::map<QString, Text> pauses;
        /// Of this hour, for the power search, where it changes with the time.
        std::optional<double> electricityPrice;

        bool operator==(const Orders&) const = default;
    };

    void followSnapshot();
    void followProgress(Device& device, const DeviceSnapshot& shown);
    void reconsider();
    bool mayDecide() const;
    void findDevices();
    void decideAll();
    QStringList barredProfiles(const Device& device) const;
    std::optional<Decision> retreat(Device& device);
    void tell(Device& device, Decision decision, const Text& remark, bool isWarning);
    void giveOrders();
    void publish();
    const ProfileSettings* profileNamed(const QString& name) const;

    LocalMiner& m_miner;
    const std::function<QDateTime()> m_clock;
    const QString m_path;
    /// As in the file.
    SwitchMemories m_saved;
    /// By `DeviceFacts::id`.
    std::map<QString, Device> m_devices;
    Orders m_orders;
    bool m_mayDecide = false;
    size_t m_deviceCount = 0;
    DiskThread m_disk;
};

} // namespace headframe
