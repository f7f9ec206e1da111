#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <optional>

namespace headframe {

/// A folder of things that are slow to make. Entries are checksummed and written atomically, and the least recently
/// used go first. Any fault is only a miss, and any number of threads and processes may share a folder.
class BlobCache {
public:
    /// An empty `folder` stores nothing.
    BlobCache(QString folder, qint64 capacityBytes) : m_folder(std::move(folder)), m_capacityBytes(capacityBytes) {}

    std::optional<QByteArray> load(QByteArrayView key) const;
    /// Into memory of the caller's: `makeRoom` gives that for so many bytes, or null if their number is wrong.
    bool load(QByteArrayView key, const std::function<void*(qsizetype bytes)>& makeRoom) const;
    void store(QByteArrayView key, QByteArrayView blob) const;

private:
    QString pathOf(QByteArrayView key) const;
    void trim() const;

    QString m_folder;
    qint64 m_capacityBytes;
};

} // namespace headframe
