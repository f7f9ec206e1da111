// The power helper on the GPUs that are posed in the folder which is its first argument.

#include "core/controls/helper/drivers.h"
#include "core/controls/helper/power_helper.h"
#include "core/system/system_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

using namespace headframe;

namespace {

Result<> replaceText(const QString& path, const QString& text) {
    return QFile::resize(path, 0) ? writeSysfs(path, text) : fail(Text::verbatim("Cannot write " + path + u'.'));
}

/// amdgpu's clock table takes commands, in manual mode only, and a change counts once it is committed.
Result<> writeLikeTheKernel(const QString& path, const QString& text) {
    static QString pending;
    if (!path.endsWith("pp_od_clk_voltage"))
        return replaceText(path, text);
    if (readSystemText(QFileInfo(path).path() + "/power_dpm_force_performance_level") != "manual")
        return fail(Text::verbatim("Invalid argument."));
    if (text.startsWith("s 1 ")) {
        pending = text.mid(4);
        return {};
    }
    static const QRegularExpression ceiling(R"(1: \K\d+(?=Mhz\nOD_MCLK))");
    return text == "c" ? replaceText(path, readSystemText(path).replace(ceiling, pending))
                       : fail(Text::verbatim("Invalid argument."));
}

Gpus findGpus() {
    Gpus gpus;
    for (const Gpus& found :
         {findNvmlGpus(STAND_IN_DRIVERS), findAdlGpus(STAND_IN_DRIVERS), findSysfsGpus("sys", writeLikeTheKernel)})
        gpus.insert(gpus.end(), found.begin(), found.end());
    return gpus;
}

} // namespace

int main(int argc, char** argv) {
    const QStringList arguments(argv, argv + argc);
    if (argc < 2 || !QDir::setCurrent(arguments[1]) ||
        !replaceText("helper-pid", QString::number(QCoreApplication::applicationPid())))
        return 2;
    return runPowerHelper({findGpus, QDir("records").absolutePath()}, arguments.mid(2));
}
