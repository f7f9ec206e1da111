find_path(RANDOMX_HEADERS randomx.h REQUIRED)
find_library(RANDOMX_LIBRARY randomx REQUIRED)

headframe_library(algorithms
    PUBLIC headframe_opencl
    PRIVATE headframe_supervision headframe_sensors headframe_system PkgConfig::CryptoPP ${RANDOMX_LIBRARY})
target_include_directories(headframe_algorithms SYSTEM PRIVATE ${RANDOMX_HEADERS})

# Unoptimised, checking one share would take a large part of a second.
set_source_files_properties(ethash/item_hash.cpp ethash/light_cache.cpp PROPERTIES
    COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)

file(GLOB_RECURSE kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.cl)
qt_add_resources(headframe_algorithms kernels PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${kernels})
