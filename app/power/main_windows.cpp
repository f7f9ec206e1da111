// The power helper: the only part of Headframe that runs as an administrator.

#include "core/controls/helper/drivers.h"
#include "core/controls/helper/power_helper.h"
#include "core/controls/installation.h"
#include "core/system/vendor_libraries.h"
#include "core/system/windows_api.h"

#include <QDir>
#include <QProcessEnvironment>

#include <cstdio>

using namespace headframe;

namespace {

Gpus findGpus() {
    Gpus gpus = findNvmlGpus({});
    std::ranges::move(findAdlGpus(adlLibrary()), std::back_inserter(gpus));
    return gpus;
}

/// An elevated program still has the user's own variables, PATH among them.
Result<> dropEnvironment() {
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys()) {
        _wputenv_s(win::wide(name), L"");
        SetEnvironmentVariableW(win::wide(name), nullptr);
    }
    const QString system = win::systemFolder();
    SetEnvironmentVariableW(L"SystemRoot", win::wide(system.section(u'\\', 0, -2)));
    if (!SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_SYSTEM32) || !SetCurrentDirectoryW(win::wide(system)))
        return fail(Text::verbatim(win::describeError(GetLastError())));
    return {};
}

Result<> prepare() {
    return dropEnvironment()
        .and_then([] { return checkProtected(win::programPathOf(GetCurrentProcessId())); })
        .and_then([] {
            QDir().mkpath(powerRecordFolder());
            return checkProtected(powerRecordFolder());
        });
}

} // namespace

int main(int argc, char** argv) {
    if (const Result<> prepared = prepare(); !prepared) {
        std::fprintf(stderr, "The power helper will not run: %s\n", qPrintable(prepared.error().message.english()));
        return 1;
    }
    return runPowerHelper({findGpus, powerRecordFolder()}, QStringList(argv, argv + argc).mid(1));
}
