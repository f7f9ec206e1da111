#include "core/coins/address_encodings.h"

#include "core/types/utilities/digest.h"

#include <QCryptographicHash>
#include <cryptopp/integer.h>

#include <algorithm>

namespace headframe {
namespace {

constexpr QStringView kBase58 = u"123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

/// Most significant byte first, with no leading zeros.
QByteArray bytesOf(const CryptoPP::Integer& number) {
    QByteArray bytes(number.ByteCount(), 0);
    number.Encode(reinterpret_cast<quint8*>(bytes.data()), bytes.size());
    return bytes;
}

std::optional<QByteArray> base58Number(QStringView digits) {
    if (digits.size() > kLongestAddress)
        return std::nullopt;
    CryptoPP::Integer number;
    for (const QChar digit : digits) {
        const int value = static_cast<int>(kBase58.indexOf(digit));
        if (value < 0)
            return std::nullopt;
        number = number * 58 + value;
    }
    return bytesOf(number);
}

std::optional<QByteArray> base58Bytes(QStringView text) {
    auto bytes = base58Number(text);
    const auto zeros = std::ranges::find_if(text, [](QChar digit) { return digit != u'1'; }) - text.begin();
    if (bytes)
        bytes->prepend(zeros, '\0');
    return bytes;
}

/// Monero spells eight bytes at a time, each block in a fixed number of digits.
std::optional<QByteArray> blockwiseBase58Bytes(QStringView text) {
    constexpr std::array<qsizetype, 9> digitsForBytes{0, 2, 3, 5, 6, 7, 9, 10, 11};
    if (text.size() > kLongestAddress)
        return std::nullopt;
    QByteArray bytes;
    for (qsizetype start = 0; start < text.size(); start += digitsForBytes.back()) {
        const QStringView block = text.mid(start, digitsForBytes.back());
        const auto size = std::ranges::find(digitsForBytes, block.size()) - digitsForBytes.begin();
        const auto number = base58Number(block);
        if (size == std::ssize(digitsForBytes) || !number || number->size() > size)
            return std::nullopt;
        bytes += number->rightJustified(size, '\0');
    }
    return bytes;
}

template <class Hash>
std::optional<QByteArray> withoutChecksum(const std::optional<QByteArray>& bytes, Hash hash, qsizetype size = 4) {
    if (!bytes || bytes->size() <= size)
        return std::nullopt;
    QByteArray body = bytes->chopped(size);
    return hash(body).startsWith(bytes->last(size)) ? std::optional(body) : std::nullopt;
}

QByteArray keccak256(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Keccak_256);
}

QByteArray sha256dBytes(const QByteArray& bytes) {
    return toBytes(sha256d(bytes));
}

/// The five-bit values of base 32 digits in either case.
std::optional<QByteArray> base32Values(QStringView digits, QStringView alphabet) {
    QByteArray values;
    for (const QChar digit : digits) {
        // Only ASCII: the Kelvin sign, for one, would become a `k` in lower case.
        const qsizetype value = digit <= u'z' ? alphabet.indexOf(digit.toLower()) : -1;
        if (value < 0)
            return std::nullopt;
        values += static_cast<char>(value);
    }
    return values;
}

/// The remainder of a code of `bits` bits over the low five bits of `prefix`'s letters, and then `values`.
quint64 base32Remainder(const std::array<quint64, 5>& generator, int bits, const QByteArray& prefix,
                        const QByteArray& values) {
    quint64 remainder = 1;
    for (const char value : QByteArray(prefix + '\0' + values)) {
        const quint64 overflow = remainder >> (bits - 5);
        remainder = (remainder ^ overflow << (bits - 5)) << 5 ^ (value & 31);
        for (size_t bit = 0; bit < generator.size(); ++bit)
            remainder ^= (overflow >> bit & 1) * generator[bit];
    }
    return remainder;
}

/// BIP 173's code takes the high bits of the prefix's letters first.
quint64 bech32Remainder(const QByteArray& prefix, const QByteArray& values) {
    QByteArray highBits = prefix;
    for (char& letter : highBits)
        letter >>= 5;
    return base32Remainder({0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3}, 30, highBits, prefix + values);
}

QByteArray witnessScript(const QByteArray& values, bool isBech32m) {
    const char version = values.front();
    QByteArray program;
    quint32 pending = 0;
    int pendingBits = 0;
    for (const char value : values.sliced(1)) {
        pending = pending << 5 | value;
        pendingBits += 5;
        if (pendingBits >= 8) {
            pendingBits -= 8;
            program += static_cast<char>(pending >> pendingBits);
            pending &= (1U << pendingBits) - 1;
        }
    }
    const qsizetype size = program.size();
    const bool fitsVersion =
        version == 0 ? !isBech32m && (size == 20 || size == 32) : isBech32m && version <= 16 && size >= 2 && size <= 40;
    if (!fitsVersion || pendingBits >= 5 || pending != 0)
        return {};
    return program.prepend(static_cast<char>(size)).prepend(static_cast<char>(version == 0 ? 0 : 0x50 + version));
}

bool hasOneCase(const QString& text) {
    return text == text.toLower() || text == text.toUpper();
}

} // namespace

