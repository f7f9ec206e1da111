#pragma once

// Windows only: a GPU as its graphics kernel knows it, whoever made it.

#include <QString>

#include <memory>
#include <optional>
#include <vector>

namespace headframe {

class DisplayAdapter {
public:
    /// What Task Manager shows. A driver gives 0 for what it does not measure.
    struct Gauges {
        double celsius = 0;
        double fanRpm = 0;
        double memoryMegahertz = 0;
    };

    /// Those on the PCI bus. After a driver has been reset or updated, list them again.
    static std::vector<DisplayAdapter> list();

    /// The number by which Windows names it until the driver restarts.
    quint64 luid() const { return m_luid; }
    const QString& pciAddress() const { return m_pciAddress; }
    bool drivesDisplay() const;
    std::optional<Gauges> readGauges() const;
    /// Its own VRAM, as all programs together leave it.
    std::optional<quint64> freeMemoryBytes() const;

private:
    class UsageCounter;

    mutable std::shared_ptr<UsageCounter> m_usage;
    std::shared_ptr<const quint32> m_handle;
    quint64 m_luid = 0;
    QString m_pciAddress;
};

} // namespace headframe
