#pragma once

#include "core/settings/settings.h"

#include <QDateTime>

namespace headframe {

/// What a kWh costs at `time`, by the clock on the wall. Unset where the owner gave no price for it.
std::optional<double> electricityPriceAt(const Settings& settings, const QDateTime& time);

/// Over a week of mining round the clock. Unset if some hours have no price.
std::optional<double> averageElectricityPrice(const Settings& settings);

} // namespace headframe
