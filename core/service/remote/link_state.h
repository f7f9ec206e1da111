#pragma once

#include "core/types/utilities/text.h"

#include <QString>

namespace headframe {

enum class LinkStatus {
    /// Only at first. While a link that failed is tried again, it goes on showing its fault.
    Connecting,
    Connected,
    /// Connected, but nothing has come for some seconds, so what is shown is out of date.
    Slow,
    Unreachable,
    /// The Headframe there is too old or too new to talk to.
    OtherVersion,
    NoMiner,
    /// Several run there, and the address names none of them.
    SeveralMiners,
    /// `headframe-cli` is not on the PATH there.
    NotInstalled,
    HostKeyUnknown,
    HostKeyChanged,
    /// By SSH, or by the service's socket.
    LoginRefused,
    /// The address is no host name. It is never tried.
    BadAddress,
};

constexpr LinkStatus lastOf(LinkStatus) {
    return LinkStatus::BadAddress;
}

struct LinkState {
    LinkStatus status = LinkStatus::Connecting;
    /// Cause and remedy, as plain text. While connected it is empty, unless the miner is of another version.
    Text detail;

    /// Requests can be sent.
    bool isUp() const { return status == LinkStatus::Connected || status == LinkStatus::Slow; }
    bool operator==(const LinkState&) const = default;
};

void describe(LinkState& link, auto& field) {
    field("status", link.status);
    field("detail", link.detail);
}

} // namespace headframe
