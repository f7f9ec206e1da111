#include "core/system/system_files.h"

#include <QDir>

namespace headframe {

QString readSystemText(const QString& path) {
    constexpr qint64 pageBytes = 4096;
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {};
    return QString::fromUtf8(file.read(pageBytes)).trimmed();
}

std::optional<qint64> readSystemNumber(const QString& path) {
    bool valid = false;
    const qint64 number = readSystemText(path).toLongLong(&valid, 0);
    return valid ? std::optional(number) : std::nullopt;
}

QStringList listSystemFolder(const QString& folder, const QString& wildcard) {
    QStringList paths = QDir(folder).entryList({wildcard}, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
    for (QString& path : paths)
        path.prepend(folder + '/');
    return paths;
}

} // namespace headframe
