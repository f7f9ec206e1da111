#include "core/types/work/work_layout.h"

#include <QtEndian>

#include <algorithm>
#include <limits>
#include <utility>

namespace headframe {
namespace {

constexpr quint32 kLargestWord = std::numeric_limits<quint32>::max();

bool hasPlaceFor(const NonceLayout& nonce, QByteArrayView input) {
    return nonce.offset && input.size() >= *nonce.offset + nonce.bytes;
}

} // namespace

bool WorkLayout::acceptsInputBytes(qsizetype size) const {
    return inputBounds ? size >= inputBounds->first && size <= inputBounds->second : size == inputBytes;
}

quint64 WorkLayout::lastNonce() const {
    if (!nonce.isWide())
        return std::numeric_limits<quint64>::max() >> (64 - 8 * nonce.bytes);
    const auto size = [](qint32 step) { return static_cast<quint32>(std::abs(step)); };
    return kLargestWord / size(std::ranges::max(nonce.step, {}, size));
}

QByteArray WorkLayout::withNonce(QByteArray input, quint64 count) const {
    if (!hasPlaceFor(nonce, input))
        return input;
    if (nonce.isWide()) {
        char* word = input.data() + steadyBytes();
        for (const qint32 step : nonce.step) {
            qToLittleEndian<quint32>(qFromLittleEndian<quint32>(word) + static_cast<quint32>(count * step), word);
            word += sizeof(quint32);
        }
        return input;
    }
    const std::span field(input.data() + *nonce.offset, nonce.bytes);
    for (char& byte : field)
        byte = static_cast<char>(std::exchange(count, count >> 8));
    if (nonce.order == ByteOrder::BigEndian)
        std::ranges::reverse(field);
    return input;
}

std::optional<QByteArray> WorkLayout::nonceIn(QByteArrayView input) const {
    if (!hasPlaceFor(nonce, input))
        return std::nullopt;
    QByteArray field = input.sliced(*nonce.offset, nonce.bytes).toByteArray();
    if (nonce.order == ByteOrder::LittleEndian)
        std::ranges::reverse(field);
    return field;
}

quint64 WorkLayout::countIn(QByteArrayView input) const {
    return nonce.isWide() ? 0 : nonceIn(input).value_or("").toHex().toULongLong(nullptr, 16);
}

qsizetype WorkLayout::steadyBytes() const {
    return inputBytes - static_cast<qsizetype>(nonce.step.size_bytes());
}

QByteArray WorkLayout::inputFrom(QByteArrayView start) const {
    QByteArray input = start.toByteArray().leftJustified(steadyBytes(), '\0', true);
    for (const qint32 step : nonce.step)
        input.append(sizeof(quint32), step < 0 ? '\xff' : '\0');
    return input;
}

} // namespace headframe
