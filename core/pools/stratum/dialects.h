#pragma once

#include "core/pools/stratum/codec.h"

namespace headframe::stratum {

struct Dialect {
    /// As typed on the command line and stored in settings.
    QString name;
    QString title;
    WorkFormat format = WorkFormat::BitcoinHeader;
    std::unique_ptr<Codec> (*createCodec)(const AlgorithmTraits&, const Login&) = nullptr;
    /// False for those that are used only when the owner forces them or the address hints at them.
    bool triedUnasked = true;
};

/// In the order that they are tried.
const std::vector<Dialect>& allDialects();

/// The forced one alone, or else all that can carry the algorithm, with the hinted one first.
Result<std::vector<Dialect>> dialectsToTry(const AlgorithmTraits& algorithm, const QString& forced,
                                           const QString& hint);

} // namespace headframe::stratum
