#include "core/controls/installation.h"
#include "core/system/windows_api.h"

#include <QDir>

#include <shlobj.h>

namespace headframe {
namespace {

/// That of packaging/windows/power_installer.nsi. Windows lets only administrators write under Program Files.
QString helperFolder() {
    wchar_t* programFiles = nullptr;
    const bool known = SHGetKnownFolderPath(FOLDERID_ProgramFiles, 0, nullptr, &programFiles) == S_OK;
    const QString folder = known ? QString::fromWCharArray(programFiles) + R"(\Headframe Power Helper\)" : QString();
    CoTaskMemFree(programFiles);
    return folder;
}

} // namespace

QString powerHelperPath() {
    return helperFolder() + "headframe-power.exe";
}

// Not ProgramData, where any user may make the folder first.
QString powerRecordFolder() {
    return helperFolder() + "records";
}

Result<> checkProtected(const QString& path) {
    const QString real = QDir::toNativeSeparators(QFileInfo(path).canonicalFilePath());
    if (real.isEmpty())
        return fail(Text::tr("%1 is missing.").arg(path));
    if (const QString folder = helperFolder(); folder.isEmpty() || !real.startsWith(folder, Qt::CaseInsensitive))
        return fail(Text::tr("%1 is not in the helper's folder under Program Files.").arg(real));
    return {};
}

Result<> checkPowerHelperInstalled() {
    return checkProtected(powerHelperPath()).map_error([](const Error& error) {
        return Error{Text::sentences(
            {Text::tr("Power limits and core clocks need a helper that only an administrator can change."),
             error.message, Text::tr("Run the installer whose name starts with headframe-power.")})};
    });
}

} // namespace headframe
