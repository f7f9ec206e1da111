#pragma once

#include "core/algorithms/ethash/epoch.h"
#include "core/algorithms/progpow/program.h"
#include "core/types/work/algorithm_traits.h"

namespace headframe::progpow {

/// What the Keccak passes before and after the mix take in beside their message.
struct Framing {
    /// After the header hash and the nonce.
    std::array<quint32, 15> seedPadding{};
    /// After the mix, as far as the state has room.
    std::array<quint32, 9> hashPadding{};
    /// ProgPoW 0.9.2: the seed is 64 big-endian bits of the first pass, and the last pass begins with the header hash
    /// and the seed. From 0.9.4 on, it begins with eight words of the first pass.
    bool hashesHeaderAgain = false;
};

/// For the self-test, in hex.
struct PublishedHash {
    quint64 height = 0;
    QString input;
    quint64 nonce = 0;
    QString hash;
    QString mix;
};

/// All that sets one coin's ProgPoW apart.
struct Variant {
    /// As in `AlgorithmTraits`.
    QString name;
    QString title;
    QStringList dialects;
    quint64 typicalHeight = 0;
    ChainPace pace;

    /// An epoch is a whole number of periods.
    EpochRules epochs;
    ProgramRules program;
    Framing framing;
    PublishedHash published;
};

/// Ravencoin's, which Quai has too.
Variant kawpow();
Variant firopow();
/// Evrmore's.
Variant evrprogpow();
/// Zano's.
Variant progpowz();

} // namespace headframe::progpow
