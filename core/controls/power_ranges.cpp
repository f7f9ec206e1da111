#include "core/controls/power_ranges.h"

namespace headframe {
namespace {

Result<> checkWithin(int value, ControlRange range, const Text& refusal) {
    if (value >= range.lowest && value <= range.highest)
        return {};
    return fail(refusal.arg(range.lowest).arg(range.highest).arg(value));
}

} // namespace

Result<> PowerRanges::checkPower(const PowerLimits& limits) const {
    if (!limits.watts && !limits.percent)
        return {};
    if (limits.watts && limits.percent)
        return fail(Text::tr("Give the power limit in watts or in percent, not both."));
    if (!percent)
        return fail(noPowerBecause);
    if (limits.percent)
        return checkWithin(*limits.percent, *percent,
                           Text::tr("The power limit of this GPU must be from %1 to %2%, not %3%."));
    if (!watts)
        return fail(Text::tr("The driver of this GPU takes its power limit only in percent."));
    return checkWithin(*limits.watts, *watts,
                       Text::tr("The power limit of this GPU must be from %1 to %2 W, not %3 W."));
}

Result<> PowerRanges::checkCore(const PowerLimits& limits) const {
    if (!limits.coreMegahertz)
        return {};
    return coreMegahertz ? checkWithin(*limits.coreMegahertz, *coreMegahertz,
                                       Text::tr("The core clock of this GPU must be from %1 to %2 MHz, not %3 MHz."))
                         : fail(noCoreBecause);
}

std::optional<int> PowerRanges::wattsOf(const PowerLimits& limits) const {
    return limits.percent && watts ? qRound(watts->highest * (*limits.percent / 100.0)) : limits.watts;
}

Text describe(const PowerLimits& limits) {
    Texts parts;
    if (limits.watts)
        parts.push_back(Text::tr("power limit %1 W").arg(*limits.watts));
    if (limits.percent)
        parts.push_back(Text::tr("power limit %1%").arg(*limits.percent));
    if (limits.coreMegahertz)
        parts.push_back(Text::tr("core clock at most %1 MHz").arg(*limits.coreMegahertz));
    return Text::join(parts, ", ");
}

} // namespace headframe
