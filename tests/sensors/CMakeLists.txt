add_library(fake_nvml MODULE fake_nvml.cpp)
target_link_libraries(fake_nvml PRIVATE headframe_options)
set_target_properties(fake_nvml PROPERTIES AUTOMOC OFF)

headframe_test(sensors_test PRIVATE headframe_sensors)
add_dependencies(sensors_test fake_nvml)
set_property(SOURCE sensors_test.cpp PROPERTY COMPILE_DEFINITIONS FAKE_NVML="$<TARGET_FILE:fake_nvml>")

add_library(fake_adl MODULE fake_adl.cpp)
set_target_properties(fake_adl PROPERTIES AUTOMOC OFF)
headframe_test(adl_test PRIVATE headframe_sensors)
add_dependencies(adl_test fake_adl)
set_property(SOURCE adl_test.cpp PROPERTY COMPILE_DEFINITIONS FAKE_ADL="$<TARGET_FILE:fake_adl>")
