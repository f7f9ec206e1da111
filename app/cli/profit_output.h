#pragma once

#include "core/service/parts/earnings_requests.h"

#include <QJsonObject>

namespace headframe::cli {

/// The table, its verdict, and what the owner can do about whatever is missing.
QStringList profitLines(const WhatPays& pays, const Settings& settings);
QJsonObject profitJson(const WhatPays& pays, const Settings& settings);

} // namespace headframe::cli
