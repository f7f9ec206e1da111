#include "core/storage/blob_cache.h"

#include "core/storage/whole_file.h"
#include "core/types/utilities/bytes.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <cryptopp/crc.h>

namespace headframe {
namespace {

constexpr qsizetype kChecksumBytes = CryptoPP::CRC32C::DIGESTSIZE;

QByteArray checksum(QByteArrayView blob) {
    QByteArray sum(kChecksumBytes, 0);
    CryptoPP::CRC32C().CalculateDigest(reinterpret_cast<quint8*>(sum.data()),
                                       reinterpret_cast<const quint8*>(blob.data()), blob.size());
    return sum;
}

} // namespace

std::optional<QByteArray> BlobCache::load(QByteArrayView key) const {
    QByteArray blob;
    const auto makeRoom = [&](qsizetype bytes) {
        blob.resize(bytes);
        return blob.data();
    };
    return load(key, makeRoom) ? std::optional(blob) : std::nullopt;
}

bool BlobCache::load(QByteArrayView key, const std::function<void*(qsizetype)>& makeRoom) const {
    QFile file(pathOf(key));
    if (m_folder.isEmpty() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || file.size() > m_capacityBytes)
        return false;
    const QByteArray stored = file.read(kChecksumBytes);
    const qsizetype bytes = file.size() - kChecksumBytes;
    auto* const blob = static_cast<char*>(bytes > 0 ? makeRoom(bytes) : nullptr);
    if (!blob || file.read(blob, bytes) != bytes || stored != checksum({blob, bytes}))
        return false;
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    return true;
}

void BlobCache::store(QByteArrayView key, QByteArrayView blob) const {
    if (!m_folder.isEmpty() && writeWholeFile(pathOf(key), {checksum(blob), blob}))
        trim();
}

QString BlobCache::pathOf(QByteArrayView key) const {
    return m_folder + u'/' + toHex(QCryptographicHash::hash(key, QCryptographicHash::Sha256)) + ".bin";
}

void BlobCache::trim() const {
    // The pattern takes in what a killed writer left behind.
    qint64 kept = 0;
    for (const QFileInfo& entry : QDir(m_folder).entryInfoList({"*.bin*"}, QDir::Files, QDir::Time)) {
        kept += entry.size();
        if (kept > m_capacityBytes)
            QFile::remove(entry.filePath());
    }
}

} // namespace headframe
