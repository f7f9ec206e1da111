#include "core/doctor/algorithm_fit.h"
#include "core/doctor/rules.h"
#include "core/types/utilities/units.h"

namespace headframe::rules {
namespace {

using enum Severity;

constexpr int kWarningDays = 8 * 7;
/// Scattered reads over PCIe stay below this, and the slowest VRAM that holds a DAG is several times faster.
constexpr double kBusBytesPerSecond = 20e9;
constexpr quint64 kNearlyFullBytes = quint64{256} << 20;

struct Load {
    const DeviceFacts& device;
    const Symptoms& symptoms;
    const Workload& work;
    const Algorithm& algorithm;
    VramFit fit;
    std::optional<quint64> freeBytesNow;

    Text advice(int daysAhead) const {
        return adviseCoins(symptoms.registry, device, work.idleFreeBytes, symptoms.today.addDays(daysAhead));
    }
};

Verdict tooLittleVram(const Load& load) {
    if (load.fit.fits() || vramFit(load.algorithm, load.work.point, load.device).fits())
        return std::nullopt;
    return Finding{"too-little-vram",
                   Problem,
                   Text::tr("%1 does not fit in the VRAM of %2").arg(load.algorithm.traits().title, load.device.name),
                   describeShortage(load.algorithm, load.fit, load.device),
                   Text::tr("It does not mine this coin. Other GPUs go on."),
                   load.advice(0)};
}

Verdict vramTaken(const Load& load) {
    if (load.fit.fits())
        return std::nullopt;
    return Finding{
        "vram-taken",
        Warning,
        Text::tr("%1 does not fit in the free VRAM of %2").arg(load.algorithm.traits().title, load.device.name),
        Text::sentences({describeShortage(load.algorithm, load.fit, load.device),
                         Text::tr("Other programs hold the rest, perhaps a Headframe that is mining already.")}),
        Text::tr("It does not start mining until enough is free."),
        Text::sentences({Text::tr("Close programs that use the GPU."), load.advice(0)})};
}

Verdict paging(const Load& load) {
    const std::optional<double> rate = load.work.hashrate;
    if (!rate || load.algorithm.dagBytesPerHash() == 0 || !load.device.isDiscreteGpu())
        return std::nullopt;
    // A game slows mining too, but with VRAM to spare that is no paging.
    const bool collapsed = *rate < load.work.bestHashrate / 2 && load.freeBytesNow.value_or(0) < kNearlyFullBytes;
    if (!collapsed && *rate * load.algorithm.dagBytesPerHash() >= kBusBytesPerSecond)
        return std::nullopt;
    const Text title = load.algorithm.traits().dagKind == DagKind::Dag
                           ? Text::tr("The driver of %1 is probably paging the DAG into system memory")
                           : Text::tr("The driver of %1 is probably paging the table into system memory");
    return Finding{
        "vram-paging",
        Warning,
        title.arg(load.device.name),
        collapsed ? Text::tr("Its hashrate fell from %1 to %2 while Headframe did not throttle it.")
                        .arg(formatHashrate(load.work.bestHashrate), formatHashrate(*rate))
                  : Text::tr("Its %1 is the speed of the PCIe bus, and not of VRAM.").arg(formatHashrate(*rate)),
        Text::tr("It earns a fraction of what it could."),
        Text::tr("Close programs that use the GPU, then stop and start mining, or choose a coin with a smaller DAG.")};
}

Verdict outgrownSoon(const Load& load) {
    // Some dialects give only the epoch's seed.
    const std::optional<quint64> height =
        load.work.point.height ? load.work.point.height : pointOn(load.symptoms.today, load.algorithm).height;
    const std::optional<int> days =
        daysUntilOutgrown(load.algorithm, height.value_or(0), load.device, load.work.idleFreeBytes, kWarningDays);
    if (days.value_or(0) == 0)
        return std::nullopt;
    return Finding{
        "dag-outgrows-gpu",
        Warning,
        Text::tr("%1 will soon outgrow the VRAM of %2").arg(load.algorithm.traits().title, load.device.name),
        Text::sentences({load.fit.amounts(), Text::tr("Around %1, it will need more than there is.")
                                                 .arg(load.symptoms.today.addDays(*days).toString(Qt::ISODate))}),
        Text::tr("From then on, this GPU does not mine this coin."),
        load.advice(kWarningDays)};
}

constexpr Verdict (*refusalRules[])(const Load&) = {tooLittleVram, vramTaken};
constexpr Verdict (*vramRules[])(const Load&) = {paging, outgrownSoon};

} // namespace

std::vector<Finding> examineVram(const DeviceFacts& device, const Symptoms& symptoms) {
    const DeviceCondition condition = symptoms.conditions.value(device.id);
    if (!condition.work)
        return {};
    const Workload& work = *condition.work;
    const Load load{device,
                    symptoms,
                    work,
                    *work.algorithm,
                    vramFit(*work.algorithm, work.point, device, work.idleFreeBytes),
                    condition.sensors.value_or(SensorReading()).freeMemoryBytes};
    if (const Verdict refusal = applyFirst(refusalRules, load))
        return {*refusal};
    return applyAll(vramRules, load);
}

} // namespace headframe::rules
