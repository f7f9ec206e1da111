headframe_library(desktop
    SOURCES
        desktop_${system}.cpp
        keep_awake_${system}.cpp
        login_entry_${system}.cpp
        notification_${system}.cpp
        power_supply_${system}.cpp
        process_watch_${system}.cpp
    PUBLIC headframe_system
    PRIVATE headframe_storage)
if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    # Only the headers: the libraries are loaded at run time.
    pkg_check_modules(Xcb REQUIRED xcb-screensaver)
    target_sources(headframe_desktop PRIVATE drm_usage.cpp x11_display.cpp)
    target_include_directories(headframe_desktop PRIVATE ${Xcb_INCLUDE_DIRS})
    target_link_libraries(headframe_desktop PRIVATE Qt6::DBus)
else()
    target_sources(headframe_desktop PRIVATE engine_counters.cpp)
    target_link_libraries(headframe_desktop PRIVATE pdh)
endif()

if(HEADFRAME_GUI)
    headframe_library(color_scheme SOURCES color_scheme_${system}.cpp)
    if(LINUX)
        target_link_libraries(headframe_color_scheme PRIVATE Qt6::DBus)
    endif()
endif()
