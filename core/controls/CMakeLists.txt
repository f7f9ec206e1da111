# What the miner and the power helper share: their messages, and where the helper is installed.
headframe_library(power_protocol
    SOURCES installation_${system}.cpp power_ranges.cpp protocol.cpp
    PUBLIC headframe_types
    PRIVATE headframe_system)

# All that runs with privileges. Only the helper and its tests link it.
headframe_library(power_helper
    SOURCES
        helper/adl_controls.cpp
        helper/control.cpp
        helper/held_gpu.cpp
        helper/nvml_controls.cpp
        helper/power_helper.cpp
        helper/serve_${system}.cpp
        helper/sysfs_controls.cpp
    PUBLIC headframe_power_protocol
    PRIVATE headframe_system headframe_storage)

# The miner's side.
headframe_library(controls
    SOURCES helper_link.cpp power_search.cpp start_helper_${system}.cpp
    PUBLIC headframe_power_protocol Qt6::Network)
