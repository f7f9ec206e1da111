headframe_library(test_algorithms PCH test SOURCES fixtures.cpp PUBLIC headframe_algorithms headframe_test_support)
headframe_library(offline_compilers SOURCES offline/compilers.cpp offline/main_loop.cpp offline/posed_gpus.cpp
    PUBLIC headframe_algorithms)
set_property(SOURCE offline/compilers.cpp PROPERTY COMPILE_DEFINITIONS
    HEADFRAME_COMPILERS="${PROJECT_SOURCE_DIR}/build/compilers")

# For tests of many kernels and few hashes, where PoCL's optimiser would take most of the time. Their binaries stay
# apart from those of the tests that mine, and rusticl still optimises every kernel.
set(unoptimised POCL_EXTRA_BUILD_FLAGS=-cl-opt-disable XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/tests/home/unoptimised)

headframe_test(reference_test PRIVATE headframe_test_algorithms)
headframe_test(light_cache_test PRIVATE headframe_algorithms PkgConfig::CryptoPP)
headframe_test(randomx_test PRIVATE headframe_algorithms headframe_supervision)
headframe_test(kernel_test PRIVATE headframe_test_algorithms ENVIRONMENT ${unoptimised})
headframe_test(cancel_test PRIVATE headframe_test_algorithms
    ENVIRONMENT OCL_ICD_VENDORS=rusticl.icd RUSTICL_ENABLE=llvmpipe LD_LIBRARY_PATH=${CMAKE_CURRENT_BINARY_DIR}/nvml)
add_dependencies(cancel_test fake_nvml)
add_custom_command(TARGET cancel_test POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E make_directory nvml
    COMMAND ${CMAKE_COMMAND} -E create_symlink $<TARGET_FILE:fake_nvml> nvml/libnvidia-ml.so.1)
headframe_test(full_size_test PRIVATE headframe_test_algorithms ENVIRONMENT ${unoptimised})
headframe_test(octopus_test PRIVATE headframe_test_algorithms ENVIRONMENT ${unoptimised})
headframe_test(confirming_stage_test PRIVATE headframe_algorithms)
headframe_test(poseidon2_test PRIVATE headframe_test_algorithms)
headframe_test(vendor_compile_test PRIVATE headframe_offline_compilers)
headframe_test(progpow_test PRIVATE headframe_test_algorithms headframe_engine)
headframe_test(progpow_kernel_test PRIVATE headframe_test_algorithms ENVIRONMENT ${unoptimised})

# The same kernel tests on other runtimes.
function(headframe_test_on test runtime)
    add_test(NAME ${test}_${runtime} COMMAND ${test})
    get_test_property(${test} ENVIRONMENT environment)
    set_tests_properties(${test}_${runtime} PROPERTIES TIMEOUT 1800 ENVIRONMENT "${environment};${ARGN}")
endfunction()

find_library(OCLGRIND_DRIVER oclgrind-rt-icd PATHS /usr/lib/oclgrind)
foreach(test kernel_test poseidon2_test progpow_kernel_test)
    headframe_test_on(${test} rusticl OCL_ICD_VENDORS=rusticl.icd RUSTICL_ENABLE=llvmpipe)
    headframe_test_on(${test} oclgrind OCL_ICD_VENDORS=${OCLGRIND_DRIVER} OCLGRIND_DATA_RACES=1 OCLGRIND_CHECK_API=1
        OCLGRIND_LOG=${CMAKE_CURRENT_BINARY_DIR}/${test}_oclgrind.log)
endforeach()

# At -Og, GCC 12 takes the constructor of its own std::stop_source for a use of unset memory.
set_source_files_properties(light_cache_test.cpp randomx_test.cpp reference_test.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
