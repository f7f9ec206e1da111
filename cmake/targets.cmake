# The settings that every Headframe target shares, and the functions that apply them.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

add_library(headframe_options INTERFACE)
target_include_directories(headframe_options INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(headframe_options INTERFACE Qt6::Core tl::expected)
target_compile_definitions(headframe_options INTERFACE
    HEADFRAME_VERSION="${PROJECT_VERSION}"
    QT_DISABLE_DEPRECATED_BEFORE=0x060400
    QT_NO_CAST_FROM_BYTEARRAY
    QT_NO_FOREACH
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)
target_compile_options(headframe_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
    $<$<BOOL:${HEADFRAME_WERROR}>:-Werror>)

# Debian's hardening, in every optimised Linux build, so that the tests run the code that the packages ship.
if(LINUX)
    target_compile_options(headframe_options INTERFACE
        "$<$<NOT:$<CONFIG:Debug,>>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=2;-fstack-protector-strong;-fstack-clash-protection>")
    target_link_options(headframe_options INTERFACE "$<$<NOT:$<CONFIG:Debug,>>:LINKER:-z,relro,-z,now>")
endif()

# Parsing Qt's headers is most of the compile time, so it is done once for each kind of target. OPTIONS hold for
# all targets of the kind.
function(headframe_precompiled_header kind)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "HEADERS;LINKS;OPTIONS")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pch_${kind}.cpp CONTENT "")
    add_library(pch_${kind} OBJECT ${PROJECT_BINARY_DIR}/pch_${kind}.cpp)
    target_link_libraries(pch_${kind} PRIVATE headframe_options ${ARG_LINKS})
    target_precompile_headers(pch_${kind} PRIVATE
        <algorithm> <any> <array> <atomic> <chrono> <condition_variable> <deque> <functional> <future> <map> <memory>
        <mutex> <optional> <ranges> <set> <span> <thread> <vector> <tl/expected.hpp>
        <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QThread> <QTimer> <QUrl>
        ${ARG_HEADERS})
    target_compile_options(pch_${kind} PUBLIC ${ARG_OPTIONS})
    set_target_properties(pch_${kind} PROPERTIES AUTOMOC OFF)
endfunction()
headframe_precompiled_header(core)

function(headframe_configure target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "PCH" "SOURCES;PUBLIC;PRIVATE")
    if(NOT ARG_PCH)
        set(ARG_PCH core)
    endif()
    target_sources(${target} PRIVATE ${ARG_SOURCES})
    target_link_libraries(${target} PUBLIC headframe_options ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    target_precompile_headers(${target} REUSE_FROM pch_${ARG_PCH})
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:pch_${ARG_PCH},INTERFACE_COMPILE_OPTIONS>)
endfunction()

# The ending of this system's files, as in console_linux.cpp.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)

# Sets `list` to the files in and below the current folder, without those of the other system. Headers are for moc.
function(headframe_find_sources list)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    if(WIN32)
        list(FILTER found EXCLUDE REGEX "_linux\\.cpp$")
    else()
        list(FILTER found EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    # moc looks for new headers only when a file that CMake reads has changed.
    file(CONFIGURE OUTPUT found_sources.cmake CONTENT "# ${found}")
    include(${CMAKE_CURRENT_BINARY_DIR}/found_sources.cmake)
    set(${list} ${found} PARENT_SCOPE)
endfunction()

# headframe_library(NAME [PCH kind] [SOURCES ...] [PUBLIC libraries] [PRIVATE libraries]) makes headframe_NAME.
# Without SOURCES, it is the whole folder.
function(headframe_library name)
    add_library(headframe_${name} STATIC)
    if(NOT SOURCES IN_LIST ARGN)
        headframe_find_sources(sources)
        target_sources(headframe_${name} PRIVATE ${sources})
    endif()
    headframe_configure(headframe_${name} ${ARGN})
endfunction()

function(headframe_program name)
    add_executable(${name})
    headframe_configure(${name} ${ARGN})
    # Executables get the libraries' code model, or they could not share their precompiled header.
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${name} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
endfunction()
