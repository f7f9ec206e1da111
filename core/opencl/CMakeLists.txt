find_package(Boost REQUIRED)
find_package(OpenCLHeaders REQUIRED)

headframe_library(opencl
    PUBLIC headframe_storage headframe_types OpenCL::Headers
    PRIVATE headframe_supervision Boost::headers)
