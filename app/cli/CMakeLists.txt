find_package(Boost REQUIRED)

headframe_program(headframe-cli SOURCES main.cpp PRIVATE headframe_cli headframe_opencl headframe_platform)

# A library, because the manual pages and the shell completion are written from the same commands.
headframe_library(cli
    SOURCES
        benchmark_command.cpp
        command.cpp
        commands.cpp
        device_choice.cpp
        devices_command.cpp
        doctor_command.cpp
        hash_command.cpp
        import_command.cpp
        mine_command.cpp
        pool_options.cpp
        session.cpp
        snapshot_json.cpp
        tune_command.cpp
    PRIVATE headframe_coins headframe_engine headframe_import headframe_surroundings Boost::headers)
