#pragma once

#include "core/types/work/target.h"

#include <span>

namespace headframe {

/// The nonce as the hash function takes it. Jobs, devices and shares count nonces in 64 bits: that count is the nonce
/// itself, or for a wider one the number of steps taken from the nonce that the input holds.
struct NonceLayout {
    /// Its place in the input. Unset where it is hashed beside the input.
    std::optional<qsizetype> offset;
    qsizetype bytes = 8;
    ByteOrder order = ByteOrder::LittleEndian;
    /// Only for a wide nonce, which ends the input: what a step adds to each of its last little-endian words.
    std::span<const qint32> step;

    bool isWide() const { return !step.empty(); }
};

/// The shape of what an algorithm hashes and of what comes out.
struct WorkLayout {
    /// The usual size of an input, and its bounds where it varies.
    qsizetype inputBytes = 32;
    std::optional<std::pair<qsizetype, qsizetype>> inputBounds;
    NonceLayout nonce;
    /// Of a hash, and so of a target.
    qsizetype hashBytes = 32;
    ByteOrder hashOrder = ByteOrder::BigEndian;
    /// Shares carry a mix beside the hash.
    bool hasMix = false;

    bool acceptsInputBytes(qsizetype size) const;
    /// The highest count. A wide nonce's words do not wrap round before it.
    quint64 lastNonce() const;

    /// The input that holds the nonce at this count. One with no place for a nonce comes back as it is.
    QByteArray withNonce(QByteArray input, quint64 count) const;
    /// The nonce that an input holds, most significant byte first, or nothing if it holds none.
    std::optional<QByteArray> nonceIn(QByteArrayView input) const;
    /// The count at which `withNonce` leaves the input as it is.
    quint64 countIn(QByteArrayView input) const;

    /// How many bytes of an input come before the words that a wide nonce's steps change.
    qsizetype steadyBytes() const;
    /// An input that begins with `start` (the message, the pool's part of the nonce, and a roll), goes on with zeros,
    /// and ends with the words from which a wide nonce can take all its steps. `start` is cut to `steadyBytes()`.
    QByteArray inputFrom(QByteArrayView start) const;
};

/// The layouts that several algorithms, or an algorithm and a protocol, have in common.
namespace layouts {

inline constexpr WorkLayout kBitcoinHeader{
    .inputBytes = 80, .nonce = {.offset = 76, .bytes = 4}, .hashOrder = ByteOrder::LittleEndian};
/// 32 bytes that the pool has hashed from the header, with a 64-bit nonce beside them.
inline constexpr WorkLayout kHeaderHash{};
inline constexpr WorkLayout kHeaderHashWithMix{.hasMix = true};
inline constexpr WorkLayout kMoneroBlob{.inputBytes = 76,
                                        .inputBounds = {{43, 407}},
                                        .nonce = {.offset = 39, .bytes = 4},
                                        .hashOrder = ByteOrder::LittleEndian};

} // namespace layouts

} // namespace headframe
