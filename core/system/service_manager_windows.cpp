#include "core/system/service_manager.h"

namespace headframe {

void notifyServiceManager(const QByteArray& /*lines*/) {}

std::optional<std::chrono::microseconds> watchdogTimeout() {
    return std::nullopt;
}

bool printsToJournal() {
    return false;
}

} // namespace headframe
