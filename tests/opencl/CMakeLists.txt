add_library(faulty_driver MODULE faulty_driver.cpp
    ${PROJECT_SOURCE_DIR}/core/opencl/property_table.cpp ${PROJECT_SOURCE_DIR}/core/types/utilities/text.cpp)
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

foreach(driver vendor_library icd2_driver)
    add_library(${driver} MODULE wrapping_driver.cpp)
    target_link_libraries(${driver} PRIVATE headframe_options -Wl,-z,lazy -Wl,-Bsymbolic)
    set_target_properties(${driver} PROPERTIES AUTOMOC OFF)
endforeach()
target_compile_definitions(icd2_driver PRIVATE ICD2)

headframe_test(loader_test)
add_dependencies(loader_test faulty_driver vendor_library icd2_driver headframe-cli)
set_property(SOURCE loader_test.cpp PROPERTY COMPILE_DEFINITIONS
    FAULTY_DRIVER="$<TARGET_FILE:faulty_driver>" VENDOR_LIBRARY="$<TARGET_FILE:vendor_library>"
    ICD2_DRIVER="$<TARGET_FILE:icd2_driver>" HEADFRAME_CLI="$<TARGET_FILE:headframe-cli>")
