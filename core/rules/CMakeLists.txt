headframe_library(rules SOURCES rulebook.cpp schedule.cpp PUBLIC headframe_settings)

# Apart from the rules, so that the engine needs no D-Bus.
headframe_library(surroundings
    SOURCES gpu_watch.cpp system_surroundings.cpp
    PUBLIC headframe_rules headframe_desktop headframe_sensors)
