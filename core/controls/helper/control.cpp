#include "core/controls/helper/control.h"

namespace headframe {

Result<Control> numberControl(const DriverNumber& number, qint64 lowest, qint64 highest) {
    const ControlRange range{int(std::max<qint64>(1, (lowest + number.scale - 1) / number.scale)),
                             int(highest / number.scale)};
    if (range.lowest > range.highest)
        return fail(Text::tr("Its driver gives no range for this."));
    const auto set = [number](int value) {
        const qint64 wanted = value * number.scale;
        return number.write(wanted).and_then(number.read).and_then([&](qint64 kept) -> Result<> {
            if (std::abs(kept - wanted) > number.rounding)
                return fail(Text::tr("The driver took %1, but kept %2.").arg(value).arg(kept / number.scale));
            return {};
        });
    };
    const auto save = [number] { return number.read().map([](qint64 value) { return QString::number(value); }); };
    const auto restore = [number](const QString& saved) -> Result<> {
        bool isNumber = false;
        const qint64 value = saved.toLongLong(&isNumber);
        if (!isNumber)
            return fail(Text::tr("The recorded value is not a number."));
        // A driver that refused the change would refuse this too.
        const Result<qint64> present = number.read();
        return present && *present == value ? Result<>() : number.write(value);
    };
    return Control{range, set, save, restore};
}

PowerRanges GpuControls::ranges() const {
    PowerRanges all;
    if (!power) {
        all.noPowerBecause =
            Text::sentences({Text::tr("The power limit of this GPU cannot be set."), power.error().message});
    } else if (powerInPercent) {
        all.percent = power->range;
    } else {
        const auto [lowest, highest] = power->range;
        all.watts = power->range;
        all.percent = ControlRange{(100 * lowest + highest - 1) / highest, 100};
    }
    if (core)
        all.coreMegahertz = core->range;
    else
        all.noCoreBecause =
            Text::sentences({Text::tr("A core clock ceiling is not available on this GPU."), core.error().message});
    return all;
}

} // namespace headframe
