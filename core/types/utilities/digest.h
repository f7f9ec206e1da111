#pragma once

#include "core/types/work/hash.h"

namespace headframe {

/// The outcome of one proof-of-work hash.
struct Digest {
    Hash hash;
    /// Only where the layout says so.
    std::optional<Hash256> mix;

    bool operator==(const Digest&) const = default;
};

/// SHA-256 twice: Bitcoin's proof of work, and its transaction and Merkle hash.
Hash256 sha256d(QByteArrayView bytes);

} // namespace headframe
