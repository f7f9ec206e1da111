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

    QString advice(int daysAhead) const {
        return adviseCoins(symptoms.registry, device, work.idleFreeBytes, symptoms.today.addDays(daysAhead));
    }
};

Verdict tooLittleVram(const Load& load) {
    if (load.fit.fits() || vramFit(load.algorithm, load.work.point, load.device).fits())
        return std::nullopt;
    return Finding{"too-little-vram",
                   Problem,
                   QString("%1 does not fit in the VRAM of %2").arg(load.algorithm.traits().title, load.device.name),
                   describeShortage(load.algorithm, load.fit, load.device),
                   "It does not mine this coin. Other GPUs go on.",
                   load.advice(0)};
}

Verdict vramTaken(const Load& load) {
    if (load.fit.fits())
        return std::nullopt;
    return Finding{
        "vram-taken",
        Warning,
        QString("%1 does not fit in the free VRAM of %2").arg(load.algorithm.traits().title, load.device.name),
        describeShortage(load.algorithm, load.fit, load.device) +
            " Other programs hold the rest, perhaps a Headframe that is mining already.",
        "It does not start mining until enough is free.",
        "Close programs that use the GPU. " + load.advice(0)};
}

Verdict paging(const Load& load) {
    const std::optional<double> rate = load.work.hashrate;
    if (!rate || load.algorithm.dagBytesPerHash() == 0 || !load.device.isDiscreteGpu())
        return std::nullopt;
    // A game slows mining too, but with VRAM to spare that is no paging.
    const bool collapsed = *rate < load.work.bestHashrate / 2 && load.freeBytesNow.value_or(0) < kNearlyFullBytes;
    if (!collapsed && *rate * load.algorithm.dagBytesPerHash() >= kBusBytesPerSecond)
        return std::nullopt;
    return Finding{"vram-paging",
                   Warning,
                   "The driver of " + load.device.name + " is probably paging the DAG into system memory",
                   collapsed
                       ? QString("Its hashrate fell from %1 to %2 while Headframe did not throttle it.")
                             .arg(formatHashrate(load.work.bestHashrate), formatHashrate(*rate))
                       : QString("Its %1 is the speed of the PCIe bus, and not of VRAM.").arg(formatHashrate(*rate)),
                   "It earns a fraction of what it could.",
                   "Close programs that use the GPU, then stop and start mining, or choose a coin with a smaller DAG."};
}

Verdict outgrownSoon(const Load& load) {
    // Some dialects give only the epoch's seed.
    const std::optional<quint64> height =
        load.work.point.height ? load.work.point.height : pointOn(load.symptoms.today, load.algorithm).height;
    const std::optional<int> days =
        daysUntilOutgrown(load.algorithm, height.value_or(0), load.device, load.work.idleFreeBytes, kWarningDays);
    if (days.value_or(0) == 0)
        return std::nullopt;
    return Finding{"dag-outgrows-gpu",
                   Warning,
                   QString("%1 will soon outgrow the VRAM of %2").arg(load.algorithm.traits().title, load.device.name),
                   QString("It %1, and will need more than that around %2.")
                       .arg(load.fit.amounts(), load.symptoms.today.addDays(*days).toString(Qt::ISODate)),
                   "From then on, this GPU does not mine this coin.",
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
