#pragma once

#include "app/manuals/program.h"

// Each gives the whole file that its shell loads on demand.

namespace headframe::manuals {

QString bashCompletion(const Program& program);
QString zshCompletion(const Program& program);
QString fishCompletion(const Program& program);

} // namespace headframe::manuals
