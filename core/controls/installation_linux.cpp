#include "core/controls/installation.h"

#include <QFileInfo>

namespace headframe {

// The policy and the units in packaging/ name these too.
QString powerHelperPath() {
    return "/usr/libexec/headframe/headframe-power";
}

// A reboot empties /run, as it ends the limits.
QString powerRecordFolder() {
    return "/run/headframe-power";
}

Result<> checkProtected(const QString& path) {
    if (!QFileInfo::exists(path))
        return fail(Text::tr("%1 is missing.").arg(path));
    // Both the way to a link and the way to what it names.
    for (const QString& way : {path, QFileInfo(path).canonicalFilePath()}) {
        for (QFileInfo part(way);; part.setFile(part.absolutePath())) {
            if (part.ownerId() != 0 || part.permission(QFile::WriteGroup) || part.permission(QFile::WriteOther))
                return fail(Text::tr("%1 can be changed by others than root.").arg(part.filePath()));
            if (part.isRoot())
                break;
        }
    }
    return {};
}

Result<> checkPowerHelperInstalled() {
    return checkProtected(powerHelperPath()).map_error([](const Error& error) {
        return Error{Text::sentences(
            {Text::tr("Power limits and core clocks need a helper that only root can change."), error.message,
             Text::tr("Install Headframe's .deb package; the archive cannot have the helper.")})};
    });
}

} // namespace headframe
