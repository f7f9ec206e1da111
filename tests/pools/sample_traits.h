#pragma once

#include "core/types/utilities/digest.h"
#include "core/types/work/algorithm_traits.h"

#include <QCryptographicHash>

namespace headframe::test {

/// An algorithm that does not exist, whose work the dialect can carry.
inline AlgorithmTraits sampleTraits(const QString& dialect) {
    static constexpr std::array<qint32, 8> steps{-4, 17, -11, 3, 4, -17, 11, -3};
    AlgorithmTraits traits{.name = "sample",
                           .layout = layouts::kHeaderHashWithMix,
                           .dialects = {dialect},
                           .difficultyOne = *Target::fromCompact(0x1d00ffff)};
    if (dialect == "stratum-v1") {
        traits.layout = layouts::kBitcoinHeader;
        traits.rollsVersions = true;
    } else if (dialect.startsWith("monero")) {
        traits.layout = layouts::kMoneroBlob;
    } else if (dialect.startsWith("ergo") || dialect == "conflux" || dialect == "ethereumstratum") {
        traits.layout = layouts::kHeaderHash;
    } else if (dialect == "quantus") {
        traits.layout = {.inputBytes = 96,
                         .nonce = {.offset = 32, .bytes = 64, .order = ByteOrder::BigEndian, .step = steps},
                         .hashBytes = 64};
    }
    return traits;
}

/// A hash of the layout's shape that costs nothing.
inline Digest cheapDigest(const WorkLayout& layout, QByteArrayView input, quint64 nonce, quint64 height) {
    // The pool knows a wide nonce only as part of the input, and not how many steps led to it.
    const QByteArray hashed = layout.withNonce(input.toByteArray(), nonce) +
                              QByteArray::number(layout.nonce.offset ? 0 : nonce) + '@' + QByteArray::number(height);
    const QByteArray hash = QCryptographicHash::hash(hashed, QCryptographicHash::Sha512);
    return {Hash::fromBytes(hash.first(layout.hashBytes)),
            layout.hasMix ? std::optional(toHash(hash.last(sizeof(Hash256)))) : std::nullopt};
}

} // namespace headframe::test
