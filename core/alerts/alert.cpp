#include "core/alerts/alert.h"

#include <QUuid>

#include <array>

namespace headframe {

Alert makeAlert(AlertKind kind, AlertCause cause, const QDateTime& time, const Text& title, const Text& text) {
    return {kind, title, text, cause, time, QUuid::createUuid().toString(QUuid::WithoutBraces)};
}

QString toString(AlertKind kind) {
    constexpr std::array names{"trouble", "recovery", "news"};
    return names.at(static_cast<size_t>(kind));
}

QString toString(AlertCause cause) {
    constexpr std::array names{"gpu-failed", "heat",   "hashrate", "rejections", "no-pool", "pool-lost",
                               "few-shares", "no-gpu", "crash",    "block",      "test"};
    return names.at(static_cast<size_t>(cause));
}

} // namespace headframe
