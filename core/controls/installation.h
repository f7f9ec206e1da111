#pragma once

// Where the power helper is installed. The places are fixed, so that nobody can point privileges at another file.

#include "core/types/utilities/result.h"

namespace headframe {

QString powerHelperPath();
/// Where the helper keeps the old values of the GPUs that it has changed.
QString powerRecordFolder();

/// Fails unless the path exists, and only root or an administrator can change it or the folders above it.
Result<> checkProtected(const QString& path);
/// The error says why power limits are off here, and how to get them.
Result<> checkPowerHelperInstalled();

} // namespace headframe
