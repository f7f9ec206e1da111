#pragma once

#include "core/types/utilities/text.h"

#include <QString>

namespace headframe::api {

struct ListenerState {
    /// Where it listens, such as `127.0.0.1:4028`, or empty.
    QString address;
    /// Why it does not listen although it should, or empty.
    Text problem;

    bool operator==(const ListenerState&) const = default;
};

struct MonitorState {
    ListenerState http;
    ListenerState cgminer;

    bool operator==(const MonitorState&) const = default;
};

} // namespace headframe::api
