#pragma once

#include "core/types/utilities/result.h"

#include <QLocale>

namespace headframe {

/// A figure as it is copied from a block explorer: `1,234,567.8`, `1 234 567,8`, `3.2e15`, `215.3 T`, `45 GH` or
/// `2500 RVN`, where `ticker` is the coin's. `locale` decides only what could be thousands or decimals, as `1,234`.
Result<double> parseExplorerNumber(const QString& text, const QString& ticker = {}, const QLocale& locale = {});

} // namespace headframe
