#pragma once

// Linux only.

#include <QString>

namespace headframe {

bool hasTransparentHugePages(const QString& root = {});

} // namespace headframe
