#pragma once

// Internal to the doctor. A new rule is one function, and its name in the list at the end of its file.

#include "core/doctor/doctor.h"

namespace headframe::rules {

using Verdict = std::optional<Finding>;

/// About the drivers and the system as a whole.
std::vector<Finding> examineSetup(const Computer& computer);
/// Why a GPU on the bus has no OpenCL device.
std::vector<Finding> examineMissingGpus(const Computer& computer);
std::vector<Finding> examineDevice(const Computer& computer, const DeviceFacts& device,
                                   const DeviceCondition& condition);
/// Whether a device's work fits in its VRAM, and will go on fitting.
std::vector<Finding> examineVram(const DeviceFacts& device, const Symptoms& symptoms);
/// What would slow mining on the processor itself.
std::vector<Finding> examineProcessor(const SystemFacts& system);
Finding explainFault(const Computer& computer, const DeviceFacts& device, const DeviceFault& fault);

/// What Device Manager knows of a missing GPU.
Verdict explainWindowsGpu(const PciGpu& gpu);
Verdict changedGpuTimeout(const Computer& computer);

/// Radeon RX 400 and 500.
bool isPolaris(const PciGpu& gpu);
/// What to call a GPU that no driver names, such as `AMD GPU at 0000:01:00.0`.
Text nameOf(const PciGpu& gpu);
/// A finding about a GPU that has no OpenCL device.
Finding cannotMine(const char* rule, const Text& title, const Text& evidence, const Text& remedy,
                   const QString& command = {});

/// The verdicts of all rules that have one.
template <class Rule, size_t count, class... Facts>
std::vector<Finding> applyAll(const Rule (&rules)[count], const Facts&... facts) {
    std::vector<Finding> findings;
    for (const Rule& rule : rules) {
        if (Verdict verdict = rule(facts...))
            findings.push_back(std::move(*verdict));
    }
    return findings;
}

/// The verdict of the first rule that has one.
template <class Rule, size_t count, class... Facts>
Verdict applyFirst(const Rule (&rules)[count], const Facts&... facts) {
    for (const Rule& rule : rules) {
        if (Verdict verdict = rule(facts...))
            return verdict;
    }
    return std::nullopt;
}

} // namespace headframe::rules
