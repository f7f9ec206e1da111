#pragma once

#include "core/types/utilities/result.h"

#include <QStringList>

namespace headframe {

// The system's own list is the only record, so that removing the entry there counts too. These touch the disk.

bool startsAtLogin();
/// `command` is the program and its arguments.
Result<> addLoginEntry(const QStringList& command);
Result<> removeLoginEntry();

} // namespace headframe
