#pragma once

#include <QByteArray>
#include <QString>

#include <array>
#include <optional>

namespace headframe {

/// 32 bytes in the order that an algorithm produced them.
using Hash256 = std::array<quint8, 32>;

/// Even-length hex of either case, with or without `0x`. Anything else gives nothing.
std::optional<QByteArray> parseHex(QStringView text);
std::optional<Hash256> parseHash(QStringView text);
/// 1 to 16 hex digits, most significant first, with or without `0x`.
std::optional<quint64> parseHexNumber(QStringView text);

QString toHex(QByteArrayView bytes);
QString toHexNumber(quint64 number, int digits);

/// `bytes` must be 32 long.
Hash256 toHash(QByteArrayView bytes);
QByteArray toBytes(const Hash256& hash);
Hash256 reversed(Hash256 hash);

} // namespace headframe
