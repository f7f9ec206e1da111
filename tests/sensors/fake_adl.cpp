// Plays AMD's display library for three generations of GPUs, by bus: 3 is an RX 7900, 4 an RX 580 and 5 an R9 290.
// It writes by the offsets of AMD's structures, so that it does not share the product's declarations.

#include <cstddef>
#include <cstring>

namespace {

constexpr int notSupported = -8;
constexpr int disabledAdapter = -10;
/// By adapter index. The first entry is a leftover that no longer answers.
constexpr int buses[] = {3, 3, 3, 4, 5};
constexpr int adapterCount = 5;
constexpr int adapterInts = 1572 / 4;

int openContexts = 0;

int statusFor(int index, int bus) {
    return index == 0 ? disabledAdapter : buses[index] == bus ? 0 : notSupported;
}

} // namespace

extern "C" {

int fakeOpenContexts() {
    return openContexts;
}

int ADL2_Main_Control_Create(void* (* /*allocate*/)(int), int /*onlyConnected*/, void** context) {
    *context = &openContexts;
    ++openContexts;
    return 0;
}

int ADL2_Main_Control_Destroy(void* /*context*/) {
    --openContexts;
    return 0;
}

int ADL2_Adapter_NumberOfAdapters_Get(void* /*context*/, int* count) {
    *count = adapterCount;
    return 0;
}

int ADL2_Adapter_AdapterInfo_Get(void* /*context*/, int* adapters, int bytes) {
    if (bytes != adapterCount * adapterInts * 4)
        return -4;
    std::memset(adapters, 0, std::size_t(bytes));
    for (int index = 0; index < adapterCount; ++index) {
        adapters[index * adapterInts + 1] = index;
        adapters[index * adapterInts + 66] = buses[index];
    }
    return 0;
}

int ADL2_Adapter_MemoryInfo_Get(void* /*context*/, int index, long long* info) {
    info[0] = 20LL << 30;
    return statusFor(index, 3);
}

int ADL2_Adapter_DedicatedVRAMUsage_Get(void* /*context*/, int index, int* mebibytes) {
    *mebibytes = 3072;
    return statusFor(index, 3);
}

int ADL2_New_QueryPMLogData_Get(void* /*context*/, int index, int* log) {
    // The RX 580 answers, with nothing.
    if (buses[index] == 4)
        return 0;
    constexpr int sensors[][2] = {{1, 2400}, {2, 2487}, {8, 61},  {9, 78},  {14, 1500},
                                  {15, 45},  {23, 250}, {27, 80}, {73, 303}};
    for (const auto& [sensor, value] : sensors) {
        log[1 + 2 * sensor] = 1;
        log[2 + 2 * sensor] = value;
    }
    return statusFor(index, 3);
}

int ADL2_OverdriveN_Temperature_Get(void* /*context*/, int index, int thermometer, int* value) {
    // The edge in thousandths, no VRAM sensor, and the hotspot in degrees.
    *value = thermometer == 1 ? 67'000 : thermometer == 2 ? 54'000 : 88;
    return statusFor(index, 4);
}

int ADL2_OverdriveN_PerformanceStatus_Get(void* /*context*/, int index, int* status) {
    status[0] = 134'000;
    status[1] = 200'000;
    return statusFor(index, 4);
}

int ADL2_Overdrive6_CurrentPower_Get(void* /*context*/, int index, int /*kind*/, int* power) {
    *power = 120 * 256 + 128;
    return statusFor(index, 4);
}

int ADL2_Overdrive5_Temperature_Get(void* /*context*/, int index, int /*controller*/, int* temperature) {
    temperature[1] = 84'500;
    return temperature[0] == 8 ? statusFor(index, 5) : -4;
}

int ADL2_Overdrive5_FanSpeed_Get(void* /*context*/, int index, int /*controller*/, int* fan) {
    fan[2] = fan[1] == 1 ? 55 : 2100;
    return fan[0] == 16 && buses[index] != 3 ? 0 : notSupported;
}

int ADL2_Overdrive5_CurrentActivity_Get(void* /*context*/, int index, int* activity) {
    activity[1] = 94'700;
    activity[2] = 125'000;
    return activity[0] == 40 ? statusFor(index, 5) : -4;
}
}
