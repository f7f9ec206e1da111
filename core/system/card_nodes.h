#pragma once

#include <QStringList>

namespace headframe {

/// Names for what the kernel offers of graphics cards: each card that has a driver, each device node, and each node
/// that this process may open. The list grows as drivers come up. It calls no driver, and is empty on Windows, which
/// starts them before any program.
QStringList listCardNodes(const QString& root = {});

} // namespace headframe
