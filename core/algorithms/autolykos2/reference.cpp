#include "core/algorithms/autolykos2/reference.h"

#include "core/algorithms/words.h"

#include <cryptopp/blake2.h>
#include <cryptopp/integer.h>

namespace headframe {
namespace {

QByteArray blake2b256(const QByteArray& message) {
    Hash256 hash;
    CryptoPP::BLAKE2b(static_cast<unsigned>(hash.size()))
        .CalculateDigest(hash.data(), unsignedData(message), message.size());
    return toBytes(hash);
}

template <class Number>
QByteArray bigEndianBytes(Number number) {
    QByteArray bytes(sizeof number, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

/// The specification's M.
const QByteArray& constantMessage() {
    static const QByteArray message = [] {
        QByteArray bytes;
        for (quint64 number = 0; number < 1024; ++number)
            bytes += bigEndianBytes(number);
        return bytes;
    }();
    return message;
}

} // namespace

quint32 autolykosElements(quint32 height) {
    quint32 elements = 1 << 26;
    for (quint32 step = 614'400; step <= std::min(height, 4'198'400U); step += 51'200)
        elements = elements / 100 * 105;
    return elements;
}

QByteArray AutolykosReference::element(quint32 index) const {
    return blake2b256(bigEndianBytes(index) + bigEndianBytes(m_seed[0]) + constantMessage()).sliced(1);
}

Digest AutolykosReference::hash(QByteArrayView input, quint64 nonce) const {
    const QByteArray message = input.toByteArray() + bigEndianBytes(nonce);
    const quint32 first = qFromBigEndian<quint64>(blake2b256(message).constData() + 24) % m_elements;
    const QByteArray picks = blake2b256(element(first) + message).repeated(2);

    CryptoPP::Integer sum;
    for (int offset = 0; offset < 32; ++offset) {
        const QByteArray picked = element(qFromBigEndian<quint32>(picks.constData() + offset) % m_elements);
        sum += CryptoPP::Integer(unsignedData(picked), picked.size());
    }
    Hash256 sumBytes;
    sum.Encode(sumBytes.data(), sumBytes.size());
    return {toHash(blake2b256(toBytes(sumBytes))), {}};
}

QByteArrayView AutolykosReference::dagSeed() const {
    return bytesOf(m_seed);
}

} // namespace headframe
