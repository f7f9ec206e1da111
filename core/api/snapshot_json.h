#pragma once

#include "core/status/snapshot.h"
#include "core/types/utilities/log_entry.h"

#include <QJsonArray>
#include <QJsonObject>

// The JSON of the command line and the status endpoint. A missing reading is `null`. Texts can quote a pool, so what
// is served goes through `api::Report` first.

namespace headframe {

/// `null` for a missing value.
template <class T>
QJsonValue jsonOf(const std::optional<T>& value) {
    return value ? QJsonValue(static_cast<double>(*value)) : QJsonValue();
}

QJsonObject toJson(const ShareCounts& shares);
QJsonObject toJson(const KernelChoice& kernel);
QJsonArray toJson(const std::vector<Finding>& findings);
QJsonObject toJson(const Snapshot& snapshot);
QJsonObject toJson(const LogEntry& entry);

} // namespace headframe
