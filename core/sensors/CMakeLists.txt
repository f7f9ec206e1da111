string(TOLOWER ${CMAKE_SYSTEM_NAME} system)

headframe_library(sensors
    SOURCES adl.cpp hwmon.cpp nvml.cpp nvml_use.cpp sensors.cpp system_card_${system}.cpp
    PUBLIC headframe_types
    PRIVATE headframe_platform)
