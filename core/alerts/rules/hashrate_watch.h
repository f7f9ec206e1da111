#pragma once

#include "core/settings/settings.h"
#include "core/status/snapshot.h"

namespace headframe {

/// Learns one device's usual hashrate, and notices when it stays well below.
class HashrateWatch {
public:
    /// What is worth keeping over a restart while the hashrate is low, or the low one would become the usual one.
    struct Usual {
        /// Stands for the coin and for all that the owner has set for the device.
        QString setUp;
        double hashrate = 0;
    };

    HashrateWatch() = default;
    explicit HashrateWatch(Usual missed) : m_usual(std::move(missed)), m_wasLow(true) {}

    void observe(const DeviceSnapshot& device, const Settings& settings, Seconds elapsed);

    /// Unset while it cannot be judged: the device does not mine freely, or has only just begun to.
    std::optional<bool> isLow() const { return m_isJudged ? std::optional(m_wasLow) : std::nullopt; }
    /// When it was last judged.
    bool wasLow() const { return m_wasLow; }
    double recent() const { return m_recent; }
    const Usual& usual() const { return m_usual; }

private:
    struct SetUp {
        QString work;
        DeviceSettings settings;
        PowerLimits power;

        bool operator==(const SetUp&) const = default;
    };

    void follow(const SetUp& setUp);
    void interrupt();

    Usual m_usual;
    std::optional<SetUp> m_setUp;
    bool m_isJudged = false;
    bool m_wasLow = false;
    double m_recent = 0;
    Seconds m_steadyFor{};
    Seconds m_counted{};
    double m_hashes = 0;
};

void describe(HashrateWatch::Usual& usual, auto& field) {
    field("setUp", usual.setUp);
    field("hashrate", usual.hashrate);
}

} // namespace headframe
