// The power helper: the only part of Headframe that runs as root.

#include "core/controls/helper/drivers.h"
#include "core/controls/helper/power_helper.h"
#include "core/controls/installation.h"

#include <QFileInfo>

#include <cstdio>

#include <sys/stat.h>
#include <unistd.h>

using namespace headframe;

namespace {

Gpus findGpus() {
    Gpus gpus = findNvmlGpus({});
    std::ranges::move(findSysfsGpus("/sys"), std::back_inserter(gpus));
    return gpus;
}

Result<> prepare() {
    if (geteuid() != 0 || chdir("/") != 0)
        return fail(Text::tr("It must run as root. Headframe starts it by itself."));
    umask(022);
    return checkProtected(QFileInfo("/proc/self/exe").canonicalFilePath()).and_then([] {
        mkdir(qPrintable(powerRecordFolder()), 0755);
        return checkProtected(powerRecordFolder());
    });
}

} // namespace

int main(int argc, char** argv) {
    // The loader has read its search path by now, so clearing the variables would not be enough.
    if (char* noEnvironment[] = {nullptr}; environ[0] != nullptr) {
        execve("/proc/self/exe", argv, noEnvironment);
        std::perror("The power helper cannot drop its environment");
        return 1;
    }
    if (const Result<> prepared = prepare(); !prepared) {
        std::fprintf(stderr, "The power helper will not run: %s\n", qPrintable(prepared.error().message.english()));
        return 1;
    }
    return runPowerHelper({findGpus, powerRecordFolder()}, QStringList(argv, argv + argc).mid(1));
}
