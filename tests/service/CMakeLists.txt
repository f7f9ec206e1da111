headframe_test(wire_test PRIVATE headframe_service headframe_settings)

if(NOT LINUX)
    return()
endif()

headframe_test(remote_test PRIVATE headframe_pool_fixtures headframe_service headframe_rig_fixtures)

# Debian's packages are unpacked, because installing the server would start a service. It downloads, so it is built only
# on request. Elsewhere the tests take an installed sshd and nss_wrapper, or skip.
set(sshd ${CMAKE_CURRENT_BINARY_DIR}/sshd-package)
add_custom_target(sshd)
find_program(APT_GET apt-get)
if(APT_GET)
    file(MAKE_DIRECTORY ${sshd})
    add_custom_command(OUTPUT ${sshd}/usr/sbin/sshd
        COMMAND sh -c "apt-get -qq download libnss-wrapper openssh-server && dpkg-deb -x libnss-wrapper_*.deb . && dpkg-deb -x openssh-server_*.deb . && rm ./*.deb"
        WORKING_DIRECTORY ${sshd}
        COMMENT "Unpacking sshd for the tests"
        VERBATIM)
    target_sources(sshd PRIVATE ${sshd}/usr/sbin/sshd)
endif()
headframe_library(sshd_fixture PCH test SOURCES loopback_sshd.cpp PUBLIC Qt6::Test)
set_property(SOURCE loopback_sshd.cpp PROPERTY COMPILE_DEFINITIONS
    HEADFRAME_SSHD_PACKAGE="${sshd}" HEADFRAME_LIBRARY_ARCHITECTURE="${CMAKE_LIBRARY_ARCHITECTURE}")

foreach(name control_test ssh_test)
    headframe_test(${name} PRIVATE headframe_pool_fixtures headframe_service
        ENVIRONMENT HEADFRAME_CLI=$<TARGET_FILE:headframe-cli>)
    add_dependencies(${name} headframe-cli)
endforeach()
add_dependencies(control_test faulty_driver)
set_property(SOURCE control_test.cpp PROPERTY COMPILE_DEFINITIONS FAULTY_DRIVER="$<TARGET_FILE:faulty_driver>")
target_link_libraries(ssh_test PRIVATE headframe_mock_node headframe_sshd_fixture)
