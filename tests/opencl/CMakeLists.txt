add_library(faulty_driver MODULE faulty_driver.cpp ${PROJECT_SOURCE_DIR}/core/opencl/property_table.cpp)
# The C++ binding refers to OpenCL functions that a driver never calls, and so need not find.
target_link_libraries(faulty_driver PRIVATE headframe_options -Wl,-z,lazy)
set_target_properties(faulty_driver PROPERTIES AUTOMOC OFF)

headframe_library(driver_fixtures SOURCES ../support/driver_fixtures.cpp)

headframe_test(discovery_test PRIVATE headframe_opencl headframe_driver_fixtures)
add_dependencies(discovery_test faulty_driver)
set_property(SOURCE discovery_test.cpp PROPERTY COMPILE_DEFINITIONS FAULTY_DRIVER="$<TARGET_FILE:faulty_driver>")

headframe_test(fault_test PRIVATE headframe_engine)
add_dependencies(fault_test faulty_driver headframe-cli)
set_property(SOURCE fault_test.cpp PROPERTY COMPILE_DEFINITIONS
    FAULTY_DRIVER="$<TARGET_FILE:faulty_driver>" HEADFRAME_CLI="$<TARGET_FILE:headframe-cli>")
