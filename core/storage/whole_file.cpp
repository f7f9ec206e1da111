#include "core/storage/whole_file.h"

#include "core/types/units.h"

#include <QDir>
#include <QSaveFile>

namespace headframe {

Result<> writeWholeFile(const QString& path, std::initializer_list<QByteArrayView> parts, Readers readers) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        // Before any password is written. Some file systems have no permissions to set, which is no reason to fail.
        if (readers == Readers::OwnerOnly)
            file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        const auto write = [&](QByteArrayView part) { return file.write(part.data(), part.size()) == part.size(); };
        // Qt 6.4's commit() overlooks a failure of its own flush, and puts an empty file in place on a full disk.
        if (std::ranges::all_of(parts, write) && file.flush() && file.commit())
            return {};
    }
    return fail(QString("Cannot write %1: %2. Check the free space and the folder's permissions.")
                    .arg(printable(QDir::toNativeSeparators(path)), file.errorString()));
}

} // namespace headframe
