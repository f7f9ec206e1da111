#include "core/storage/log_file.h"

#include "core/types/utilities/units.h"

#include <QDir>

#include <array>

namespace headframe {
namespace {

constexpr qsizetype longestText = 4000;

QByteArray lineOf(const LogEntry& entry) {
    constexpr std::array levels{"detail", "info", "warning", "error"};
    // With the offset, so that the hour which summer time repeats stays in order.
    const QDateTime time = entry.time.toOffsetFromUtc(entry.time.offsetFromUtc());
    const QString text = entry.text.english();
    return QString("%1 %2 %3\n")
        .arg(time.toString(Qt::ISODateWithMs), QString(levels.at(static_cast<size_t>(entry.level))).leftJustified(7),
             printable(entry.source.isEmpty() ? text : entry.source + ": " + text, longestText))
        .toUtf8();
}

} // namespace

QString LogFile::path(int age) const {
    return folder + (age == 0 ? QString("/headframe.log") : QString("/headframe.%1.log").arg(age));
}

Result<> LogFile::append(const LogEntry& entry) const {
    const QByteArray line = lineOf(entry);
    QFile file(path());
    if (!file.exists()) {
        QDir().mkpath(folder);
    } else if (file.size() + line.size() > bytesPerFile) {
        QFile::remove(path(olderFiles));
        for (int age = olderFiles; age > 0; --age)
            QFile::rename(path(age - 1), path(age));
    }
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(line) != line.size())
        return fail(Text::tr("Cannot write the log to %1 (%2); check the folder and the free space.")
                        .arg(QDir::toNativeSeparators(path()), file.errorString()));
    return {};
}

} // namespace headframe
