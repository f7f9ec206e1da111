#include "tests/controls/posed_gpus.h"

#include "core/system/system_files.h"

#include <QDirIterator>

namespace headframe::test {

PosedGpus::PosedGpus() {
    QDir().mkpath(path("records"));
    write({}, {{"helper-pid", "0"}});
    write("rtx3070", {{"power", "242500"}, {"core", "0"}});
    write("gtx1070", {{"power", "220000"}});
    write("laptop", {{"core", "0"}});
    write("rx6800", {{"0", "2450"}, {"1", "700"}, {"8", "2100"}, {"9", "12"}});
    write("rx9070", {{"0", "100"}, {"9", "0"}});
    write("rx580", {{"power", "20"}});

    const auto pose = [&](const QString& address, const QByteArray& vendor, const QMap<QString, QByteArray>& files) {
        const QString folder = "sys/bus/pci/devices/" + address;
        write(folder, {{"vendor", vendor}, {"class", "0x030000"}, {"device", "0x1234"}});
        write(folder, files);
    };
    const auto poseRadeon = [&](const QString& address, int lowest, int standard, int present,
                                const QByteArray& table) {
        const auto microwatts = [](int watts) { return QByteArray::number(watts) + "000000"; };
        pose(address, "0x1002",
             {{"hwmon/hwmon3/power1_cap", microwatts(present)},
              {"hwmon/hwmon3/power1_cap_min", QByteArray::number(lowest * 1'000'000)},
              {"hwmon/hwmon3/power1_cap_default", microwatts(standard)},
              {"hwmon/hwmon3/power1_cap_max", microwatts(standard * 6 / 5)},
              {"power_dpm_force_performance_level", "auto"}});
        if (!table.isEmpty())
            pose(address, "0x1002", {{"pp_od_clk_voltage", table}});
    };
    poseRadeon(pci::rx6600, 94, 100, 120,
               "OD_SCLK:\n0: 700Mhz\n1: 2744Mhz\nOD_MCLK:\n0: 97Mhz\n1: 950MHz\nOD_VDDGFX_OFFSET:\n-50mV\nOD_RANGE:\n"
               "SCLK:     500Mhz       2900Mhz\nMCLK:     674Mhz        950Mhz");
    poseRadeon(pci::rx580, 0, 150, 150,
               "OD_SCLK:\n0:        300MHz        750mV\n1:        600MHz        769mV\nOD_RANGE:\n"
               "SCLK:     300MHz       2000MHz");
    poseRadeon(pci::rx7900, 261, 290, 290, {});
    pose(pci::a380, "0x8086",
         {{"hwmon/hwmon2/power1_max", "66125000"},
          {"hwmon/hwmon2/power1_rated_max", "55000000"},
          {"drm/card1/gt_min_freq_mhz", "300"},
          {"drm/card1/gt_max_freq_mhz", "2400"},
          {"drm/card1/gt_RP0_freq_mhz", "2450"}});
    pose(pci::a380OnXe, "0x8086",
         {{"hwmon/hwmon2/power2_max", "55000000"},
          {"hwmon/hwmon2/power2_rated_max", "0"},
          {"tile0/gt0/freq0/min_freq", "600"},
          {"tile0/gt0/freq0/max_freq", "2450"},
          {"tile0/gt0/freq0/rp0_freq", "2450"}});
    pose(pci::b580, "0x8086", {{"hwmon/hwmon2/power1_cap", "190000000"}});
    pose(pci::networkCard, "0x8086", {{"class", "0x020000"}, {"hwmon/hwmon1/power1_max", "20000000"}});
}

QStringList PosedGpus::helperCommand() const {
    return {STAND_IN_HELPER, path()};
}

qint64 PosedGpus::helperPid() const {
    return read("helper-pid").toLongLong();
}

QString PosedGpus::read(const QString& file) const {
    return readSystemText(path(file));
}

QMap<QString, QString> PosedGpus::state() const {
    QMap<QString, QString> files;
    for (QDirIterator each(path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString file = QDir(path()).relativeFilePath(each.next());
        if (file.contains(u'/') && !file.endsWith(".lock"))
            files[file] = read(file);
    }
    return files;
}

} // namespace headframe::test
