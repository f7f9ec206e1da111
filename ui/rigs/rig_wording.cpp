#include "ui/rigs/rig_wording.h"

namespace headframe {

Status RigWording::status(const LinkState& link, const RigSummary& summary) {
    switch (link.status) {
    case LinkStatus::Connected:
        break;
    case LinkStatus::Connecting:
        return {Tone::Muted, tr("Connecting"), link.detail.translated()};
    case LinkStatus::Slow:
        //: A rig that answers slowly.
        return {Tone::Warning, tr("Slow"), link.detail.translated()};
    case LinkStatus::Unreachable:
        return {Tone::Bad, tr("Unreachable"), link.detail.translated()};
    case LinkStatus::OtherVersion:
        return {Tone::Bad, tr("Other version"), link.detail.translated()};
    case LinkStatus::NoMiner:
        return {Tone::Bad, tr("No miner"), link.detail.translated()};
    case LinkStatus::SeveralMiners:
        return {Tone::Bad, tr("Several miners"),
                link.detail.translated() + u' ' +
                    tr("The window can show a rig only while one runs there, so end the others.")};
    case LinkStatus::NotInstalled:
        return {Tone::Bad, tr("Not installed"), link.detail.translated()};
    case LinkStatus::HostKeyUnknown:
        return {Tone::Bad, tr("Unknown host key"), link.detail.translated()};
    case LinkStatus::HostKeyChanged:
        return {Tone::Bad, tr("Host key changed"), link.detail.translated()};
    case LinkStatus::LoginRefused:
        return {Tone::Bad, tr("Login refused"), link.detail.translated()};
    case LinkStatus::BadAddress:
        return {Tone::Bad, tr("Invalid address"), link.detail.translated()};
    }

    const QString detail = (printable(summary.trouble.translated(), 600) + u' ' + link.detail.translated()).trimmed();
    const bool isWell = summary.trouble.isEmpty();
    switch (summary.activity) {
    case RigActivity::Stopped:
        return {isWell ? Tone::Muted : Tone::Warning, tr("Stopped"), detail};
    case RigActivity::Waiting:
        return isWell ? Status{Tone::Accent, tr("Preparing"), detail} : Status{Tone::Bad, tr("Not mining"), detail};
    case RigActivity::Paused:
        return {Tone::Warning, tr("Paused"), detail};
    case RigActivity::Measuring:
        return {Tone::Accent, tr("Measuring"), detail};
    case RigActivity::Mining:
        break;
    }
    return {isWell ? Tone::Good : Tone::Warning,
            summary.devicesHashing < summary.devices
                //: Both are numbers of devices.
                ? tr("Mining on %1 of %2").arg(summary.devicesHashing).arg(summary.devices)
                : tr("Mining"),
            detail};
}

QString RigWording::coin(const Registry& registry, const ProfileSummary& profile) {
    return profile.practice ? tr("%1 practice").arg(Wording::algorithmTitle(registry, profile.algorithm))
                            : Wording::whatIsMined(
                                  registry, {.algorithm = profile.algorithm, .coin = profile.coin, .practice = false});
}

QString RigWording::whereabouts(const FleetMember& member) {
    const MinerState& state = member.miner().state();
    const QString host = printable(member.address().host, 80);
    QStringList parts;
    if (member.kind() == FleetMember::Kind::Rig && host != member.name().translated())
        parts << host;
    if (!state.version.isEmpty()) {
        const QString pattern = state.face == Face::Window    ? tr("the window on %1")
                                : state.face == Face::Service ? tr("the service on %1")
                                                              : tr("headframe-cli on %1");
        parts << pattern.arg(printable(state.hostName, 60)) << "Headframe " + printable(state.version, 20);
    }
    return parts.join(" · ");
}

} // namespace headframe
