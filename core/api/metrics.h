#pragma once

#include "core/api/report.h"

namespace headframe::api {

/// Prometheus's text format, version 0.0.4. A reading that a GPU does not give has no sample.
QByteArray toMetrics(const Report& report);

} // namespace headframe::api
