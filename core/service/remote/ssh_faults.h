#pragma once

#include "core/service/remote/link_state.h"

namespace headframe {

/// Why `ssh` ended, from its exit code and the end of what it wrote to standard error.
LinkState explainSshExit(const QString& host, int exitCode, const QString& errors);

} // namespace headframe
