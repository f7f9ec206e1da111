#pragma once

#include "core/api/report.h"

namespace headframe::api {

/// The whole HTTP response to the bytes received so far, or nothing while the request's head is unfinished.
/// With a token, requests must bear it. Without, they must be addressed to loopback and come from no web page.
/// `report` is null while the engine is silent.
std::optional<QByteArray> answerHttp(const QByteArray& request, bool isAll, const QByteArray& token,
                                     const Report* report);

} // namespace headframe::api
