#include "core/doctor/doctor.h"

#include "core/doctor/rules.h"
#include "core/types/utilities/units.h"

#include <algorithm>
#include <map>

namespace headframe {

std::vector<Finding> diagnose(const Computer& computer, const Symptoms& symptoms) {
    std::multimap<Severity, Finding, std::greater<>> bySeverity;
    const auto add = [&](std::vector<Finding> findings, const QString& deviceId = {}) {
        for (Finding& finding : findings) {
            if (!deviceId.isEmpty())
                finding.deviceId = deviceId;
            // They quote drivers, files and variables.
            const auto clean = [](const QString& words) { return printable(words, 1000); };
            for (Text* text : {&finding.title, &finding.evidence, &finding.cost, &finding.remedy})
                *text = text->mapVerbatim(clean);
            finding.command = clean(finding.command);
            bySeverity.emplace(finding.severity, finding);
        }
    };

    const auto addAboutOpenCl = [&](std::vector<Finding> findings, const QString& deviceId = {}) {
        for (Finding& finding : findings)
            finding.severity = symptoms.runtimes.contains(Runtime::OpenCl) ? finding.severity : Severity::Note;
        add(std::move(findings), deviceId);
    };

    const std::vector<DeviceFacts> devices = computer.devices();
    addAboutOpenCl(rules::examineMissingGpus(computer));
    addAboutOpenCl(rules::examineSetup(computer));
    for (const DeviceFault& fault : symptoms.faults) {
        const auto device = std::ranges::find(devices, fault.deviceId, &DeviceFacts::id);
        add({rules::explainFault(computer, device == devices.end() ? DeviceFacts{} : *device, fault)}, fault.deviceId);
    }
    for (const DeviceFacts& device : devices) {
        if (device.runtime == Runtime::OpenCl) {
            addAboutOpenCl(rules::examineDevice(computer, device, symptoms.conditions.value(device.id)), device.id);
            add(rules::examineVram(device, symptoms), device.id);
        } else if (symptoms.runtimes.contains(device.runtime)) {
            add(rules::examineProcessor(computer.system), device.id);
        }
    }

    std::vector<Finding> findings;
    for (const auto& [severity, finding] : bySeverity)
        findings.push_back(finding);
    return findings;
}

} // namespace headframe
