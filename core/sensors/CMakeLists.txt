headframe_library(sensors
    PUBLIC headframe_types
    PRIVATE headframe_system)
