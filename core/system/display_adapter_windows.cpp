// Declared from Microsoft's reference pages for d3dkmthk.h, which MinGW lacks.

#include "core/system/display_adapter.h"
#include "core/system/windows_api.h"

#include <QLibrary>

#include <array>
#include <bit>

#include <pdh.h>

namespace headframe {
namespace {

struct AdapterInfo {
    quint32 handle;
    LUID luid;
    ULONG sources;
    BOOL prefersPreciseRegions;
};

struct AdapterList {
    ULONG count;
    AdapterInfo* adapters;
};

struct Query {
    quint32 handle;
    int type;
    void* answer;
    UINT answerBytes;
};

struct Address {
    static constexpr int queryType = 6;
    UINT bus;
    UINT device;
    UINT function;
};

struct MemorySizes {
    static constexpr int queryType = 3;
    quint64 dedicatedVideo;
    quint64 dedicatedSystem;
    quint64 sharedSystem;
};

struct PerformanceData {
    static constexpr int queryType = 62;
    quint32 physicalAdapter;
    quint64 memoryHertz;
    std::array<quint64, 4> limitsAndTraffic;
    ULONG fanRpm;
    ULONG powerPermille;
    ULONG deciCelsius;
    UCHAR powerStateOverride;
};
static_assert(sizeof(AdapterInfo) == 20 && sizeof(PerformanceData) == 64);

template <class Argument>
bool call(const char* name, Argument* argument) {
    const auto function =
        reinterpret_cast<LONG(WINAPI*)(Argument*)>(QLibrary::resolve(win::systemFolder() + R"(\gdi32.dll)", name));
    return function && function(argument) == 0;
}

template <class Answer>
std::optional<Answer> ask(quint32 handle) {
    Answer answer{};
    Query query{handle, Answer::queryType, &answer, sizeof answer};
    return call("D3DKMTQueryAdapterInfo", &query) ? std::optional(answer) : std::nullopt;
}

void closeAdapter(const quint32* handle) {
    call("D3DKMTCloseAdapter", handle);
    delete handle;
}

} // namespace

/// Task Manager's "Dedicated GPU memory".
class DisplayAdapter::UsageCounter {
public:
    explicit UsageCounter(quint64 luid) {
        const QString path = QString::asprintf(R"(\GPU Adapter Memory(luid_0x%08X_0x%08X_phys_0)\Dedicated Usage)",
                                               quint32(luid >> 32), quint32(luid));
        if (PdhOpenQueryW(nullptr, 0, &m_query) == ERROR_SUCCESS)
            PdhAddEnglishCounterW(m_query, path.toStdWString().c_str(), 0, &m_counter);
    }
    ~UsageCounter() { PdhCloseQuery(m_query); }
    Q_DISABLE_COPY_MOVE(UsageCounter)

    std::optional<quint64> read() {
        PDH_FMT_COUNTERVALUE value{};
        if (!m_counter || PdhCollectQueryData(m_query) != ERROR_SUCCESS ||
            PdhGetFormattedCounterValue(m_counter, PDH_FMT_LARGE, nullptr, &value) != ERROR_SUCCESS)
            return std::nullopt;
        return quint64(value.largeValue);
    }

private:
    PDH_HQUERY m_query = nullptr;
    PDH_HCOUNTER m_counter = nullptr;
};

std::vector<DisplayAdapter> DisplayAdapter::list() {
    AdapterList request{};
    if (!call("D3DKMTEnumAdapters2", &request))
        return {};
    std::vector<AdapterInfo> found(request.count);
    request.adapters = found.data();
    if (found.empty() || !call("D3DKMTEnumAdapters2", &request))
        return {};
    found.resize(request.count);

    std::vector<DisplayAdapter> adapters;
    for (const AdapterInfo& info : found) {
        DisplayAdapter adapter;
        adapter.m_handle = {new quint32(info.handle), closeAdapter};
        adapter.m_luid = std::bit_cast<quint64>(info.luid);
        // Microsoft's software renderer has an address of all ones.
        if (const auto address = ask<Address>(info.handle); address && address->bus != UINT_MAX) {
            adapter.m_pciAddress = win::pciAddress(address->bus, address->device, address->function);
            adapters.push_back(std::move(adapter));
        }
    }
    return adapters;
}

bool DisplayAdapter::drivesDisplay() const {
    UINT32 pathCount = 0;
    UINT32 modeCount = 0;
    if (GetDisplayConfigBufferSizes(QDC_ONLY_ACTIVE_PATHS, &pathCount, &modeCount) != ERROR_SUCCESS)
        return false;
    std::vector<DISPLAYCONFIG_PATH_INFO> paths(pathCount);
    std::vector<DISPLAYCONFIG_MODE_INFO> modes(modeCount);
    if (QueryDisplayConfig(QDC_ONLY_ACTIVE_PATHS, &pathCount, paths.data(), &modeCount, modes.data(), nullptr) !=
        ERROR_SUCCESS)
        return false;
    paths.resize(pathCount);
    return std::ranges::any_of(paths, [this](const DISPLAYCONFIG_PATH_INFO& path) {
        return std::bit_cast<quint64>(path.sourceInfo.adapterId) == m_luid;
    });
}

std::optional<quint64> DisplayAdapter::freeMemoryBytes() const {
    if (!m_usage)
        m_usage = std::make_shared<UsageCounter>(m_luid);
    const auto sizes = ask<MemorySizes>(*m_handle);
    const std::optional<quint64> used = m_usage->read();
    if (!sizes || !used || sizes->dedicatedVideo == 0)
        return std::nullopt;
    return sizes->dedicatedVideo - std::min(*used, sizes->dedicatedVideo);
}

std::optional<DisplayAdapter::Gauges> DisplayAdapter::readGauges() const {
    const auto data = ask<PerformanceData>(*m_handle);
    if (!data)
        return std::nullopt;
    return Gauges{data->deciCelsius / 10.0, double(data->fanRpm), double(data->memoryHertz) / 1e6};
}

} // namespace headframe
