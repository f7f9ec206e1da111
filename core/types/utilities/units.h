#pragma once

#include <QString>

namespace headframe {

/// Such as `172.4 MH/s`.
QString formatHashrate(double hashesPerSecond);
/// Such as `412.5 kH/W`, as miners write hashes for a joule.
QString formatEfficiency(double hashesPerJoule);
/// Such as `5.85 GiB`.
QString formatBytes(quint64 bytes);
/// Three significant digits or the whole number, as the locale writes it.
QString formatAmount(double number);
/// Outside text made fit for one line of a terminal, log or label: no control or direction characters, and cut short.
QString printable(QStringView text, qsizetype longest = 300);

} // namespace headframe
