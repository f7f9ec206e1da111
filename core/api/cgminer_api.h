#pragma once

#include "core/api/report.h"

namespace headframe::api {

/// cgminer's answer to the bytes received so far, or nothing while they can only be the start of a request.
/// It knows `version`, `summary`, `devs` and `pools`, as text or JSON, alone or joined by `+`.
std::optional<QByteArray> answerCgminer(const QByteArray& request, bool isAll, const Report& report);

} // namespace headframe::api
