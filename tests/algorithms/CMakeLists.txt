headframe_library(test_algorithms PCH test SOURCES fixtures.cpp PUBLIC headframe_algorithms headframe_test_support)

headframe_test(reference_test PRIVATE headframe_test_algorithms)
headframe_test(randomx_test PRIVATE headframe_algorithms headframe_platform)
headframe_test(kernel_test PRIVATE headframe_test_algorithms)
headframe_test(full_size_test PRIVATE headframe_test_algorithms)
headframe_test(vendor_compile_test PRIVATE headframe_test_algorithms)

# The same kernel test on other runtimes.
function(headframe_kernel_test_on runtime)
    add_test(NAME kernel_test_${runtime} COMMAND kernel_test)
    get_test_property(kernel_test ENVIRONMENT environment)
    set_tests_properties(kernel_test_${runtime} PROPERTIES TIMEOUT 1800 ENVIRONMENT "${environment};${ARGN}")
endfunction()

headframe_kernel_test_on(rusticl OCL_ICD_VENDORS=rusticl.icd RUSTICL_ENABLE=llvmpipe)

find_library(OCLGRIND_DRIVER oclgrind-rt-icd PATHS /usr/lib/oclgrind)
headframe_kernel_test_on(oclgrind OCL_ICD_VENDORS=${OCLGRIND_DRIVER} OCLGRIND_DATA_RACES=1 OCLGRIND_CHECK_API=1
    OCLGRIND_LOG=${CMAKE_CURRENT_BINARY_DIR}/oclgrind.log)
