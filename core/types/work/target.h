#pragma once

#include "core/types/work/hash.h"

namespace headframe {

/// How the bytes of a hash or nonce are read as a number.
enum class ByteOrder { LittleEndian, BigEndian };

/// The largest number that a hash may be and still count, as wide as the hash. The bound is inclusive.
class Target {
public:
    Target() = default;
    explicit Target(const Hash& bigEndian) : m_bigEndian(bigEndian) {}

    static Target easiest(qsizetype bytes = sizeof(Hash256));
    /// Hex digits that fit in `bytes`, most significant first, with or without `0x`.
    static std::optional<Target> fromHex(QStringView digits, qsizetype bytes = sizeof(Hash256));
    static std::optional<Target> fromDecimal(QStringView digits);
    /// A block header's `bits` field. Negative and overflowing values give nothing.
    static std::optional<Target> fromCompact(quint32 bits);
    /// The target that one hash in `hashes` meets.
    static Target fromExpectedHashes(double hashes, qsizetype bytes = sizeof(Hash256));

    /// This target at `difficulty` times the effort, rounded down and capped at the easiest.
    /// `difficulty` must be finite and above 0.
    Target dividedBy(double difficulty) const;
    /// The number below, for protocols whose bound is exclusive. Zero stays zero.
    Target previous() const;

    /// Where the widths differ, the leading bytes that both have decide.
    bool isMetBy(const Hash& hash, ByteOrder order) const;
    bool isZero() const;
    double expectedHashes() const;

    const Hash& bigEndian() const { return m_bigEndian; }
    QString toHex() const;
    QString toDecimal() const;

    auto operator<=>(const Target&) const = default;

private:
    Hash m_bigEndian;
};

} // namespace headframe
