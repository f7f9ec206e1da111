#pragma once

#include "core/coins/coin.h"
#include "ui/app_model.h"

namespace headframe {

/// Which of the devices that would mine for the draft's first profile have the memory for a coin.
struct DeviceFit {
    std::vector<DeviceFacts> fitting;
    std::vector<DeviceFacts> tooSmall;
    /// How much the first that is too small would need.
    QString shortage;
    /// One line for each device that the owner may expect to mine, but that would not.
    QStringList idle;
    /// Those that would mine for another profile, by its name.
    std::map<QString, std::vector<DeviceFacts>> elsewhere;

    /// With no coin, it is for practice, at the algorithm's typical height.
    static DeviceFit find(const AppModel& model, const Settings& draft, const QString& algorithm, const Coin* coin);
};

} // namespace headframe
