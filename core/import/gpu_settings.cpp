#include "core/import/gpu_settings.h"

#include <QRegularExpression>

#include <algorithm>

namespace headframe {
namespace {

/// The highest that Headframe sets by itself. Sample files have higher ones that are meant never to be reached.
constexpr int kHighestCutoffCelsius = 95;
constexpr int kHighestMemoryCutoffCelsius = 105;

/// Empty unless each item is a plain number. `[1,2]`, `1,2` and `1 2` are lists.
QList<int> numbersIn(const MinerOption& option) {
    static const QRegularExpression separator(R"([\[\], ]+)");
    QList<int> numbers;
    for (const QString& item : QString(option.value + u' ' + option.moreValues.join(u' '))
                                   .remove(kUnknown)
                                   .split(separator, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers += item.toUShort(&isNumber);
        if (!isNumber || option.value.contains(kUnknown))
            return {};
    }
    return numbers;
}

/// Only a limit for all GPUs, since which GPU has which place in a list is not certain.
bool takeLimit(std::optional<int>& limit, const QList<int>& values, Range range) {
    const bool isOne = !values.isEmpty() && values.count(values.front()) == values.size();
    if (!isOne || values.front() < range.lowest || values.front() > range.highest)
        return false;
    limit = std::min(limit.value_or(values.front()), values.front());
    return true;
}

bool takeLimit(std::optional<int>& limit, const QList<int>& celsius, int highest) {
    return takeLimit(limit, celsius, Range{limits::coreCelsius.lowest, double(highest)});
}

/// The numbers of a list whose every item has this mark, such as NBMiner's `75%` and `@1500`.
QList<int> numbersMarked(MinerOption option, QChar mark) {
    const qsizetype marks = option.value.count(mark);
    option.value.remove(mark);
    const QList<int> numbers = numbersIn(option);
    return marks >= numbers.size() ? numbers : QList<int>();
}

bool takePowerLimit(PowerLimits& power, const MinerOption& option, MinerBrand miner) {
    using enum MinerBrand;
    static const QStringList inWatts{"oc-power-limit", "gpu-plimit", "gpu-plimit0"};
    // No GPU goes this far over its default, so more than this is watts where the unit depends on the system.
    constexpr double mostPercent = 125;
    const QString key = option.key();
    const bool isPl = key == "pl" || key == "power-limit";
    if (miner == Phoenix && key == "powlim" && option.value.startsWith(u'-'))
        return !power.watts &&
               takeLimit(power.percent, {100 + option.value.toInt()}, {limits::powerPercent.lowest, 99});
    if ((isPl || inWatts.contains(key)) && option.value.contains(u'%'))
        return !power.watts && takeLimit(power.percent, numbersMarked(option, u'%'), limits::powerPercent);
    if (inWatts.contains(key) || (isPl && (miner == LolMiner || miner == Rigel || miner == NbMiner)))
        return !power.percent && takeLimit(power.watts, numbersIn(option), limits::watts);
    return isPl && (miner == TRex || miner == GMiner) && !power.percent &&
           takeLimit(power.watts, numbersIn(option), {mostPercent + 1, limits::watts.highest});
}

/// Locked clocks only. A plain `--cclock` is an offset.
bool takeCoreClock(PowerLimits& power, const MinerOption& option, MinerBrand miner) {
    static const QStringList locks{"cclk", "lock-cclock", "oc-lock-core-clock", "gpu-cclock", "gpu-cclock0"};
    const QString key = option.key();
    const bool isMarkedLock = miner == MinerBrand::NbMiner && key == "cclock";
    return (isMarkedLock || locks.contains(key)) &&
           takeLimit(power.coreMegahertz, isMarkedLock ? numbersMarked(option, u'@') : numbersIn(option),
                     limits::coreMegahertz);
}

/// `sensor` is lolMiner's `--tmode`.
bool takeHeatLimit(ImportedGpuSettings& gpus, const MinerOption& option, const QString& sensor) {
    static const QStringList cutoffs{"temperature-limit", "tl",          "templimit",          "t", "T", "temp-limit",
                                     "temp-stop",         "temp-cutoff", "gpu-off-temperature"};
    static const QStringList memoryCutoffs{"templimit-mem", "tm", "mem-temp-limit"};
    static const QRegularExpression rigel(R"(^(?:tc\[\d+-(\d+)\])?(?:tm\[\d+-(\d+)\])?$)");
    const QString key = option.key();
    if (const auto match = rigel.match(option.value); key == "temp-limit" && match.hasMatch()) {
        const bool tookCore = takeLimit(gpus.cutoffCelsius, {match.captured(1).toInt()}, kHighestCutoffCelsius);
        const bool tookMemory =
            takeLimit(gpus.memoryCutoffCelsius, {match.captured(2).toInt()}, kHighestMemoryCutoffCelsius);
        return tookCore == match.hasCaptured(1) && tookMemory == match.hasCaptured(2);
    }
    if (cutoffs.contains(key) || (key == "tstop" && sensor == "edge"))
        return takeLimit(gpus.cutoffCelsius, numbersIn(option), kHighestCutoffCelsius);
    if (memoryCutoffs.contains(key) || (key == "tstop" && sensor == "memory"))
        return takeLimit(gpus.memoryCutoffCelsius, numbersIn(option), kHighestMemoryCutoffCelsius);
    // PhoenixMiner throttles above this. Other miners' targets steer the fans.
    constexpr int highestTarget = 83;
    return key == "ttli" && takeLimit(gpus.targetCelsius, numbersIn(option), highestTarget);
}

bool takeChoice(ImportedGpuSettings& gpus, const MinerOption& option, MinerBrand miner, bool countsByPci) {
    using enum Vendor;
    static const QList<Vendor> allButAmd{Nvidia, Intel, Other};
    static const QList<Vendor> allButNvidia{Amd, Intel, Other};
    static const QMap<QString, QList<Vendor>> unusedByOption{
        {"amd-only on", allButAmd},       {"nvidia-only on", allButNvidia}, {"devices amd", allButAmd},
        {"devices nvidia", allButNvidia}, {"disable-gpu-amd on", {Amd}},    {"disable-gpu-nvidia on", {Nvidia}},
        {"disable-gpu-intel on", {Intel}}};
    static const std::map<MinerBrand, QMap<QString, QList<Vendor>>> unusedByMiner{
        {MinerBrand::Phoenix, {{"amd on", allButAmd}, {"nvidia on", allButNvidia}}},
        {MinerBrand::BzMiner, {{"amd 0", {Amd}}, {"nvidia 0", {Nvidia}}, {"intel 0", {Intel}}}},
        {MinerBrand::GMiner, {{"opencl 0", allButNvidia}, {"cuda 0", {Nvidia}}}},
        {MinerBrand::NbMiner, {{"platform 1", allButNvidia}, {"platform 2", allButAmd}}}};
    const QString key = option.key();
    const bool isSwitchedOn = QStringList{"", "1", "true"}.contains(option.value);
    for (const QString& said : {key + u' ' + option.value.toLower(), isSwitchedOn ? key + " on" : QString()}) {
        const QList<Vendor> unused = unusedByOption.value(
            said, unusedByMiner.contains(miner) ? unusedByMiner.at(miner).value(said) : QList<Vendor>());
        gpus.unusedVendors += unused;
        if (!unused.isEmpty())
            return true;
    }
    if (!countsByPci || (key != "d" && key != "devices"))
        return false;
    gpus.placesOnBus = numbersIn(option);
    return !gpus.placesOnBus.isEmpty();
}

/// Empty if the numbers do not certainly mean the same GPUs here: miners differ in whether they count integrated ones.
std::optional<QStringList> unusedGpus(const ImportedGpuSettings& imported, std::vector<DeviceFacts> gpus) {
    std::ranges::sort(gpus, {}, &DeviceFacts::pciAddress);
    const auto isCounted = [](const DeviceFacts& gpu) {
        return gpu.vendor == Vendor::Nvidia && !gpu.pciAddress.isEmpty();
    };
    if (!imported.placesOnBus.isEmpty() &&
        (!std::ranges::all_of(gpus, isCounted) || std::ranges::max(imported.placesOnBus) >= std::ssize(gpus)))
        return std::nullopt;
    QStringList ids;
    for (int place = 0; place < std::ssize(gpus); ++place) {
        if (imported.unusedVendors.contains(gpus[place].vendor) ||
            !(imported.placesOnBus.isEmpty() || imported.placesOnBus.contains(place)))
            ids += gpus[place].id;
    }
    return ids.size() < std::ssize(gpus) ? std::optional(ids) : std::nullopt;
}

/// False if the GPU has a limit of the owner's.
bool applyHeatLimits(DeviceSettings& device, const ImportedGpuSettings& imported) {
    if (device.targetCelsius || device.cutoffCelsius || device.memoryCutoffCelsius)
        return false;
    device.targetCelsius = imported.targetCelsius;
    device.cutoffCelsius = imported.cutoffCelsius;
    device.memoryCutoffCelsius = imported.memoryCutoffCelsius;
    return true;
}

} // namespace

ImportedGpuSettings takeGpuSettings(std::vector<ReadOption>& options, MinerBrand miner) {
    QMap<QString, QString> values;
    for (const ReadOption& read : options)
        values[read.option.key()] = read.option.value.toLower();
    const bool countsByPci = miner == MinerBrand::Rigel || miner == MinerBrand::Nanominer ||
                             (miner == MinerBrand::TRex && values.contains("pci-indexing"));
    ImportedGpuSettings gpus;
    std::erase_if(options, [&](const ReadOption& read) {
        if (read.role == OptionRole::Heat)
            return takeHeatLimit(gpus, read.option, values.value("tmode", "edge"));
        return read.role > OptionRole::Heat && takeChoice(gpus, read.option, miner, countsByPci);
    });
    if (gpus.cutoffCelsius && gpus.targetCelsius >= gpus.cutoffCelsius)
        gpus.targetCelsius.reset();
    return gpus;
}

PowerLimits takePowerProposal(std::vector<ReadOption>& options, MinerBrand miner) {
    PowerLimits power;
    std::erase_if(options, [&](const ReadOption& read) {
        return read.role == OptionRole::Clocks &&
               (takePowerLimit(power, read.option, miner) || takeCoreClock(power, read.option, miner));
    });
    return power;
}

Text describe(const ImportedGpuSettings& gpus) {
    Texts parts;
    if (gpus.targetCelsius)
        parts.push_back(Text::tr("GPU temp target %1 °C").arg(*gpus.targetCelsius));
    if (gpus.cutoffCelsius)
        parts.push_back(Text::tr("GPU temp cut-off %1 °C").arg(*gpus.cutoffCelsius));
    if (gpus.memoryCutoffCelsius)
        parts.push_back(Text::tr("VRAM temp cut-off %1 °C").arg(*gpus.memoryCutoffCelsius));
    for (const auto& [name, vendor] :
         {std::pair("NVIDIA", Vendor::Nvidia), {"AMD", Vendor::Amd}, {"Intel", Vendor::Intel}}) {
        if (gpus.unusedVendors.contains(vendor))
            parts.push_back(Text::tr("no %1 GPUs").arg(name));
    }
    QStringList places;
    for (const int place : gpus.placesOnBus.mid(0, 32))
        places += QString::number(place);
    if (!places.isEmpty())
        parts.push_back(Text::tr("only GPUs %1 in PCI order").arg(places.join(", ")));
    return Text::join(parts, "; ");
}

Text applyGpuSettings(Settings& settings, const Import& import, std::vector<DeviceFacts> devices) {
    const ImportedGpuSettings& imported = import.gpus;
    if (imported == ImportedGpuSettings())
        return {};
    std::erase_if(devices, [](const DeviceFacts& device) { return device.type == DeviceType::Cpu; });
    if (devices.empty())
        return Text::tr("No GPU was found, so the GPU settings were not taken.");
    Texts sentences;
    if (imported.targetCelsius || imported.cutoffCelsius || imported.memoryCutoffCelsius) {
        const auto count = std::ranges::count_if(
            devices, [&](const DeviceFacts& gpu) { return applyHeatLimits(settings.devices[gpu.id], imported); });
        sentences.push_back(count == std::ssize(devices)
                                ? Text::tr("Each GPU has the heat limits.")
                                : Text::tr("GPUs that had heat limits keep them, and the others have these."));
    }
    if (!imported.power.isEmpty()) {
        const auto count = std::ranges::count_if(devices, [&](const DeviceFacts& gpu) {
            return settings.devices[gpu.id].power.emplace(import.profile.algorithm, imported.power).second;
        });
        sentences.push_back(
            count == std::ssize(devices)
                ? Text::tr("Each GPU has the power settings.")
                : Text::tr("GPUs that had power settings for this algorithm keep them, and the others have these."));
    }
    if (imported.unusedVendors.isEmpty() && imported.placesOnBus.isEmpty())
        return Text::sentences(sentences);
    // Beside other pools, the GPUs that this miner left out may have work of their own.
    const auto& profiles = settings.profiles;
    const bool isOnlySetup = profiles.size() == 1 && !profiles.front().pools.empty() &&
                             profiles.front().pools.front().url == import.profile.pools.front().url;
    const auto unused = isOnlySetup ? unusedGpus(imported, devices) : std::nullopt;
    for (const QString& id : unused.value_or(QStringList()))
        settings.devices[id].enabled = settings.devices[id].enabled.value_or(false);
    sentences.push_back(
        unused ? Text::tr("The choice of GPUs was taken.")
               : Text::tr("The choice of GPUs is not certain here, and was not taken. Choose them under Devices."));
    return Text::sentences(sentences);
}

} // namespace headframe
