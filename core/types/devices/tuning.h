#pragma once

#include "core/types/utilities/text.h"

#include <QString>

#include <map>
#include <vector>

namespace headframe {

/// Values of a kernel's parameters, by name.
using Tuning = std::map<QString, int>;

/// One thing about a kernel that can be chosen for a device.
struct TuningParameter {
    QString name;
    Text description;
    /// The values that suit the device. The first is the default.
    std::vector<int> values;
    /// False for a choice that is not about speed alone, which only the owner makes.
    bool tunable = true;

    bool operator==(const TuningParameter&) const = default;
};

/// The default of each parameter, unless `chosen` has it.
Tuning withDefaults(Tuning chosen, const std::vector<TuningParameter>& space);
bool offers(const std::vector<TuningParameter>& space, const QString& name, int value);

/// Such as `queues=2 work-size=128`.
QString describe(const Tuning& tuning);
/// Such as `work-size=128|256 queues=2|1`.
QString describe(const std::vector<TuningParameter>& space);

} // namespace headframe
