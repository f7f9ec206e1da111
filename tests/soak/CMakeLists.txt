headframe_program(soak PCH test
    SOURCES
        device_watch.cpp
        disturbances.cpp
        equipment.cpp
        flaky_channels.cpp
        footprint.cpp
        judging_pool.cpp
        main.cpp
        pretended_algorithm.cpp
        soak_rig.cpp
        soak_run.cpp
        soaked_service.cpp
        swinging_market.cpp
        visitors.cpp
        ../engine/simulated.cpp
    PRIVATE headframe_own_gpu_scope headframe_feed_stand_in headframe_mock_alert_services headframe_service
        headframe_test_algorithms)
set_target_properties(soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize=thread")
    target_sources(soak PRIVATE thread_sanitizer.cpp)
    target_link_options(soak PRIVATE
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv
        LINKER:--wrap=_ZN7QThread4waitE14QDeadlineTimer
        LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi
        LINKER:--wrap=_ZN11QThreadPool11waitForDoneEi)
endif()

# The sanitized presets compile each library as one file, in half the time. Files that share a private name with a
# neighbour stay apart, so after an error of "redefinition" there, rename or add one.
function(keep_apart library)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/core/${library}/)
    file(GLOB files ${ARGN})
    set_source_files_properties(${files} TARGET_DIRECTORY headframe_${library} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
keep_apart(algorithms autolykos2/autolykos2.cpp)
keep_apart(earnings feeds/kryptex.cpp)
keep_apart(engine device/heat_governor.cpp)
keep_apart(import *.cpp */*.cpp)
keep_apart(opencl property_table.cpp)
keep_apart(pools dialects/*.cpp nodes/monero_node.cpp)
keep_apart(sensors adl.cpp)

add_test(NAME soak_simulated COMMAND soak --seconds 10 --seed 1)
add_test(NAME soak_service COMMAND soak --seconds 4 --seed 1 --device service)
add_test(NAME soak_opencl COMMAND soak --seconds 3 --seed 1 --device opencl --algo autolykos2 --ignore-memory)
set_tests_properties(soak_simulated soak_service soak_opencl PROPERTIES TIMEOUT 900
    ENVIRONMENT "OCL_ICD_VENDORS=pocl.icd;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/tests/home/cache")
