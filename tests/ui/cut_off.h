#pragma once

#include <QStringList>

class QWidget;

namespace headframe::test {

/// The texts that a window shows only in part. Those that are as long as a pool or a device makes them, such as the
/// log's and the remarks in a table's last column, are left out: they end in "…" and have a tool tip.
QStringList cutOffTexts(const QWidget& window);

} // namespace headframe::test
