#pragma once

#include "core/algorithms/registry.h"
#include "core/algorithms/vram.h"
#include "core/coins/coin.h"

// The VRAM rule, applied to chains as they stand on a day, and put into words. `freeBytes` is as for `vramFit()`.

namespace headframe {

/// Whether an algorithm can run on a device.
struct AlgorithmFit {
    bool fits = false;
    /// Roughly when its DAG outgrows the device. Unset when that is not within twenty years.
    std::optional<QDate> until;
    /// One line for the owner.
    Text text;
};

/// Where the chain of `coin`, or else the algorithm's main one, is estimated to stand. It is not checked.
ChainPoint pointOn(QDate day, const Algorithm& algorithm, const Coin* coin = nullptr);

/// The days until the DAG of a chain at `height` no longer fits, if they are `mostDays` or fewer.
std::optional<int> daysUntilOutgrown(const Algorithm& algorithm, quint64 height, const DeviceFacts& device,
                                     std::optional<quint64> freeBytes, int mostDays);

AlgorithmFit algorithmFit(const Algorithm& algorithm, const DeviceFacts& device, std::optional<quint64> freeBytes,
                          QDate today = QDate::currentDate(), const Coin* coin = nullptr);

/// Only the verdict, which is many times quicker than finding the date.
bool algorithmFits(const Algorithm& algorithm, const DeviceFacts& device, std::optional<quint64> freeBytes, QDate today,
                   const Coin* coin);

/// A sentence with the amounts.
Text describeShortage(const Algorithm& algorithm, const VramFit& fit, const DeviceFacts& device);
/// A sentence that names the coins that fit on `day`.
Text adviseCoins(const Registry& registry, const DeviceFacts& device, std::optional<quint64> freeBytes, QDate day);

/// Refuses work that does not fit, with both of those sentences.
Result<> checkVram(const Algorithm& algorithm, const ChainPoint& point, const DeviceFacts& device,
                   std::optional<quint64> freeBytes, const Registry& registry, QDate today = QDate::currentDate());

} // namespace headframe
