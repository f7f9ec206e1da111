#include "core/opencl/property_table.h"

#include "core/opencl/api.h"

// Newer than the OpenCL version that Headframe is compiled for, or missing from Khronos's headers.
#define CL_DEVICE_MAX_NUM_SUB_GROUPS 0x105C
#define CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE 0x1067
#define CL_DEVICE_PCI_BUS_ID_NV 0x4008
#define CL_DEVICE_PCI_SLOT_ID_NV 0x4009
#define CL_DEVICE_PCI_DOMAIN_ID_NV 0x400A

#define NAMED(constant) #constant, constant

namespace headframe {
namespace {

using enum PropertyKind;

constexpr const char* amd = "cl_amd_device_attribute_query";
constexpr const char* nvidia = "cl_nv_device_attribute_query";

} // namespace

std::span<const PropertyDefinition> platformPropertyTable() {
    static const Text platform = Text::tr("Platform");
    static const PropertyDefinition table[] = {
        {NAMED(CL_PLATFORM_NAME), String, platform, Text::tr("Name")},
        {NAMED(CL_PLATFORM_VENDOR), String, platform, Text::tr("Vendor")},
        {NAMED(CL_PLATFORM_VERSION), String, platform, Text::tr("Version")},
        {NAMED(CL_PLATFORM_PROFILE), String, platform, Text::tr("Profile")},
        {NAMED(CL_PLATFORM_EXTENSIONS), Words, platform, Text::tr("Extensions")},
    };
    return table;
}

std::span<const PropertyDefinition> devicePropertyTable() {
    static const Text device = Text::tr("Device");
    static const Text processors = Text::tr("Processors");
    static const Text memory = Text::tr("Memory");
    static const Text arithmetic = Text::tr("Arithmetic");
    static const PropertyDefinition table[] = {
        {NAMED(CL_DEVICE_NAME), String, device, Text::tr("Name")},
        {NAMED(CL_DEVICE_BOARD_NAME_AMD), String, device, Text::tr("Board name"), amd},
        {NAMED(CL_DEVICE_VENDOR), String, device, Text::tr("Vendor")},
        {NAMED(CL_DEVICE_VENDOR_ID), Hex, device, Text::tr("Vendor ID")},
        {NAMED(CL_DEVICE_TYPE), DeviceType, device, Text::tr("Type")},
        {NAMED(CL_DEVICE_VERSION), String, device, Text::tr("OpenCL version")},
        {NAMED(CL_DEVICE_OPENCL_C_VERSION), String, device, Text::tr("OpenCL C version")},
        {NAMED(CL_DRIVER_VERSION), String, device, Text::tr("Driver version")},
        {NAMED(CL_DEVICE_PROFILE), String, device, Text::tr("Profile")},
        {NAMED(CL_DEVICE_AVAILABLE), Boolean, device, Text::tr("Available")},
        {NAMED(CL_DEVICE_COMPILER_AVAILABLE), Boolean, device, Text::tr("Compiler available")},
        {NAMED(CL_DEVICE_LINKER_AVAILABLE), Boolean, device, Text::tr("Linker available"), nullptr, 120},
        {NAMED(CL_DEVICE_UUID_KHR), Uuid, device, Text::tr("UUID"), "cl_khr_device_uuid"},
        {NAMED(CL_DEVICE_PCI_BUS_INFO_KHR), PciAddress, device, Text::tr("PCI address"), "cl_khr_pci_bus_info"},
        {NAMED(CL_DEVICE_TOPOLOGY_AMD), AmdTopology, device, Text::tr("PCI topology"), amd},
        {NAMED(CL_DEVICE_PCI_DOMAIN_ID_NV), Count, device, Text::tr("PCI domain"), nvidia},
        {NAMED(CL_DEVICE_PCI_BUS_ID_NV), Count, device, Text::tr("PCI bus"), nvidia},
        {NAMED(CL_DEVICE_PCI_SLOT_ID_NV), Count, device, Text::tr("PCI slot"), nvidia},

        {NAMED(CL_DEVICE_MAX_COMPUTE_UNITS), Count, processors, Text::tr("Compute units")},
        {NAMED(CL_DEVICE_MAX_CLOCK_FREQUENCY), Megahertz, processors, Text::tr("Highest clock")},
        {NAMED(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV), Count, processors, Text::tr("Compute capability, major"),
         nvidia},
        {NAMED(CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV), Count, processors, Text::tr("Compute capability, minor"),
         nvidia},
        {NAMED(CL_DEVICE_MAX_WORK_GROUP_SIZE), Count, processors, Text::tr("Largest work-group")},
        {NAMED(CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS), Count, processors, Text::tr("Work-item dimensions")},
        {NAMED(CL_DEVICE_MAX_WORK_ITEM_SIZES), Counts, processors, Text::tr("Most work-items in each dimension")},
        {NAMED(CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE), Count, processors,
         Text::tr("Preferred work-group multiple"), nullptr, 300},
        {NAMED(CL_DEVICE_MAX_NUM_SUB_GROUPS), Count, processors, Text::tr("Most sub-groups"), nullptr, 210},
        {NAMED(CL_DEVICE_WARP_SIZE_NV), Count, processors, Text::tr("Warp size"), nvidia},
        {NAMED(CL_DEVICE_WAVEFRONT_WIDTH_AMD), Count, processors, Text::tr("Wavefront width"), amd},
        {NAMED(CL_DEVICE_REGISTERS_PER_BLOCK_NV), Count, processors, Text::tr("Registers per block"), nvidia},
        {NAMED(CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV), Boolean, processors, Text::tr("Watchdog on long launches"), nvidia},
        {NAMED(CL_DEVICE_QUEUE_PROPERTIES), QueueFlags, processors, Text::tr("Queue properties")},
        {NAMED(CL_DEVICE_PROFILING_TIMER_RESOLUTION), Nanoseconds, processors, Text::tr("Timer resolution")},

        {NAMED(CL_DEVICE_GLOBAL_MEM_SIZE), Bytes, memory, Text::tr("Global memory")},
        {NAMED(CL_DEVICE_MAX_MEM_ALLOC_SIZE), Bytes, memory, Text::tr("Largest buffer")},
        {NAMED(CL_DEVICE_HOST_UNIFIED_MEMORY), Boolean, memory, Text::tr("Shared with the host")},
        {NAMED(CL_DEVICE_ERROR_CORRECTION_SUPPORT), Boolean, memory, Text::tr("Error correction")},
        {NAMED(CL_DEVICE_ADDRESS_BITS), Bits, memory, Text::tr("Address width")},
        {NAMED(CL_DEVICE_ENDIAN_LITTLE), Boolean, memory, Text::tr("Little-endian")},
        {NAMED(CL_DEVICE_MEM_BASE_ADDR_ALIGN), Bits, memory, Text::tr("Buffer alignment")},
        {NAMED(CL_DEVICE_GLOBAL_MEM_CACHE_TYPE), CacheType, memory, Text::tr("Cache type")},
        {NAMED(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE), Bytes, memory, Text::tr("Cache")},
        {NAMED(CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE), Bytes, memory, Text::tr("Cache line")},
        {NAMED(CL_DEVICE_LOCAL_MEM_TYPE), LocalMemoryType, memory, Text::tr("Local memory type")},
        {NAMED(CL_DEVICE_LOCAL_MEM_SIZE), Bytes, memory, Text::tr("Local memory")},
        {NAMED(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE), Bytes, memory, Text::tr("Largest constant buffer")},
        {NAMED(CL_DEVICE_MAX_CONSTANT_ARGS), Count, memory, Text::tr("Most constant arguments")},
        {NAMED(CL_DEVICE_MAX_PARAMETER_SIZE), Bytes, memory, Text::tr("Kernel arguments in all")},
        {NAMED(CL_DEVICE_IMAGE_SUPPORT), Boolean, memory, Text::tr("Images")},

        {NAMED(CL_DEVICE_SINGLE_FP_CONFIG), FloatingPoint, arithmetic, Text::tr("Single-precision features")},
        {NAMED(CL_DEVICE_DOUBLE_FP_CONFIG), FloatingPoint, arithmetic, Text::tr("Double-precision features")},
        {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT), Count, arithmetic, Text::tr("Preferred vector width, int")},
        {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG), Count, arithmetic, Text::tr("Preferred vector width, long")},
        {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT), Count, arithmetic, Text::tr("Preferred vector width, float")},
        {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE), Count, arithmetic, Text::tr("Preferred vector width, double")},
        {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_INT), Count, arithmetic, Text::tr("Native vector width, int")},
        {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG), Count, arithmetic, Text::tr("Native vector width, long")},

        {NAMED(CL_DEVICE_EXTENSIONS), Words, device, Text::tr("Extensions")},
    };
    return table;
}

} // namespace headframe
