find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt would define each test's folders as macros, and tests that differ in macros cannot share a precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
# <QTest> itself differs with and without the network module, so all tests have it.
set_property(TARGET Qt6::Test APPEND PROPERTY INTERFACE_LINK_LIBRARIES Qt6::Network)

# The code under test stays fully optimised. Doing that to the tests' own would only make the build longer.
set(lightly_optimised $<$<CONFIG:Release>:-Og>)
headframe_precompiled_header(test HEADERS <QSignalSpy> <QTemporaryDir> <QTest> LINKS Qt6::Test
    OPTIONS ${lightly_optimised})
headframe_library(test_support PCH test SOURCES support/public_data.cpp PUBLIC headframe_types Qt6::Test)
set_property(SOURCE support/public_data.cpp PROPERTY COMPILE_DEFINITIONS
    HEADFRAME_PUBLIC_DATA="${PROJECT_SOURCE_DIR}/../shared")

add_library(headframe_own_gpu_scope OBJECT support/own_gpu_scope.cpp)
target_link_libraries(headframe_own_gpu_scope PRIVATE Qt6::Core)

# headframe_test(NAME [PCH kind] [SOURCES more] [PRIVATE libraries] [ENVIRONMENT NAME=value ...]) builds NAME.cpp.
# Tests see one OpenCL runtime, PoCL, and none of the owner's language, settings or caches.
function(headframe_test name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "PCH" "SOURCES;PRIVATE;ENVIRONMENT")
    if(NOT ARG_PCH)
        set(ARG_PCH test)
    endif()
    headframe_program(${name} PCH ${ARG_PCH} SOURCES ${name}.cpp ${ARG_SOURCES}
        PRIVATE headframe_own_gpu_scope headframe_test_support ${ARG_PRIVATE})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_test(NAME ${name} COMMAND ${name})
    set(home ${PROJECT_BINARY_DIR}/tests/home)
    set(environment OCL_ICD_VENDORS=pocl.icd QT_QPA_PLATFORM=offscreen QTEST_FUNCTION_TIMEOUT=900000 LANGUAGE=en
        XDG_CACHE_HOME=${home}/cache HEADFRAME_SERVICE_FOLDER=${home}/no-service
        XDG_CONFIG_HOME=${home}/${name}/config XDG_DATA_HOME=${home}/${name}/data ${ARG_ENVIRONMENT})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}")
endfunction()

add_subdirectory(fuzz)
add_subdirectory(types)
add_subdirectory(coins)
add_subdirectory(system)
add_subdirectory(storage)
add_subdirectory(settings)
add_subdirectory(opencl)
add_subdirectory(sensors)
if(LINUX)
    add_subdirectory(controls)
endif()
add_subdirectory(rules)
add_subdirectory(algorithms)
add_subdirectory(pools)
add_subdirectory(nodes)
add_subdirectory(import)
add_subdirectory(practice)
add_subdirectory(doctor)
add_subdirectory(engine)
add_subdirectory(history)
add_subdirectory(earnings)
if(HEADFRAME_GUI)
    add_subdirectory(ui)
endif()
add_subdirectory(alerts)
add_subdirectory(bench)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(soak)
endif()
add_subdirectory(cli)
add_subdirectory(language)
add_subdirectory(rigs)
add_subdirectory(service)
