#pragma once

#include "core/doctor/algorithm_fit.h"
#include "core/doctor/inspector_node.h"
#include "core/opencl/discovery.h"

#include <QDate>

namespace headframe {

/// The device's name, with sections under it: what it can mine, then what its driver says. Calls no driver.
InspectorNode inspectDevice(const Discovery& discovery, const DeviceFacts& device, const Registry& registry,
                            std::optional<quint64> freeBytes, QDate today = QDate::currentDate());

/// Indented lines for a terminal or the clipboard, in the language of this process, which decides their widths.
QString toText(const InspectorNode& node);

} // namespace headframe
