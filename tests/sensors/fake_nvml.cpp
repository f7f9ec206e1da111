// Plays NVML for two GPUs: a data-centre GPU with no fan, and a GeForce with no memory thermometer.

#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace {

struct Gpu {
    std::string_view address;
    unsigned coreCelsius;
    bool geForce;
};
constexpr Gpu gpus[] = {{"0000:41:00.0", 66, true}, {"0000:00:06.0", 48, false}};

constexpr int notSupported = 3;
constexpr int notFound = 6;

int status() {
    const char* forced = std::getenv("FAKE_NVML_STATUS");
    return forced ? std::stoi(forced) : 0;
}

template <class Value>
int answer(Value* output, Value value) {
    *output = value;
    return status();
}

} // namespace

extern "C" {

int nvmlInit_v2() {
    return status();
}

int nvmlShutdown() {
    return 0;
}

int nvmlDeviceGetHandleByPciBusId_v2(const char* address, const Gpu** device) {
    for (const Gpu& gpu : gpus) {
        if (gpu.address == address)
            return answer(device, &gpu);
    }
    return notFound;
}

int nvmlDeviceGetTemperature(const Gpu* gpu, int, unsigned* celsius) {
    return answer(celsius, gpu->coreCelsius);
}

/// FAKE_NVML_THRESHOLDS replaces them all: a number for each, in NVML's order, with 0 for one that is refused.
int nvmlDeviceGetTemperatureThreshold(const Gpu* gpu, int threshold, unsigned* celsius) {
    const char* posed = std::getenv("FAKE_NVML_THRESHOLDS");
    std::istringstream numbers(posed ? posed : gpu->geForce ? "92 89" : "92 89 95 87");
    const std::vector<int> thresholds(std::istream_iterator<int>(numbers), {});
    const int value = size_t(threshold) < thresholds.size() ? thresholds[threshold] : 0;
    return value == 0 ? notSupported : answer(celsius, unsigned(value));
}

int nvmlDeviceGetMarginTemperature(const Gpu*, int* versionAndMargin) {
    const char* margin = std::getenv("FAKE_NVML_MARGIN");
    return margin && versionAndMargin[0] == 0x1000008 ? answer(&versionAndMargin[1], std::stoi(margin)) : notSupported;
}

int nvmlDeviceGetPowerUsage(const Gpu*, unsigned* milliwatts) {
    return answer(milliwatts, 412'500U);
}

int nvmlDeviceGetFanSpeed(const Gpu* gpu, unsigned* percent) {
    return gpu->geForce ? answer(percent, 55U) : notSupported;
}

int nvmlDeviceGetClockInfo(const Gpu*, int clock, unsigned* megahertz) {
    return answer(megahertz, clock == 0 ? 1980U : 2619U);
}

int nvmlDeviceGetMemoryInfo(const Gpu*, uint64_t* totalFreeUsed) {
    return answer(&totalFreeUsed[1], uint64_t{70} << 30);
}

int nvmlDeviceGetCurrentClocksThrottleReasons(const Gpu* gpu, uint64_t* reasons) {
    return answer<uint64_t>(reasons, gpu->geForce ? 0x24 : 0x01);
}

int nvmlDeviceGetDisplayActive(const Gpu* gpu, int* active) {
    return answer(active, gpu->geForce ? 1 : 0);
}

/// Each sample is eight words, with the process in the first and its share of the cores in the fifth.
int nvmlDeviceGetProcessUtilization(const Gpu* gpu, uint32_t* words, unsigned* count, uint64_t) {
    constexpr uint32_t percents[] = {35, 60, 99};
    for (uint32_t sample = 0; sample < 3; ++sample) {
        words[8 * sample] = 9'000'001 + sample;
        words[8 * sample + 4] = percents[sample];
    }
    return gpu->geForce ? answer(count, 3U) : notSupported;
}

int nvmlDeviceGetFieldValues(const Gpu* gpu, int, uint32_t* words) {
    words[7] = gpu->geForce || words[0] != 82 ? notSupported : 0;
    return answer(&words[8], 61U);
}
}
