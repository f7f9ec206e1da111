// File names and values are those of the Linux ABI page sysfs-class-power.

#include "core/desktop/power_supply.h"
#include "core/system/system_files.h"

namespace headframe {

bool isOnBattery(const QString& root) {
    QStringList batteries;
    bool hasSocket = false;
    for (const QString& supply : listSystemFolder(root + "/sys/class/power_supply", "*")) {
        if (readSystemText(supply + "/scope") == "Device")
            continue;
        const QString type = readSystemText(supply + "/type");
        if (type == "Battery" || type == "UPS")
            batteries << supply;
        else if (readSystemNumber(supply + "/online") > 0)
            return false;
        else
            hasSocket = hasSocket || type == "Mains";
    }
    // Some batteries never say more than "Unknown". A desktop's empty USB socket, though, proves nothing.
    return std::ranges::any_of(batteries, [&](const QString& battery) {
        return readSystemNumber(battery + "/present") != 0 &&
               (hasSocket || readSystemText(battery + "/status") == "Discharging");
    });
}

} // namespace headframe
