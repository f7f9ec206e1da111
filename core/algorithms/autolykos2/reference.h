#pragma once

#include "core/algorithms/algorithm.h"

namespace headframe {

/// The number of table elements, N, at a height.
quint32 autolykosElements(quint32 height);

/// Autolykos 2 as in ergoplatform/ergo, papers/yellow/pow/ErgoPow.tex.
class AutolykosReference : public Reference {
public:
    AutolykosReference(quint32 height, quint32 elements) : m_seed{height}, m_elements(elements) {}

    Digest hash(QByteArrayView input, quint64 nonce) const override;
    QByteArrayView dagSeed() const override;
    /// 31 bytes, most significant first.
    QByteArray element(quint32 index) const;

private:
    /// The height, padded to what a kernel reads at once.
    std::array<quint32, 4> m_seed;
    quint32 m_elements;
};

} // namespace headframe
