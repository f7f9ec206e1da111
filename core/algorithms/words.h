#pragma once

#include "core/types/utilities/bytes.h"

#include <QtEndian>

#include <bit>
#include <span>
#include <vector>

// The references and the kernels view bytes as little-endian words in place.
static_assert(std::endian::native == std::endian::little);

namespace headframe {

inline std::vector<quint32> littleEndianWords(QByteArrayView bytes) {
    std::vector<quint32> words(bytes.size() / 4);
    qFromLittleEndian<quint32>(bytes.data(), std::ssize(words), words.data());
    return words;
}

inline std::vector<quint32> bigEndianWords(QByteArrayView bytes) {
    std::vector<quint32> words(bytes.size() / 4);
    qFromBigEndian<quint32>(bytes.data(), std::ssize(words), words.data());
    return words;
}

inline QByteArrayView bytesOf(std::span<const quint32> words) {
    return {reinterpret_cast<const char*>(words.data()), static_cast<qsizetype>(words.size_bytes())};
}

/// Crypto++ takes unsigned bytes.
inline const quint8* unsignedData(QByteArrayView bytes) {
    return reinterpret_cast<const quint8*>(bytes.data());
}

/// How the Ethash family begins: the header hash, then the nonce.
inline std::vector<quint32> wordsWithNonce(QByteArrayView headerHash, quint64 nonce) {
    std::vector<quint32> words = littleEndianWords(headerHash);
    words.push_back(static_cast<quint32>(nonce));
    words.push_back(static_cast<quint32>(nonce >> 32));
    return words;
}

} // namespace headframe
