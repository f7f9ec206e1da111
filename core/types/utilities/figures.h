#pragma once

#include <QString>

namespace headframe {

/// Gives a hashrate or a size, as units.h writes them, the region's marks: a German would read "6,214 MiB" as about
/// six. Any other words come back as they are.
QString withRegionalMarks(const QString& words);

} // namespace headframe
