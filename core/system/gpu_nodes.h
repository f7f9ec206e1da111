#pragma once

#include <QStringList>

namespace headframe {

/// Names for what the kernel offers of GPUs: each GPU that has a driver, each device node, and each node
/// that this process may open. The list grows as drivers come up. It calls no driver, and is empty on Windows, which
/// starts them before any program.
QStringList listGpuNodes(const QString& root = {});

} // namespace headframe
