#pragma once

#include <QString>

namespace headframe {

/// Whether the computer itself runs from a battery; that of a mouse or controller does not count.
/// `root` stands for `/`, where the system has one.
bool isOnBattery(const QString& root = {});

} // namespace headframe
