#include "app/cli/device_choice.h"

#include "core/engine/device_plans.h"
#include "core/types/utilities/units.h"

#include <QRegularExpression>

namespace headframe::cli {

Option deviceOption() {
    return {{"d", "device"}, Text::tr("gpu, cpu, all, or indices from the devices command, such as 0,2."), "LIST"};
}

std::optional<DeviceChoice> DeviceChoice::of(const Invocation& invocation) {
    if (!invocation.arguments.isSet("device"))
        return std::nullopt;
    const QString given = invocation.arguments.values("device").join(u',');
    DeviceChoice choice;
    choice.m_terms = given.toLower().split(QRegularExpression("[,\\s]+"), Qt::SkipEmptyParts);
    if (choice.m_terms.isEmpty() ||
        choice.m_terms.filter(QRegularExpression("^(gpu|cpu|all|[0-9]{1,4})$")) != choice.m_terms)
        throw CommandError(
            kBadUsage,
            Text::tr("--device takes gpu, cpu, all or indices such as 0,2, not \"%1\".").arg(printable(given, 40)));
    return choice;
}

std::vector<DeviceFacts> DeviceChoice::select(const std::vector<DeviceFacts>& devices,
                                              const std::set<Runtime>& runtimes, const Settings& settings) const {
    const auto names = [&](const QString& term, const DeviceFacts& device) {
        if (!device.unusableBecause.isEmpty() || !runtimes.contains(device.runtime))
            return false;
        if (term[0].isDigit())
            return term.toInt() == device.index;
        // A CPU runtime would only take the processor from real work.
        return (term == "all" || term == toString(device.type)) &&
               !(device.isCpuRuntime() && runtimes.contains(Runtime::Native));
    };
    const auto matches = [&](const QString& term, const DeviceFacts& device) {
        return names(term, device) && (term[0].isDigit() || !isLeftOffAsIntegrated(device, settings));
    };
    for (const QString& term : m_terms) {
        if (std::ranges::none_of(devices, [&](const DeviceFacts& device) { return matches(term, device); })) {
            std::vector<DeviceFacts> integrated;
            std::ranges::copy_if(devices, std::back_inserter(integrated),
                                 [&](const DeviceFacts& device) { return names(term, device); });
            if (!integrated.empty())
                throw CommandError(kFailure, explainNoDevice(integrated, runtimes));
            throw CommandError(kFailure, Text::tr("No usable device for this algorithm matches --device %1; "
                                                  "headframe-cli devices --verbose says what each can mine, and "
                                                  "headframe-cli doctor why one is missing.")
                                             .arg(term));
        }
    }
    std::vector<DeviceFacts> chosen;
    std::ranges::copy_if(devices, std::back_inserter(chosen), [&](const DeviceFacts& device) {
        return std::ranges::any_of(m_terms, [&](const QString& term) { return matches(term, device); });
    });
    return chosen;
}

void DeviceChoice::applyTo(Settings& settings, const std::vector<DeviceFacts>& devices,
                           const Registry& registry) const {
    const std::vector<DeviceFacts> chosen = select(devices, runtimesOf(settings, registry), settings);
    for (const DeviceFacts& device : devices)
        settings.devices[device.id].enabled = std::ranges::count(chosen, device) > 0;
}

} // namespace headframe::cli
