#pragma once

// Which driver an OpenCL object belongs to. Any thread may call these.

#include "core/opencl/api.h"
#include "core/types/utilities/result.h"

#include <CL/cl_icd.h>

namespace headframe {

/// A driver's `clGetExtensionFunctionAddress`.
using FindFunction = void*(CL_API_CALL*)(const char*);

/// Makes an ICD's platform callable, which under cl_khr_icd 2.0 it is not until it has been given a table.
Result<> connectPlatform(cl_platform_id platform, FindFunction find);

/// The functions that the system's OpenCL library exports. It is usually a loader, but can be a vendor's own library,
/// whose handles need not even be pointers. So these are never read, but counted for as long as they are held.
const cl_icd_dispatch& systemLibraryFunctions();
void holdSystemObject(const void* object);
void dropSystemObject(const void* object);
bool isSystemObject(const void* object);

/// The functions for an object of an ICD, or null for a null object.
const cl_icd_dispatch* icdFunctions(const void* object);

} // namespace headframe
