#include "core/storage/whole_file.h"

#include "core/storage/file_access.h"
#include "core/types/utilities/units.h"

#include <QDir>
#include <QSaveFile>

namespace headframe {

Result<> writeWholeFile(const QString& path, std::initializer_list<QByteArrayView> parts, Readers readers) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    const QString shown = printable(QDir::toNativeSeparators(path));
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        // Before any password is written. Some file systems have no permissions to set, which is no reason to fail.
        if (!QFileInfo::exists(path) && readers == Readers::OwnerOnly)
            file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        if (!copyFileAccess(path, file))
            return fail(Text::tr("Cannot write %1 and keep its owner and group. Do this as root, or change the file's "
                                 "owner and group to your own.")
                            .arg(shown));
        const auto write = [&](QByteArrayView part) { return file.write(part.data(), part.size()) == part.size(); };
        // Qt 6.4's commit() overlooks a failure of its own flush, and puts an empty file in place on a full disk.
        if (std::ranges::all_of(parts, write) && file.flush() && file.commit())
            return {};
    }
    return fail(Text::tr("Cannot write %1: %2. Check the free space and the folder's permissions.")
                    .arg(shown, file.errorString()));
}

Result<> whileLocked(const QString& path, const std::function<Result<>()>& change) {
    constexpr std::chrono::seconds patience{30};
    const QFileInfo named(path);
    const QFileInfo file(named.exists() ? named.canonicalFilePath() : named.isSymLink() ? named.symLinkTarget() : path);
    QDir().mkpath(file.absolutePath());
    const std::shared_ptr<void> lock = lockFile(file, patience);
    if (!lock)
        return fail(Text::tr("Another program has been saving %1 for %n seconds. End it, and try again.",
                             "Another program has been saving %1 for %n second. End it, and try again.",
                             patience.count())
                        .arg(printable(QDir::toNativeSeparators(path))));
    return change();
}

} // namespace headframe
