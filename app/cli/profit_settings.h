#pragma once

#include "app/cli/command.h"
#include "core/earnings/market.h"
#include "core/settings/settings.h"

namespace headframe::cli {

/// The options of `profit` that are saved: consent, currency, the electricity price and the other watts.
QList<Option> profitSettingOptions();
bool changesProfitSettings(const Invocation& invocation);
/// `market` has the exchange rates. Bad usage throws a `CommandError`.
Settings withProfitOptions(const Settings& before, const Invocation& invocation, const Market& market);

} // namespace headframe::cli
