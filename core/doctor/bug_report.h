#pragma once

#include "core/doctor/computer.h"
#include "core/types/devices/finding.h"

namespace headframe {

/// Who the owner is, so that the report can leave it out.
struct OwnerNames {
    QString homeFolder;
    QString userName;

    static OwnerNames current();
};

/// Plain text to paste into a bug report, in English whatever the language: the system, drivers, devices and findings.
/// It is given no settings and no log, so no wallet, pool or password can get into it, and the owner's name is taken
/// out of paths.
QString bugReport(const Computer& computer, const std::vector<Finding>& findings,
                  const OwnerNames& owner = OwnerNames::current());

} // namespace headframe
