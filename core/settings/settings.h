#pragma once

#include "core/settings/alert_settings.h"
#include "core/settings/background_settings.h"
#include "core/settings/earnings_settings.h"
#include "core/settings/rig_settings.h"
#include "core/settings/switching_settings.h"
#include "core/types/devices/power_limits.h"
#include "core/types/devices/tuning.h"
#include "core/types/utilities/text.h"

#include <QString>

#include <map>
#include <optional>
#include <vector>

namespace headframe {

/// The values that a number may take, both ends included.
struct Range {
    double lowest = 0;
    double highest = 0;
};

/// Shared by the settings file and the window's fields.
namespace limits {
constexpr Range intensityPercent{1, 100};
constexpr Range coreCelsius{30, 110};
constexpr Range memoryCelsius{30, 120};
constexpr Range watts{5, 2000};
constexpr Range otherWatts{0, 5000};
constexpr Range powerPercent{10, 100};
constexpr Range coreMegahertz{100, 5000};
constexpr Range price{0, 1e12};
constexpr Range difficulty{1e-9, 1e30};
constexpr Range blockReward{0, 1e12};
constexpr Range idleMinutes{1, 1440};
constexpr Range slowPercent{1, 99};
constexpr Range heartbeatSeconds{10, 86'400};
constexpr Range hashrateDropPercent{5, 95};
constexpr Range marginPercent{0, 100};
constexpr Range switchingMinutes{0, 10080};
} // namespace limits

// To add a setting, add its field here and its line to `describe` in settings_fields.h.

/// One pool or node.
struct PoolSettings {
    QString url;
    QString user;
    QString password;
    QString worker;
    bool enabled = true;
    /// A dialect to force, or empty to find it.
    QString dialect;
    /// `socks5://…` or `http://…`, or empty.
    QString proxy;
    /// The SHA-256 fingerprint to trust in place of a certificate authority, or empty.
    QString tlsFingerprint;
    /// Solo mining: who is paid, and the node's cookie file in place of user and password.
    QString coinbaseAddress;
    QString cookieFile;
    /// The coin that the pool pays in, whose address `user` then holds, or empty for the coin that is mined.
    QString payoutCoin;

    bool operator==(const PoolSettings&) const = default;
};

/// A coin and its pools, first choice first. Each device mines for one profile.
struct ProfileSettings {
    QString name = "main";
    QString algorithm = "kawpow";
    /// A known coin's identifier, or empty for a custom coin, whose addresses go unchecked.
    QString coin;
    /// Mine on the built-in pool, which earns nothing, in place of `pools`.
    bool practice = true;
    std::vector<PoolSettings> pools;
    /// What one coin is worth in `Settings::currency`, as the owner typed it. A price that is looked up wins.
    std::optional<double> coinPrice;
    /// As the coin's explorers show them. They count only where the pool's jobs do not tell.
    std::optional<double> networkDifficulty;
    std::optional<double> blockReward;

    /// The coin whose address belongs in that pool's login.
    const QString& coinPaidBy(const PoolSettings& pool) const {
        return pool.payoutCoin.isEmpty() ? coin : pool.payoutCoin;
    }

    bool operator==(const ProfileSettings&) const = default;
};

struct DeviceSettings {
    /// Unset: it mines for the first profile or the one that it names, but a CPU runtime only practises, with no GPU
    /// there.
    std::optional<bool> enabled;
    /// Empty: the first profile that it can mine.
    QString profile;
    /// The part of the time that the device hashes.
    int intensityPercent = 100;
    /// Kernel parameters that the owner fixed, by algorithm. They win over the tuner's.
    std::map<QString, Tuning> tuning;
    /// Unset: from the GPU's own limits.
    std::optional<int> targetCelsius;
    std::optional<int> cutoffCelsius;
    std::optional<int> memoryCutoffCelsius;
    std::optional<int> targetWatts;
    /// By algorithm.
    std::map<QString, PowerLimits> power;

    bool operator==(const DeviceSettings&) const = default;
};

/// The read-only endpoints. Each address is `PORT` for loopback, `IP:PORT`, or empty for off.
struct MonitoringSettings {
    QString http;
    /// What HTTP requests must bear, or a file that holds it.
    QString token;
    QString tokenFile;
    QString cgminer;
    /// The addresses and networks that may ask the cgminer API, besides this computer.
    QStringList cgminerAllow;

    bool operator==(const MonitoringSettings&) const = default;
};

enum class Theme { System, Light, Dark };
enum class Language { System, English, German, Spanish, Russian, Chinese };

/// Everything that the owner can set, for window and command line alike.
struct Settings {
    std::vector<ProfileSettings> profiles{ProfileSettings{}};
    /// By `DeviceFacts::id`. A device that is not listed has the defaults.
    std::map<QString, DeviceSettings> devices;
    /// The electricity price, in `currency`.
    std::optional<double> pricePerKilowattHour;
    /// An ISO 4217 code, or a symbol that may be ambiguous. Read it through `currencyOf` in core/earnings.
    QString currency = "$";
    EarningsSettings earnings;
    /// Where electricity costs other than `pricePerKilowattHour`. The first that includes a moment counts.
    std::vector<PricedHours> electricityHours;
    SwitchingSettings switching;
    /// The hosts to which the owner has agreed to send the wallet, to ask for its balance.
    QStringList balanceHosts;
    /// Why a device is paused at a loss, by `DeviceFacts::id`. It is never saved: the miner adds it for the engine.
    std::map<QString, Text> lossPauses;
    /// What a hash earns after the fee, by profile, for "Find the best power". It is added like `lossPauses`.
    std::map<QString, double> incomePerHash;
    Theme theme = Theme::System;
    Language language = Language::System;
    BackgroundSettings background;
    MonitoringSettings monitoring;
    AlertSettings alerts;
    /// Whether the window takes changes that come over SSH. A miner without a window always does.
    bool allowOtherComputers = false;
    std::vector<RigSettings> rigs;

    DeviceSettings device(const QString& id) const {
        const auto found = devices.find(id);
        return found == devices.end() ? DeviceSettings{} : found->second;
    }

    bool operator==(const Settings&) const = default;
};

} // namespace headframe
