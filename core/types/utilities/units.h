#pragma once

#include "core/types/utilities/text.h"

namespace headframe {

/// With so many decimals, or else as many as it has.
Text formatNumber(double number, int decimals = -1);
/// Three significant digits or the whole number.
Text formatAmount(double number);
/// Such as `2.13 M`, or `172 GH` with the unit `H`.
Text formatWithPrefix(double number, const QString& unit = {});
/// Such as `172.4 MH/s`.
Text formatHashrate(double hashesPerSecond);
/// Such as `412.5 kH/W`, as miners write hashes for a joule.
Text formatEfficiency(double hashesPerJoule);
/// Such as `5.85 GiB`.
Text formatBytes(quint64 bytes);
/// A figure, a space and a unit or ticker.
Text withUnit(const Text& figure, const QString& unit);
/// Outside text made fit for one line of a terminal, log or label: no control or direction characters, and cut short.
QString printable(QStringView text, qsizetype longest = 300);

} // namespace headframe
