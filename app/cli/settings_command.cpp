#include "app/cli/command_miner.h"
#include "app/cli/commands.h"
#include "app/cli/mine_settings.h"
#include "app/cli/status_text.h"
#include "core/alerts/channels/channel.h"
#include "core/console/terminal.h"
#include "core/doctor/computer.h"
#include "core/settings/settings_json.h"
#include "core/settings/settings_secrets.h"

#include <QJsonDocument>

namespace headframe::cli {
namespace {

/// Mining goes on without a faulty channel, so this is where its owner learns of it in time.
void requireValidAlerts(const AlertSettings& alerts) {
    for (const Channel channel : kAllChannels) {
        if (const Result<> valid = checkChannel(channel, alerts); !valid && isSetUp(channel, alerts))
            throw CommandError(kFailure, labelled("alerts." + toString(channel), valid.error().message));
    }
}

int showSettings(const Invocation& invocation) {
    const std::optional<DeviceChoice> choice = DeviceChoice::of(invocation);
    Settings settings = settingsToMine(invocation);
    for (const Text& remark : requireValidPools(settings, invocation.registry))
        printToStderr(remark);
    if (invocation.arguments.isSet("check")) {
        requireValidAlerts(settings.alerts);
        invocation.json ? printJson({{"sound", true}}) : printLine(Text::tr("The settings are valid."));
        return kSuccess;
    }

    const std::vector<DeviceFacts> devices = Computer{gatherSystemFacts(), discoverDevices()}.devices();
    for (const Text& remark : remarksOnMissingDevices(settings, devices))
        printToStderr(remark);
    if (choice)
        choice->applyTo(settings, devices, invocation.registry);
    for (const DeviceFacts& device : devices) {
        settings.devices.try_emplace(device.id);
        printToStderr(Text::tr("%1 is \"%2\": %3")
                          .arg(labelOf(device), device.id, QString(device.name + u' ' + device.pciAddress).trimmed()));
    }
    // A file or a pipe gets them all, since that is how a settings file is made.
    if (openTerminal() && hideSecrets(settings.alerts))
        printToStderr(Text::tr("On a terminal, the secrets of the alert channels read %1. Add > FILE for a whole copy.")
                          .arg(kHiddenSetting));
    const QJsonObject document = toJson(settings);
    invocation.json ? printJson(document) : printLine(QString::fromUtf8(QJsonDocument(document).toJson().trimmed()));
    return kSuccess;
}

} // namespace

Command settingsCommand() {
    const QList<Option> own{configOption(),
                            deviceOption(),
                            {"check", Text::tr("Only say whether the settings are valid. No driver is asked.")}};
    return {"settings",
            Text::tr("Print a whole settings file, with every device, for what mine would do with these options."),
            miningOptions() + own, showSettings};
}

} // namespace headframe::cli
