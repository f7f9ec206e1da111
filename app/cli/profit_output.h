#pragma once

#include "core/service/parts/earnings_requests.h"

#include <QJsonObject>

namespace headframe::cli {

/// The table, its verdict, and what the owner can do about whatever is missing, by adding to `command`.
QStringList profitLines(const WhatPays& pays, const Settings& settings, const QString& command);
QJsonObject profitJson(const WhatPays& pays, const Settings& settings, const QString& command);

} // namespace headframe::cli
