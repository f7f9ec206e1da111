#pragma once

#include "core/types/utilities/text.h"

namespace headframe {

/// The name of a `cl_int` result, such as `CL_OUT_OF_RESOURCES`; `OpenCL error -9999` where it has none.
Text errorName(qint32 code);

} // namespace headframe
