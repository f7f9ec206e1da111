find_package(Boost REQUIRED)

headframe_program(headframe-cli SOURCES main.cpp
    PRIVATE headframe_cli headframe_coins headframe_language headframe_opencl headframe_rig headframe_supervision)

# What mine shows and tells while it runs, apart from the commands so that its tests need not link them.
set(shown driver_watch.cpp live_screen.cpp service_notifier.cpp status_table.cpp status_text.cpp)
headframe_library(rig SOURCES ${shown} PUBLIC headframe_engine)

# A library, because the manual pages and the shell completion are written from the same commands.
headframe_find_sources(commands)
list(REMOVE_ITEM commands main.cpp ${shown})
headframe_library(cli
    SOURCES ${commands}
    PRIVATE headframe_api headframe_coins headframe_engine headframe_history headframe_import headframe_rig headframe_service
        headframe_surroundings Boost::headers)
