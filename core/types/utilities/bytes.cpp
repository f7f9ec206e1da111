#include "core/types/utilities/bytes.h"

#include <QRegularExpression>

#include <algorithm>

namespace headframe {
namespace {

std::optional<QStringView> hexDigits(QStringView text) {
    if (text.startsWith(u"0x", Qt::CaseInsensitive))
        text = text.sliced(2);
    // Qt's decoders skip over foreign characters, which would turn a typing error into other data.
    static const QRegularExpression digits(QRegularExpression::anchoredPattern("[0-9a-fA-F]*+"));
    return text.isEmpty() || text.contains(digits) ? std::optional(text) : std::nullopt;
}

} // namespace

std::optional<QByteArray> parseHex(QStringView text) {
    const auto digits = hexDigits(text);
    if (!digits || digits->size() % 2 != 0)
        return std::nullopt;
    return QByteArray::fromHex(digits->toLatin1());
}

std::optional<Hash256> parseHash(QStringView text) {
    const auto bytes = parseHex(text);
    if (!bytes || bytes->size() != sizeof(Hash256))
        return std::nullopt;
    return toHash(*bytes);
}

std::optional<quint64> parseHexNumber(QStringView text) {
    const auto digits = hexDigits(text);
    if (!digits || digits->isEmpty() || digits->size() > 16)
        return std::nullopt;
    return digits->toULongLong(nullptr, 16);
}

QString toHex(QByteArrayView bytes) {
    return QString::fromLatin1(bytes.toByteArray().toHex());
}

QString toHexNumber(quint64 number, int digits) {
    return QString::number(number, 16).rightJustified(digits, u'0');
}

Hash256 toHash(QByteArrayView bytes) {
    Q_ASSERT(bytes.size() == sizeof(Hash256));
    Hash256 hash{};
    std::ranges::copy(bytes.first(std::min<qsizetype>(bytes.size(), sizeof hash)), hash.begin());
    return hash;
}

QByteArray toBytes(const Hash256& hash) {
    return QByteArrayView(hash).toByteArray();
}

Hash256 reversed(Hash256 hash) {
    std::ranges::reverse(hash);
    return hash;
}

} // namespace headframe
