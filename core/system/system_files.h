#pragma once

#include <QStringList>

#include <optional>

namespace headframe {

/// The trimmed text of a small file such as those of sysfs, or nothing when it cannot be read.
QString readSystemText(const QString& path);
/// Decimal, or hex after `0x`.
std::optional<qint64> readSystemNumber(const QString& path);
/// The paths of a folder's entries that match a wildcard, devices and links included, in order of name.
QStringList listSystemFolder(const QString& folder, const QString& wildcard);

} // namespace headframe