std::optional<QByteArray> decodeBase58Check(QStringView text) {
    return withoutChecksum(base58Bytes(text), sha256dBytes);
}

QList<QByteArray> findBase58Check(QStringView text, qsizetype length) {
    QList<QByteArray> found;
    if (text.size() < length)
        return found;
    CryptoPP::Integer firstPlace = 1;
    for (qsizetype place = 1; place < length; ++place)
        firstPlace *= 58;
    // The number that the last `digits` digits spell, so that each step takes one on and one off.
    CryptoPP::Integer number;
    for (qsizetype end = 0, digits = 0; end < text.size(); ++end) {
        const int value = static_cast<int>(kBase58.indexOf(text[end]));
        number = value < 0 ? 0 : number * 58 + value;
        digits = value < 0 ? 0 : digits + 1;
        if (digits < length)
            continue;
        if (const auto bytes = withoutChecksum(bytesOf(number), sha256dBytes))
            found += *bytes;
        number -= firstPlace * static_cast<int>(kBase58.indexOf(text[end + 1 - length]));
    }
    return found;
}

std::optional<QByteArray> decodeErgoAddress(QStringView text) {
    return withoutChecksum(base58Bytes(text), [](const QByteArray& body) {
        return QCryptographicHash::hash(body, QCryptographicHash::Blake2b_256);
    });
}

std::optional<QByteArray> decodeMoneroAddress(QStringView text) {
    return withoutChecksum(blockwiseBase58Bytes(text), keccak256);
}

std::optional<QByteArray> decodeEthereumAddress(QStringView text) {
    auto bytes = parseHex(text);
    if (!bytes || bytes->size() != 20)
        return std::nullopt;
    const QString digits = text.last(40).toString();
    QByteArray spelling = bytes->toHex();
    const QByteArray capitals = keccak256(spelling).toHex();
    for (qsizetype i = 0; i < spelling.size(); ++i) {
        if (spelling[i] >= 'a' && capitals[i] >= '8')
            spelling[i] += 'A' - 'a';
    }
    return hasOneCase(digits) || digits == QLatin1String(spelling) ? bytes : std::nullopt;
}

std::optional<Bech32Address> decodeBech32(QStringView text) {
    constexpr QStringView alphabet = u"qpzry9x8gf2tvdw0s3jn54khce6mua7l";
    constexpr qsizetype checksumValues = 6;
    constexpr quint32 bech32 = 1;
    constexpr quint32 bech32m = 0x2bc830a3;

    const bool isAscii = std::ranges::all_of(text, [](QChar c) { return c > u' ' && c <= u'~'; });
    const qsizetype separator = text.lastIndexOf(u'1');
    if (!isAscii || text.size() > kLongestAddress || separator < 1 || !hasOneCase(text.toString()))
        return std::nullopt;
    const QByteArray values = base32Values(text.sliced(separator + 1), alphabet).value_or(QByteArray());
    const QString prefix = text.first(separator).toString().toLower();
    const quint64 remainder = bech32Remainder(prefix.toLatin1(), values);
    if (values.size() <= checksumValues || (remainder != bech32 && remainder != bech32m))
        return std::nullopt;
    return Bech32Address{prefix, witnessScript(values.chopped(checksumValues), remainder == bech32m)};
}

std::optional<QByteArray> decodeSs58(QStringView text) {
    const auto hash = [](const QByteArray& body) {
        return QCryptographicHash::hash("SS58PRE" + body, QCryptographicHash::Blake2b_512);
    };
    return withoutChecksum(base58Bytes(text), hash, 2);
}

bool isConfluxAddress(QStringView digits, const QString& network) {
    constexpr qsizetype addressDigits = 42;
    const auto values = digits.size() == addressDigits && hasOneCase(digits.toString())
                            ? base32Values(digits, u"abcdefghjkmnprstuvwxyz0123456789")
                            : std::nullopt;
    return values && base32Remainder({0x98f2bc8e61, 0x79b76d99e2, 0xf33e5fb3c4, 0xae2eabe2a8, 0x1e4f43e470}, 40,
                                     network.toLatin1(), *values) == 1;
}

} // namespace headframe
