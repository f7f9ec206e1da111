#include "app/cli/driver_watch.h"

#include "core/doctor/computer.h"
#include "core/system/gpu_nodes.h"

namespace headframe::cli {
namespace {

constexpr Seconds kNodeInterval{2};
/// GPUs come up one after the other, and one restart should serve for many.
constexpr Seconds kSettleTime{5};
constexpr Seconds kQuickestLook{3};
constexpr Seconds kSlowestLook{60};
/// NVIDIA's module may be loaded by nothing but the next start of the service.
constexpr Seconds kLongestLack{120};

/// As when the processor mines Monero, and the GPUs' profile waits for their driver.
bool aProfileLacksGpus(const Snapshot& snapshot) {
    const auto isUnserved = [&](const ProfileSnapshot& profile) {
        return std::ranges::none_of(snapshot.devices, [&](const DeviceSnapshot& device) {
            return device.facts.isUsableGpu() || (device.enabled && device.profile == profile.name);
        });
    };
    return std::ranges::any_of(snapshot.profiles, isUnserved);
}

} // namespace

bool lacksDevices(const Snapshot& snapshot) {
    return std::ranges::none_of(
        snapshot.devices, [](const DeviceSnapshot& device) { return device.enabled || device.facts.isUsableGpu(); });
}

DriverWatch::DriverWatch(Instant now, QString root)
    : m_root(std::move(root)), m_knownNodes(listGpuNodes(m_root)), m_nodesReadAt(now), m_lackingSince(now),
      m_lookedAt(now) {}

DriverWatch::Step DriverWatch::next(const Snapshot& snapshot, Instant now) {
    if (gpusHaveArrived(now))
        return Step::StartAfresh;
    const bool nothingMines = lacksDevices(snapshot);
    if (!nothingMines && !aProfileLacksGpus(snapshot)) {
        m_lackingSince = now;
        return Step::None;
    }
    const Seconds lackedFor = now - m_lackingSince;
    if (nothingMines && lackedFor > kLongestLack && snapshot.computer && !snapshot.computer->system.gpus.empty())
        return Step::StartAfresh;
    if (now - m_lookedAt < std::clamp(lackedFor / 10, kQuickestLook, kSlowestLook))
        return Step::None;
    m_lookedAt = now;
    return Step::LookAgain;
}

bool DriverWatch::gpusHaveArrived(Instant now) {
    if (now - m_nodesReadAt < kNodeInterval)
        return false;
    m_nodesReadAt = now;
    // What goes is forgotten, so that a driver that is unloaded and loaded again counts as new.
    const QStringList before = std::exchange(m_knownNodes, listGpuNodes(m_root));
    if (std::ranges::any_of(m_knownNodes, [&](const QString& node) { return !before.contains(node); }))
        m_lastArrival = now;
    return m_lastArrival && now - *m_lastArrival >= kSettleTime;
}

} // namespace headframe::cli
