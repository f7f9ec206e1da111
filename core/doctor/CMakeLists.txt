headframe_library(doctor
    PUBLIC headframe_algorithms headframe_coins headframe_opencl headframe_settings headframe_system)
