headframe_program(kernel_sweep SOURCES kernel_sweep.cpp PRIVATE headframe_engine headframe_settings)
set_target_properties(kernel_sweep PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
headframe_program(input_bench SOURCES input_bench.cpp PRIVATE headframe_coins headframe_import headframe_pools)
set_target_properties(input_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

headframe_program(pool_timing PCH test SOURCES pool_timing.cpp PRIVATE headframe_pool_fixtures)
set_target_properties(pool_timing PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

headframe_program(rules_cost SOURCES rules_cost.cpp PRIVATE headframe_engine headframe_surroundings)
set_target_properties(rules_cost PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

if(HEADFRAME_GUI)
    foreach(name window_redraw window_run)
        headframe_program(${name} PCH ui_test SOURCES ${name}.cpp PRIVATE headframe_window_rig)
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    endforeach()
    target_sources(window_run PRIVATE ../engine/simulated.cpp ../soak/pretended_algorithm.cpp)
endif()
