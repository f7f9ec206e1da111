#pragma once

#include "app/cli/command.h"
#include "core/settings/settings.h"

#include <set>

namespace headframe::cli {

Option deviceOption();

/// The value of `--device`: `gpu`, `cpu`, `all` and indices, separated by commas.
class DeviceChoice {
public:
    /// Nothing if the option is not given. Throws a `CommandError` if it is malformed.
    static std::optional<DeviceChoice> of(const Invocation& invocation);

    /// At least one of `runtimes`, or it throws a `CommandError`. An integrated GPU needs its index, unless `settings`
    /// have switched it on.
    std::vector<DeviceFacts> select(const std::vector<DeviceFacts>& devices, const std::set<Runtime>& runtimes,
                                    const Settings& settings = {}) const;
    /// Switches the chosen devices on and all others off.
    void applyTo(Settings& settings, const std::vector<DeviceFacts>& devices, const Registry& registry) const;

private:
    QStringList m_terms;
};

} // namespace headframe::cli
