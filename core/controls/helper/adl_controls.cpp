// Declared from AMD's ADL SDK (adl_structures.h, adl_defines.h and its Overdrive samples), so that building needs
// nothing of AMD's. ADL counts power in percent above or below the default.

#include "core/controls/helper/drivers.h"
#include "core/sensors/adl_api.h"

namespace headframe {
namespace {

/// Overdrive 8, for Radeon VII, RX 5000 and later. Its tables grow with each driver.
enum Setting { HighestClock = 0, LowestClock = 1, PowerPercent = 9 };
enum Capability { ClockLimits = 1 << 0, ClockCurve = 1 << 1, PowerLimit = 1 << 3 };
constexpr int mostSettings = 256;
/// What the getters are told to expect; they answer with the driver's own count.
constexpr int knownSettings = 77;

struct SettingRange {
    int feature;
    int lowest;
    int highest;
    int standard;
};

struct SettingChanges {
    struct Change {
        int value;
        int requested;
        int reset;
    };
    int count = 0;
    std::array<Change, mostSettings> changes{};
};

/// Overdrive N, for RX 400, RX 500 and Vega.
struct CapabilitiesN {
    struct Range {
        int mode;
        int lowest;
        int highest;
        int step;
        int standard;
    };
    int levels;
    int flags;
    std::array<Range, 3> clocksAndVoltage;
    Range power;
    std::array<Range, 6> others;
};

struct PowerLimitN {
    int mode;
    int percent;
    int hottestCelsius;
};
constexpr int manualMode = 3;

const Text refusal = Text::tr("AMD's driver refused. In AMD Software, set the GPU's tuning to Custom.");

struct AdlGpu {
    std::shared_ptr<adl::Api> api;
    int index = 0;

    template <class... Arguments>
    bool ask(const char* name, Arguments... arguments) const {
        return api->ask(name, index, arguments...);
    }

    /// A list that ADL allocates. Empty unless it reaches as far as the settings that are used here.
    template <class Entry, class... Arguments>
    std::vector<Entry> list(const char* name, Arguments... arguments) const {
        int count = knownSettings;
        Entry* entries = nullptr;
        const bool known = ask(name, arguments..., &count, &entries) && entries;
        const std::unique_ptr<Entry, void (*)(void*)> owned(entries, std::free);
        return known && count > PowerPercent && count <= mostSettings ? std::vector(entries, entries + count)
                                                                      : std::vector<Entry>();
    }

    std::vector<int> settings() const { return list<int>("ADL2_Overdrive8_Current_SettingX2_Get"); }
};

/// `offset` is added to the driver's figure.
DriverNumber numberOf(const AdlGpu& gpu, Setting setting, int offset) {
    const auto read = [=]() -> Result<qint64> {
        const std::vector<int> present = gpu.settings();
        return present.empty() ? fail(refusal) : Result<qint64>(present[setting] + offset);
    };
    const auto write = [=](qint64 value) -> Result<> {
        const std::vector<int> present = gpu.settings();
        if (present.empty())
            return fail(refusal);
        SettingChanges wanted{int(present.size())};
        wanted.changes[setting] = {int(value) - offset, 1, 0};
        // The two ends of the clock's range are only taken together.
        if (setting == HighestClock)
            wanted.changes[LowestClock] = {present[LowestClock], 1, 0};
        std::array<int, 1 + mostSettings> after{wanted.count};
        return gpu.ask("ADL2_Overdrive8_Setting_Set", &wanted, after.data()) ? Result<>() : fail(refusal);
    };
    return {read, write};
}

Result<Control> powerControlN(const AdlGpu& gpu) {
    CapabilitiesN capabilities{};
    if (!gpu.ask("ADL2_OverdriveN_CapabilitiesX2_Get", &capabilities) || capabilities.power.lowest >= 0)
        return fail(Text::tr("AMD's driver offers none for it."));
    const auto write = [gpu](int percent) -> Result<> {
        PowerLimitN limit{};
        if (!gpu.ask("ADL2_OverdriveN_PowerLimit_Get", &limit))
            return fail(refusal);
        // Only this mode takes a figure, the old one included.
        limit.mode = manualMode;
        limit.percent = percent;
        return gpu.ask("ADL2_OverdriveN_PowerLimit_Set", &limit) ? Result<>() : fail(refusal);
    };
    const auto save = [gpu]() -> Result<QString> {
        PowerLimitN limit{};
        if (!gpu.ask("ADL2_OverdriveN_PowerLimit_Get", &limit))
            return fail(refusal);
        return QString::number(limit.percent);
    };
    return Control{{100 + capabilities.power.lowest, 100},
                   [write](int percent) { return write(percent - 100); },
                   save,
                   [write](const QString& saved) { return write(saved.toInt()); }};
}

void findControls(const AdlGpu& gpu, GpuControls& controls) {
    int capabilities = 0;
    const auto ranges = gpu.list<SettingRange>("ADL2_Overdrive8_Init_SettingX2_Get", &capabilities);
    const std::vector<int> present = gpu.settings();
    const auto has = [&](Capability wanted) { return !ranges.empty() && !present.empty() && (capabilities & wanted); };
    controls.power = has(PowerLimit)
                         ? numberControl(numberOf(gpu, PowerPercent, 100), 100 + ranges[PowerPercent].lowest, 100)
                         : powerControlN(gpu);
    // RX 5000 ties the clock to a voltage curve, and RX 9000 has an offset in its place, whose range starts below 0.
    if (has(ClockLimits) && !has(ClockCurve) && ranges[HighestClock].lowest > 0)
        controls.core =
            numberControl(numberOf(gpu, HighestClock, 0), std::max(ranges[HighestClock].lowest, present[LowestClock]),
                          ranges[HighestClock].standard);
    else
        controls.core = fail(Text::tr("It would need a voltage or a clock offset."));
}

} // namespace

Gpus findAdlGpus(const QString& library) {
    const auto api = std::make_shared<adl::Api>(library);
    Gpus gpus;
    for (const adl::AdapterInfo& adapter : api->adapters()) {
        GpuControls found{.pciAddress = "0000" + adapter.pciSuffix(), .powerInPercent = true};
        // Such as PCI_VEN_1002&DEV_73BF, before the parts that differ between the outputs of one GPU.
        found.identity = QString::fromLatin1(adapter.uniqueId.data()).left(21);
        findControls({api, adapter.index}, found);
        // The first of its listings that answers is taken.
        if ((found.power || found.core) && std::ranges::count(gpus, found.pciAddress, &GpuControls::pciAddress) == 0)
            gpus.push_back(found);
    }
    return gpus;
}

} // namespace headframe
