#include "core/desktop/power_supply.h"

#include <windows.h>

namespace headframe {

bool isOnBattery(const QString& /*root*/) {
    // A computer that cannot tell says 255.
    SYSTEM_POWER_STATUS power{};
    return GetSystemPowerStatus(&power) && power.ACLineStatus == AC_LINE_OFFLINE;
}

} // namespace headframe
