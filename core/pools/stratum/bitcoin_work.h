#pragma once

#include "core/types/utilities/bytes.h"

#include <vector>

namespace headframe::stratum {

/// The header bits that BIP 320 leaves to miners.
constexpr quint32 kRollableVersionBits = 0x1fffe000;

/// A Stratum V1 job, with every value as the wire has it.
struct BitcoinWork {
    Hash256 previousHash{};
    QByteArray coinbaseStart;
    QByteArray coinbaseEnd;
    std::vector<Hash256> branches;
    quint32 version = 0;
    quint32 bits = 0;
    quint32 time = 0;

    /// The 80 bytes with a zero nonce. `extranonce` is the pool's part and then the miner's.
    QByteArray header(const QByteArray& extranonce) const;
};

quint32 headerVersion(const QByteArray& header);
quint32 headerTime(const QByteArray& header);

} // namespace headframe::stratum
