#include "core/types/work/target.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>

namespace headframe {
namespace {

using WideNumber =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

WideNumber toNumber(const Target& target) {
    WideNumber number;
    import_bits(number, target.bigEndian().begin(), target.bigEndian().end(), 8);
    return number;
}

std::optional<Target> toTarget(const WideNumber& number, qsizetype bytes = sizeof(Hash256)) {
    QByteArray digits;
    export_bits(number, std::back_inserter(digits), 8);
    if (digits.size() > bytes)
        return std::nullopt;
    return Target(Hash::fromBytes(digits.rightJustified(bytes, '\0')));
}

} // namespace

Target Target::easiest(qsizetype bytes) {
    return Target(Hash::fromBytes(QByteArray(bytes, '\xff')));
}

std::optional<Target> Target::fromHex(QStringView digits, qsizetype bytes) {
    if (digits.startsWith(u"0x", Qt::CaseInsensitive))
        digits = digits.sliced(2);
    if (digits.isEmpty() || digits.size() > 2 * bytes)
        return std::nullopt;
    const auto parsed = parseHex("0x" + digits.toString().rightJustified(2 * bytes, u'0'));
    return parsed ? std::optional(Target(Hash::fromBytes(*parsed))) : std::nullopt;
}

std::optional<Target> Target::fromDecimal(QStringView digits) {
    constexpr qsizetype longest = 100;
    if (digits.isEmpty() || digits.size() > longest)
        return std::nullopt;
    // Digit by digit, because Boost's own parser takes a leading zero to mean octal.
    WideNumber number;
    for (const QChar digit : digits) {
        if (digit < u'0' || digit > u'9')
            return std::nullopt;
        number = number * 10 + digit.digitValue();
    }
    return toTarget(number);
}

std::optional<Target> Target::fromCompact(quint32 bits) {
    constexpr quint32 sign = 0x800000;
    const quint32 bytes = bits >> 24;
    if ((bits & sign) != 0 || bytes > 34)
        return std::nullopt;
    return toTarget(WideNumber(bits & (sign - 1)) << 8 * bytes >> 24);
}

Target Target::fromExpectedHashes(double hashes, qsizetype bytes) {
    return easiest(bytes).dividedBy(hashes);
}

Target Target::dividedBy(double difficulty) const {
    Q_ASSERT(std::isfinite(difficulty) && difficulty > 0);
    // A double is an integer times a power of two, so the division can be exact.
    constexpr int mantissaBits = std::numeric_limits<double>::digits;
    int exponent = 0;
    const auto mantissa = static_cast<quint64>(std::ldexp(std::frexp(difficulty, &exponent), mantissaBits));
    const int shift = mantissaBits - exponent;
    const WideNumber scaled = shift >= 0 ? toNumber(*this) << shift : toNumber(*this) >> -shift;
    return toTarget(scaled / mantissa, std::ssize(m_bigEndian)).value_or(easiest(std::ssize(m_bigEndian)));
}

Target Target::previous() const {
    return isZero() ? *this : *toTarget(toNumber(*this) - 1, std::ssize(m_bigEndian));
}

bool Target::isMetBy(const Hash& hash, ByteOrder order) const {
    const Hash number = order == ByteOrder::BigEndian ? hash : hash.reversed();
    return std::memcmp(number.data(), m_bigEndian.data(), std::min(number.size(), m_bigEndian.size())) <= 0;
}

bool Target::isZero() const {
    return std::ranges::all_of(m_bigEndian, std::logical_not());
}

double Target::expectedHashes() const {
    return std::ldexp(1.0, 8 * static_cast<int>(m_bigEndian.size())) / static_cast<double>(toNumber(*this) + 1);
}

QString Target::toHex() const {
    return headframe::toHex(m_bigEndian);
}

QString Target::toDecimal() const {
    return QString::fromStdString(toNumber(*this).str());
}

} // namespace headframe
