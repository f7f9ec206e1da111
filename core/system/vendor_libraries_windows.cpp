#include "core/system/vendor_libraries.h"
#include "core/system/windows_api.h"

#include <shlobj.h>

namespace headframe {

// The two places that NVIDIA's reference guide names: for today's DCH drivers, and for the "standard" ones before them.
QStringList nvmlLibraries() {
    QStringList paths{win::systemFolder() + R"(\nvml.dll)"};
    wchar_t* programFiles = nullptr;
    if (SHGetKnownFolderPath(FOLDERID_ProgramFiles, 0, nullptr, &programFiles) == S_OK)
        paths << QString::fromWCharArray(programFiles) + R"(\NVIDIA Corporation\NVSMI\nvml.dll)";
    CoTaskMemFree(programFiles);
    return paths;
}

QString adlLibrary() {
    return win::systemFolder() + R"(\atiadlxx.dll)";
}

} // namespace headframe
