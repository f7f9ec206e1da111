#include "ui/dashboard/device_readings.h"

#include "ui/widgets/label.h"
#include "ui/wording.h"

#include <QLocale>

namespace headframe {
namespace {

DeviceReadings::Reading heat(std::optional<double> celsius, std::optional<int> target, std::optional<int> cutoff) {
    if (celsius && cutoff && *celsius >= *cutoff)
        return {Wording::celsius(celsius), Tone::Bad};
    return {Wording::celsius(celsius), celsius && target && *celsius > *target + 1 ? Tone::Warning : Tone::Plain};
}

} // namespace

QStringList DeviceReadings::captions() {
    //: A caption with little room: about 10 letters.
    return {tr("GPU temp"), tr("Hotspot"),
            //: A caption with little room: about 10 letters.
            tr("VRAM temp"), tr("Fan"),
            //: Electrical power, in watts.
            tr("Power"), tr("Efficiency"), tr("Shares")};
}

std::array<DeviceReadings::Reading, DeviceReadings::Count> DeviceReadings::of(const DeviceSnapshot& device) {
    const SensorReading& sensors = device.sensors;
    const ShareCounts& shares = device.shares;
    const QString accepted = QLocale().toString(shares.accepted);
    const quint64 found = shares.accepted + shares.rejected + shares.stale + shares.hardwareErrors;
    std::array<Reading, Count> readings{
        {heat(sensors.coreCelsius, device.targetCelsius, device.cutoffCelsius),
         heat(sensors.hotspotCelsius, device.hotspotTargetCelsius, device.hotspotCutoffCelsius),
         heat(sensors.memoryCelsius, device.memoryTargetCelsius, device.memoryCutoffCelsius),
         {sensors.fanPercent || !sensors.fanRpm ? Wording::percent(sensors.fanPercent)
                                                : tr("%1 rpm").arg(qRound(*sensors.fanRpm))},
         {Wording::watts(sensors.powerWatts)},
         {Wording::efficiency(device.hashrate, sensors.powerWatts)},
         {found == shares.accepted ? accepted : accepted + u'/' + QLocale().toString(found),
          shares.hardwareErrors > 0 ? Tone::Bad : Tone::Plain, Wording::allShares(shares)}}};
    readings[GpuTemp].toolTip = plainToolTip(device.protection.translated());
    for (Reading& reading : readings) {
        if (reading.text == Wording::missing())
            reading.tone = Tone::Muted;
    }
    return readings;
}

} // namespace headframe
