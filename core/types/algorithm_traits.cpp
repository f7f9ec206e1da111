#include "core/types/algorithm_traits.h"

#include <limits>

namespace headframe {

ByteOrder AlgorithmTraits::hashOrder() const {
    const bool little = format == WorkFormat::BitcoinHeader || format == WorkFormat::Monero;
    return little ? ByteOrder::LittleEndian : ByteOrder::BigEndian;
}

qsizetype AlgorithmTraits::inputBytes() const {
    if (format == WorkFormat::Monero)
        return 76;
    return format == WorkFormat::BitcoinHeader ? 80 : 32;
}

bool AlgorithmTraits::acceptsInputBytes(qsizetype size) const {
    return format == WorkFormat::Monero ? size >= 43 && size <= 407 : size == inputBytes();
}

std::optional<qsizetype> AlgorithmTraits::nonceOffset() const {
    if (format == WorkFormat::Monero)
        return kMoneroNonceOffset;
    return format == WorkFormat::BitcoinHeader ? std::optional<qsizetype>(76) : std::nullopt;
}

quint64 AlgorithmTraits::lastNonce() const {
    return nonceOffset() ? std::numeric_limits<quint32>::max() : std::numeric_limits<quint64>::max();
}

QString whereItRuns(const AlgorithmTraits& algorithm) {
    return algorithm.title +
           (algorithm.runtime == Runtime::Native ? " runs on the processor itself" : " runs on OpenCL devices");
}

} // namespace headframe
