#include "core/pools/stratum/bitcoin_work.h"

#include "core/types/utilities/digest.h"

#include <QtEndian>

namespace headframe::stratum {
namespace {

constexpr qsizetype kPreviousHashAt = 4;
constexpr qsizetype kRootAt = 36;
constexpr qsizetype kTimeAt = 68;
constexpr qsizetype kBitsAt = 72;
constexpr qsizetype kHeaderBytes = 80;

} // namespace

QByteArray BitcoinWork::header(const QByteArray& extranonce) const {
    Hash256 root = sha256d(QByteArray(coinbaseStart + extranonce + coinbaseEnd));
    for (const Hash256& branch : branches)
        root = sha256d(QByteArray(toBytes(root) + toBytes(branch)));

    QByteArray bytes(kHeaderBytes, '\0');
    qToLittleEndian(version, bytes.data());
    qbswap<sizeof(quint32)>(previousHash.data(), sizeof(Hash256) / sizeof(quint32), bytes.data() + kPreviousHashAt);
    bytes.replace(kRootAt, sizeof root, toBytes(root));
    qToLittleEndian(time, bytes.data() + kTimeAt);
    qToLittleEndian(bits, bytes.data() + kBitsAt);
    return bytes;
}

quint32 headerVersion(const QByteArray& header) {
    return qFromLittleEndian<quint32>(header.constData());
}

quint32 headerTime(const QByteArray& header) {
    return qFromLittleEndian<quint32>(header.constData() + kTimeAt);
}

} // namespace headframe::stratum
