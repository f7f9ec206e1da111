headframe_library(rig_fixtures PCH test SOURCES client.cpp ../ui/made_up.cpp
    PUBLIC headframe_api headframe_doctor headframe_status Qt6::Test
    PRIVATE headframe_driver_fixtures)
headframe_test(api_test PRIVATE headframe_rig_fixtures)
headframe_test(display_test PRIVATE headframe_rig headframe_rig_fixtures)

if(HEADFRAME_GUI)
    headframe_test(monitoring_panel_test PCH ui_test PRIVATE headframe_window_rig headframe_rig_fixtures)
endif()


if(NOT LINUX)
    return()
endif()

set(prometheus ${CMAKE_CURRENT_BINARY_DIR}/prometheus-package)
set(environment HEADFRAME_CLI=$<TARGET_FILE:headframe-cli> HEADFRAME_SOURCE=${PROJECT_SOURCE_DIR})
headframe_test(service_test PRIVATE headframe_pool_fixtures headframe_rig_fixtures ENVIRONMENT ${environment})
headframe_test(prometheus_test PRIVATE headframe_rig_fixtures
    ENVIRONMENT ${environment} HEADFRAME_PROMETHEUS=${prometheus}/usr/bin)
add_dependencies(service_test headframe-cli)
add_dependencies(prometheus_test headframe-cli)

# Debian's package is unpacked, because installing it would start a service. It downloads, so it is built only on
# request. Elsewhere the test takes Prometheus from the PATH.
add_custom_target(prometheus)
find_program(APT_GET apt-get)
if(APT_GET)
    file(MAKE_DIRECTORY ${prometheus})
    add_custom_command(OUTPUT ${prometheus}/usr/bin/promtool
        COMMAND sh -c "apt-get -qq download prometheus && dpkg-deb -x prometheus_*.deb . && rm prometheus_*.deb"
        WORKING_DIRECTORY ${prometheus}
        COMMENT "Unpacking Prometheus for the tests"
        VERBATIM)
    target_sources(prometheus PRIVATE ${prometheus}/usr/bin/promtool)
endif()
