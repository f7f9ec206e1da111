headframe_program(soak PCH test
    SOURCES
        device_watch.cpp
        disturbances.cpp
        equipment.cpp
        footprint.cpp
        judging_pool.cpp
        main.cpp
        pretended_algorithm.cpp
        soak_rig.cpp
        soak_run.cpp
        ../engine/simulated.cpp
    PRIVATE headframe_own_gpu_scope headframe_engine headframe_test_algorithms)
set_target_properties(soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize=thread")
    target_sources(soak PRIVATE thread_sanitizer.cpp)
    target_link_options(soak PRIVATE
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv
        LINKER:--wrap=_ZN7QThread4waitE14QDeadlineTimer
        LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi
        LINKER:--wrap=_ZN11QThreadPool11waitForDoneEi)
endif()

add_test(NAME soak_simulated COMMAND soak --seconds 10 --seed 1)
add_test(NAME soak_opencl COMMAND soak --seconds 3 --seed 1 --device opencl --algo autolykos2 --ignore-memory)
set_tests_properties(soak_simulated soak_opencl PROPERTIES TIMEOUT 900
    ENVIRONMENT "OCL_ICD_VENDORS=pocl.icd;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/tests/home/cache")
