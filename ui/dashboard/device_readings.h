#pragma once

#include "core/status/snapshot.h"
#include "ui/look/theme.h"

#include <QCoreApplication>

#include <array>

namespace headframe {

/// A device's sensors and shares in words, for its card and for its row of the table.
class DeviceReadings {
    Q_DECLARE_TR_FUNCTIONS(headframe::DeviceReadings)

public:
    enum Kind { GpuTemp, Hotspot, VramTemp, Fan, Power, Efficiency, Shares, Count };
    struct Reading {
        QString text;
        Tone tone = Tone::Plain;
        /// Markup, or empty.
        QString toolTip;
    };

    static QStringList captions();
    static std::array<Reading, Count> of(const DeviceSnapshot& device);
};

} // namespace headframe
