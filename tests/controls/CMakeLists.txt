add_library(stand_in_drivers MODULE stand_in_drivers.cpp)
set_target_properties(stand_in_drivers PROPERTIES AUTOMOC OFF)

# The shipped helper takes no path from anyone, so this is another main around the same library.
headframe_program(stand_in_helper SOURCES stand_in_helper.cpp PRIVATE headframe_power_helper headframe_supervision)
headframe_program(stand_in_miner SOURCES stand_in_miner.cpp PRIVATE headframe_controls)
set_target_properties(stand_in_helper stand_in_miner PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_dependencies(stand_in_helper stand_in_drivers)
set_property(SOURCE stand_in_helper.cpp PROPERTY COMPILE_DEFINITIONS STAND_IN_DRIVERS="$<TARGET_FILE:stand_in_drivers>")

headframe_library(posed_gpus PCH test SOURCES posed_gpus.cpp PUBLIC headframe_controls headframe_supervision Qt6::Test)
add_dependencies(headframe_posed_gpus stand_in_helper)
set_property(SOURCE posed_gpus.cpp PROPERTY COMPILE_DEFINITIONS STAND_IN_HELPER="$<TARGET_FILE:stand_in_helper>")

headframe_test(power_helper_test PRIVATE headframe_posed_gpus)
add_dependencies(power_helper_test stand_in_miner headframe-power)
set_property(SOURCE power_helper_test.cpp PROPERTY COMPILE_DEFINITIONS STAND_IN_MINER="$<TARGET_FILE:stand_in_miner>")

add_test(NAME authorisation_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/authorisation_test $<TARGET_FILE:stand_in_miner>
    $<TARGET_FILE:stand_in_helper> $<TARGET_FILE:stand_in_drivers> $<TARGET_FILE:headframe-power>)
set_tests_properties(authorisation_test PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)

headframe_test(power_engine_test SOURCES ../engine/simulated.cpp PRIVATE headframe_engine headframe_posed_gpus)

add_test(NAME power_command_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/power_command_test $<TARGET_FILE:headframe-cli>
    $<TARGET_FILE:stand_in_helper> $<TARGET_FILE:stand_in_drivers> $<TARGET_FILE:faulty_driver>
    ${PROJECT_BINARY_DIR}/tests/home/cache)
set_tests_properties(power_command_test PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
