// File names and units are those of the Linux documentation: gpu/amdgpu/thermal, and the ABI pages
// sysfs-driver-intel-i915-hwmon and sysfs-driver-intel-xe-hwmon.

#include "core/controls/helper/drivers.h"
#include "core/system/system_files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace headframe {
namespace {

constexpr qint64 amd = 0x1002;
constexpr qint64 intel = 0x8086;
constexpr qint64 displayClass = 0x03;
constexpr qint64 microwatts = 1'000'000;

DriverNumber numberIn(const QString& path, const SysfsWriter& write, qint64 scale, qint64 rounding) {
    const auto read = [path]() -> Result<qint64> {
        const std::optional<qint64> number = readSystemNumber(path);
        return number ? Result<qint64>(*number) : fail(Text::tr("Cannot read %1.").arg(path));
    };
    return {read, [path, write](qint64 value) { return write(path, QString::number(value)); }, scale, rounding};
}

Result<Control> amdPower(const QString& hwmon, const SysfsWriter& write) {
    const QString cap = hwmon + "/power1_cap";
    if (!QFile::exists(cap))
        return fail(Text::tr("Its driver has no power1_cap."));
    const std::optional<qint64> standard = readSystemNumber(cap + "_default");
    if (!standard)
        return fail(Text::tr("Its driver does not tell the default, which Linux does from 5.13 on."));
    // Many report 0 as their floor, where they could not even idle.
    const qint64 floor = readSystemNumber(cap + "_min").value_or(0);
    return numberControl(numberIn(cap, write, microwatts, microwatts), floor > 0 ? floor : *standard / 3, *standard);
}

/// The lowest and the highest core clock, from a table that has just these two and no voltages.
std::optional<ControlRange> amdClocks(const QString& table) {
    static const QRegularExpression levels(R"(OD_SCLK:\s+0:\s+(\d+)mhz\s+1:\s+(\d+)mhz\s+OD_)",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto match = levels.match(readSystemText(table));
    return match.hasMatch() ? std::optional(ControlRange{match.captured(1).toInt(), match.captured(2).toInt()})
                            : std::nullopt;
}

Result<Control> amdCore(const QString& device, const SysfsWriter& write) {
    static const QRegularExpression allowed(R"(OD_RANGE:\s+SCLK:\s+(\d+)mhz)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString table = device + "/pp_od_clk_voltage";
    const QString level = device + "/power_dpm_force_performance_level";
    const QString text = readSystemText(table);
    if (text.isEmpty())
        return fail(Text::tr("It would need a boot option."));
    const std::optional<ControlRange> clocks = amdClocks(table);
    if (!clocks)
        return fail(Text::tr("It would need a voltage or a clock offset."));

    const auto set = [=](int megahertz) {
        return write(level, "manual")
            .and_then([&] { return write(table, QString("s 1 %1").arg(megahertz)); })
            .and_then([&] { return write(table, "c"); });
    };
    const auto save = [=]() -> Result<QString> {
        const std::optional<ControlRange> present = amdClocks(table);
        const QString mode = readSystemText(level);
        if (!present || mode.isEmpty())
            return fail(Text::tr("Cannot read %1.").arg(present ? level : table));
        return QString("%1 %2").arg(present->highest).arg(mode);
    };
    // Never "r", which would also reset the owner's memory clock and voltage.
    const auto restore = [=](const QString& saved) {
        return set(saved.section(u' ', 0, 0).toInt()).and_then([&] { return write(level, saved.section(u' ', 1)); });
    };
    // The table does not tell the default, so the ceiling that it has now is the most.
    const int lowest = std::max(clocks->lowest, allowed.match(text).captured(1).toInt());
    return Control{{lowest, clocks->highest}, set, save, restore};
}

Result<Control> intelPower(const QString& hwmon, const SysfsWriter& write) {
    for (const auto& [channel, name] : {std::pair("/power1", "_max"), {"/power2", "_max"}, {"/power1", "_cap"}}) {
        const QString limit = hwmon + channel + name;
        if (!QFile::exists(limit))
            continue;
        // Where the rating is 0 or missing, the limit that it has now is the most. No floor is reported.
        const qint64 rated = readSystemNumber(hwmon + channel + "_rated_max").value_or(0);
        const qint64 standard = rated > 0 ? rated : readSystemNumber(limit).value_or(0);
        return numberControl(numberIn(limit, write, microwatts, microwatts), standard / 3, standard);
    }
    return fail(Text::tr("This version of Linux offers none for it."));
}

Result<Control> intelCore(const QString& device, const SysfsWriter& write) {
    constexpr qint64 stepMegahertz = 50;
    const QString i915 = listSystemFolder(device + "/drm", "card*").value(0, device) + "/gt_%1_freq_mhz";
    const QString xe = device + "/tile0/gt0/freq0/%1_freq";
    for (const auto& [file, top] : {std::pair(i915, "RP0"), {xe, "rp0"}}) {
        const std::optional<qint64> lowest = readSystemNumber(file.arg("min"));
        const std::optional<qint64> highest = readSystemNumber(file.arg(top));
        if (lowest && highest)
            return numberControl(numberIn(file.arg("max"), write, 1, stepMegahertz), *lowest, *highest);
    }
    return fail(Text::tr("Its driver lists no clocks for it."));
}

} // namespace

Result<> writeSysfs(const QString& path, const QString& text) {
    QFile file(path);
    const QByteArray line = text.toLatin1() + '\n';
    if (file.open(QIODevice::WriteOnly | QIODevice::ExistingOnly | QIODevice::Unbuffered) &&
        file.write(line) == line.size())
        return {};
    return fail(Text::tr("Cannot write %1 to %2: %3.").arg(text, path, file.errorString()));
}

Gpus findSysfsGpus(const QString& sysfsRoot, const SysfsWriter& write) {
    Gpus gpus;
    for (const QString& device : listSystemFolder(sysfsRoot + "/bus/pci/devices", "*")) {
        const std::optional<qint64> vendor = readSystemNumber(device + "/vendor");
        if (readSystemNumber(device + "/class").value_or(0) >> 16 != displayClass || (vendor != amd && vendor != intel))
            continue;
        const QString hwmon = listSystemFolder(device + "/hwmon", "hwmon*").value(0, device + "/hwmon");
        const bool isAmd = vendor == amd;
        gpus.push_back({QFileInfo(device).fileName(), readSystemText(device + "/device"),
                        isAmd ? amdPower(hwmon, write) : intelPower(hwmon, write),
                        isAmd ? amdCore(device, write) : intelCore(device, write)});
    }
    return gpus;
}

} // namespace headframe
